"""Turns a MODEL, which is a shipped model's name, a file or a factory, into something to export."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from onnx import ModelProto
from torch import nn

from edgeear import foreign
from edgeear.catalog import (
    DEFAULT_CLASSIFIER,
    DEFAULT_DETECTOR,
    DEFAULT_FINDER,
    DEFAULT_WINDOW,
    EAR_THRESHOLDS,
    SECOND_LOOK_THRESHOLD,
    find_weights,
    recorded_calibration,
    shipped_weights,
)
from edgeear.networks import Classifier, Detector
from edgeear.networks.heads_first import OpenDetector, OpenFinder
from edgeear.weights_file import (
    Description,
    describes_itself,
    load_weights,
    whole_frame_stage,
    with_threshold,
)
from edgeear_export.adapters import adapt_classifier, adapt_detector
from edgeear_export.adapters.classifiers import DEFAULT_CONTEXT
from edgeear_export.source_model import Model
from edgeear_runtime.errors import ModelError
from edgeear_runtime.preprocess import Size
from edgeear_runtime.stages import ClassifierStage, DetectorStage, FinderStage, Stage
from edgeear_runtime.stages.finding import finder_shapes
from edgeear_runtime.stages.stage import MAX_BATCH

Name = str | os.PathLike[str]


def load_finder(
    name: Name = DEFAULT_FINDER, *, shapes: tuple[Size, ...] = (), trust: bool = False
) -> Model:
    """A finder of heads.

    Args:
        name: A shipped model's name, or weights from `edgeear train finder`.
        shapes: Its input sizes, in place of those for a long side of 640.
        trust: Let a file's code run.
    """
    name = os.fspath(name)
    network, about = _open(name, trust)
    if not isinstance(network, OpenFinder):
        raise ModelError(f"{name}: is not a finder; those are made by `edgeear train finder`")
    stage = FinderStage(model=network.arch, shapes=shapes or FinderStage.shapes, terms=about.terms)
    return _located(Model(network, stage), name)


def load_detector(
    name: Name = DEFAULT_DETECTOR,
    *,
    finder: Name | None = "auto",
    labels: Sequence[str] = (),
    shapes: tuple[Size, ...] = (),
    window: int = DEFAULT_WINDOW,
    keep: Sequence[str] = (),
    pixels: str | None = None,
    trust: bool = False,
) -> Model:
    """A detector of ears, with the finder that goes before it.

    Args:
        name: A shipped model's name, a file, or `package.module:factory`.
        finder: The same for a finder, or None for none. With "auto", a detector that was made to
            follow a finder gets the shipped one, and any other sees the whole frame.
        labels: Its classes' names, in place of its own.
        shapes: The input sizes of the network that sees the whole frame, in place of its own.
        window: Behind a finder, the side of the square in which it sees each head, unless its
            size is fixed.
        keep: The classes of a foreign detector to keep, by name or number; by default all.
        pixels: What a foreign detector reads: "rgb-1", "rgb-255", "bgr-1" or "bgr-255".
        trust: Let a file's code run.
    """
    name = os.fspath(name)
    network, about = _open(name, trust)
    if isinstance(network, (Classifier, OpenFinder)):
        kind = "classifier" if isinstance(network, Classifier) else "finder"
        raise ModelError(f"{name}: is a {kind}, not a detector")
    if finder == "auto":
        finder = DEFAULT_FINDER if isinstance(network, OpenDetector) else None
    before = None
    if finder is not None:
        if len(shapes) > 1:  # a long side, and not one exact shape
            shapes = finder_shapes(max(map(max, shapes)))
        before, shapes = load_finder(finder, shapes=shapes, trust=trust), ((window, window),)
    if not isinstance(network, Detector):
        model = adapt_detector(
            network,
            Path(name).name,
            labels,
            shapes,
            keep=keep,
            pixels=pixels,
            behind_finder=before is not None,
        )
    elif keep or pixels:
        raise ModelError(f"{name}: edgeear's own networks fix their classes and their pixels")
    else:
        model = Model(network, _own_stage(name, network, about, labels, shapes, before is not None))
    return _located(replace(model, before=before), name)


def _own_stage(
    name: str,
    network: Detector,
    about: Description,
    labels: Sequence[str],
    shapes: tuple[Size, ...],
    behind_finder: bool,
) -> DetectorStage:
    is_for_heads = isinstance(network, OpenDetector)
    classes = 1 if is_for_heads else network.classes  # its other class is the head
    labels = labels or about.labels[:classes] or (("ear",) if classes == 1 else ())
    if len(labels) != classes:
        raise ModelError(f"{name}: has {classes} classes; name them with --detector-labels")
    stage = whole_frame_stage(network.arch, labels, None if is_for_heads else about.size)
    min_score = EAR_THRESHOLDS.get(network.arch, stage.min_score)
    stage = replace(stage, shapes=shapes or stage.shapes, min_score=min_score, terms=about.terms)
    if behind_finder:
        stage = replace(stage, max_batch=MAX_BATCH)
    if isinstance(network, OpenDetector):
        network.second_look = behind_finder
        if behind_finder:
            stage = replace(stage, shapes=(network.size,), second_look=True)
            stage = replace(stage, min_head_score=SECOND_LOOK_THRESHOLD)
    return with_threshold(stage, name, about)


def load_classifier(
    name: Name = DEFAULT_CLASSIFIER,
    *,
    labels: Sequence[str] = (),
    size: Size | None = None,
    mean: Sequence[float] = (),
    std: Sequence[float] = (),
    bgr: bool = False,
    context: float | None = None,
    trust: bool = False,
) -> Model:
    """A classifier of ears. One from elsewhere needs `labels`, `size`, `mean` and `std`.

    Args:
        name: A shipped model's name, a file, or `package.module:factory`.
        labels: Its classes' names, in order.
        size: Its input's width and height.
        mean: It reads `(pixels / 255 - mean) / std`; three numbers.
        std: The same.
        bgr: It reads BGR, and not RGB.
        context: A crop's height in ear lengths; by default its own, or 1.2.
        trust: Let a file's code run.
    """
    name = os.fspath(name)
    network, about = _open(name, trust)
    if isinstance(network, Detector):
        raise ModelError(f"{name}: is a detector, not a classifier")
    labels, stated = labels or about.labels, {"size": size, "mean": mean, "std": std}
    needed = {"labels": labels} | ({} if isinstance(network, Classifier) else stated)
    if missing := [f"--classifier-{key}" for key, value in needed.items() if not value]:
        raise ModelError(f"{name}: does not say how it was trained; state {', '.join(missing)}")
    if isinstance(network, Classifier):
        if any(stated.values()) or bgr:
            raise ModelError(f"{name}: edgeear's own networks fix their size and normalisation")
        context = context or about.context or network.context
        stage = ClassifierStage(
            model=network.arch,
            labels=tuple(labels),
            size=network.size,
            context=context,
            terms=about.terms,
        )
        return _located(Model(network, stage), name)
    assert size
    adapted = adapt_classifier(
        network,
        Path(name).name,
        labels=labels,
        size=size,
        mean=mean,
        std=std,
        bgr=bgr,
        context=context or DEFAULT_CONTEXT,
    )
    return _located(adapted, name)


def _open(name: str, trust: bool) -> tuple[nn.Module | ModelProto, Description]:
    unknown = Description("", (), Stage.terms)
    if foreign.is_factory(name):
        return foreign.from_factory(name), unknown
    path = find_weights(name)
    if describes_itself(path):
        return load_weights(path)
    return foreign.from_file(path, trust), unknown


def _located(model: Model, name: str) -> Model:
    """The model, knowing where it came from."""
    if name in shipped_weights():
        model = replace(model, calibration=recorded_calibration(name))
    elif not foreign.is_factory(name):
        name = os.path.realpath(name)
    return replace(model, stage=replace(model.stage, weights=name))
