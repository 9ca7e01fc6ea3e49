"""Turns a MODEL, which is a shipped model's name, a file or a factory, into something to export."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from onnx import ModelProto
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from edgeear import foreign
from edgeear.catalog import (
    DEFAULT_CLASSIFIER,
    DEFAULT_DETECTOR,
    find_weights,
    recorded_calibration,
    shipped_weights,
)
from edgeear.networks import CLASSIFIERS, DETECTORS, Classifier, Detector
from edgeear.weights_file import (
    Description,
    build_network,
    describes_itself,
    detector_spec,
    load_weights,
)
from edgeear_export.adapters import adapt_classifier, adapt_detector
from edgeear_export.adapters.classifiers import DEFAULT_CONTEXT
from edgeear_export.models import Model
from edgeear_runtime.errors import ModelError
from edgeear_runtime.preprocess import Size
from edgeear_runtime.specs import ClassifierSpec, DetectorSpec

Name = str | os.PathLike[str]


def load_detector(
    name: Name = DEFAULT_DETECTOR,
    *,
    labels: Sequence[str] = (),
    shapes: tuple[Size, ...] = (),
    trust: bool = False,
) -> Model[DetectorSpec]:
    """`labels` and `shapes` replace the model's own. `trust` lets a file's code run."""
    name = os.fspath(name)
    network, about = _open(name, trust)
    if isinstance(network, Classifier):
        raise ModelError(f"{name}: is a classifier, not a detector")
    if not isinstance(network, Detector):
        return _located(adapt_detector(network, Path(name).name, labels, shapes), name)
    labels = labels or about.labels or (("ear",) if network.classes == 1 else ())
    if len(labels) != network.classes:
        raise ModelError(f"{name}: has {network.classes} classes; name them with --detector-labels")
    spec = detector_spec(network.arch, labels, about.size)
    spec = replace(spec, shapes=shapes or spec.shapes, terms=about.terms)
    return _located(Model(network, spec), name)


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
) -> Model[ClassifierSpec]:
    """A classifier from elsewhere needs `labels`, `size`, `mean` and `std`."""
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
        context = context or about.context or ClassifierSpec.context
        spec = ClassifierSpec(network.arch, tuple(labels), network.size, context, terms=about.terms)
        return _located(Model(network, spec), name)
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
    unknown = Description("", (), DetectorSpec.terms)
    if foreign.is_factory(name):
        return foreign.from_factory(name), unknown
    path = find_weights(name)
    if describes_itself(path):
        return load_weights(path)
    return foreign.from_file(path, trust), unknown


def _located(model: Model[Any], name: str) -> Model[Any]:
    """The model, knowing where it came from."""
    if name in shipped_weights():
        model = replace(model, calibration=recorded_calibration(name))
    elif not foreign.is_factory(name):
        name = os.path.realpath(name)
    return replace(model, spec=replace(model.spec, weights=name))


@dataclass(frozen=True)
class Listing:
    name: str
    kind: str
    parameters: int
    gflops: float  # for one input of `size`; a multiply-add counts as two
    size: tuple[int, int]
    weights: bool  # do they ship?


def list_models() -> list[Listing]:
    listings = []
    for name in [*DETECTORS, *CLASSIFIERS]:
        network = build_network(name, 1 if name in DETECTORS else 2).eval()
        width, height = network.size if isinstance(network, Classifier) else (640, 640)
        with FlopCounterMode(display=False) as counter, torch.no_grad():
            network(torch.zeros(1, height, width, 3, dtype=torch.uint8))
        kind = "detector" if name in DETECTORS else "classifier"
        parameters = sum(parameter.numel() for parameter in network.parameters())
        gflops = round(counter.get_total_flops() / 1e9, 3)
        ships = name in shipped_weights()
        listings.append(Listing(name, kind, parameters, gflops, (width, height), ships))
    return listings
