"""Times a bundle against the PyTorch models that it was exported from."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import Any

import torch

from edgeear.catalog import shipped_weights
from edgeear.models import load_classifier, load_detector, load_finder
from edgeear.networks import CLASSIFIERS, DETECTORS
from edgeear_calibration.demo import demo_frame
from edgeear_export.report.speed import Contender, Timing, measure, on_device
from edgeear_export.source_model import Model, source_pipeline
from edgeear_export.targets import load_target
from edgeear_runtime import Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.errors import EngineError, ModelError
from edgeear_runtime.images import Pixels
from edgeear_runtime.sources import find_inputs, read_frames
from edgeear_runtime.stages import ClassifierStage, DetectorStage, FinderStage, Stage

_MAX_FRAMES = 32
_LOAD_ENGINE = """
from edgeear_runtime import Pipeline
pipeline = Pipeline.load(sys.argv[2], threads=int(sys.argv[3]), warm=False)
"""
_LOAD_PYTORCH = """
import json, torch
from edgeear.benchmarking import Bundle, source_models, source_pipeline
torch.set_num_threads(int(sys.argv[3]))
models = source_models(Bundle.read(sys.argv[2]), *json.loads(sys.argv[4]))
pipeline = source_pipeline(*models)
"""


def bench_frames(source: str | None) -> list[Pixels]:
    """The first frames of `source` or, without one, a 1280x720 frame with one ear."""
    if source is None:
        return [demo_frame(1280, 720)]
    with closing(read_frames(find_inputs([source]), None, timeout=10)) as frames:
        return [frame.image for frame in islice(frames, _MAX_FRAMES)]


def bench(
    bundle: Bundle,
    frames: Sequence[Pixels],
    *,
    seconds: float = 3.0,
    threads: int | None = None,
    weights: Mapping[str, str] | None = None,
    trust: bool = False,
) -> list[Timing]:
    """PyTorch's timing first and the engine's last. `weights` are paths by stage, if moved."""
    threads = threads or torch.get_num_threads()
    torch.set_num_threads(threads)
    arguments = [str(bundle.folder), str(threads), json.dumps([weights, trust])]
    with Pipeline.load(bundle, threads=threads) as engine:
        models = source_models(bundle, weights, trust)
        if load_target(bundle.manifest.target).TORCH_DEVICE == "cuda":
            baselines = _on_gpu(models)
        else:
            is_torch = all(isinstance(model.network, torch.nn.Module) for model in models)
            name = "pytorch" if is_torch else "onnxruntime"
            baselines = [Contender(name, source_pipeline(*models), _LOAD_PYTORCH, arguments)]
        return measure(
            [*baselines, Contender("engine", engine, _LOAD_ENGINE, arguments)], frames, seconds
        )


def source_models(
    bundle: Bundle, weights: Mapping[str, str] | None = None, trust: bool = False
) -> list[Model]:
    """The models behind a bundle's stages, with its input sizes and thresholds."""
    models: list[Model] = []
    for stage in bundle.manifest.stages:
        name = (weights or {}).get(stage.name) or recorded_weights(bundle, stage)
        model = _load_like(stage, name, models[-1].stage.weights if models else None, trust)
        if model.stage.model != stage.model:
            raise ModelError(f"{name}: is {model.stage.model}, but the bundle holds {stage.model}")
        models.append(Model(model.network, replace(stage, weights=model.stage.weights)))
    return models


def recorded_weights(bundle: Bundle, stage: Stage) -> str:
    """A shipped name or a file. A manifest's word is never enough to import a factory."""
    name = stage.weights
    if name in shipped_weights():
        return name
    if not os.path.isfile(path := os.path.realpath(bundle.path(name))):
        raise ModelError(
            f"{bundle.folder}: cannot find its {stage.name}'s source; name it with --{stage.name}"
        )
    return path


def _load_like(stage: Stage, name: str, finder: str | None, trust: bool) -> Model:
    if isinstance(stage, FinderStage):
        return load_finder(name, trust=trust)
    if isinstance(stage, DetectorStage):
        # Which of a foreign detector's classes were kept makes no difference to its speed.
        keep = [] if stage.model in DETECTORS else [str(n) for n in range(len(stage.labels))]
        size: Any = {"window": stage.shapes[0][0]} if finder else {"shapes": stage.shapes}
        return load_detector(
            name, finder=finder, labels=stage.labels, keep=keep, trust=trust, **size
        )
    if isinstance(stage, ClassifierStage):
        # Nor do the values of a foreign classifier's normalisation.
        foreign: Any = {"size": stage.size, "mean": (0.5,) * 3, "std": (0.5,) * 3}
        stated = {} if stage.model in CLASSIFIERS else foreign
        return load_classifier(name, labels=stage.labels, trust=trust, **stated)
    raise ModelError(f"{name}: there is no loader for the source of a {stage.kind}")


def _on_gpu(models: Sequence[Model]) -> list[Contender]:
    if not torch.cuda.is_available():
        raise EngineError(
            "a TensorRT bundle is compared with PyTorch on the same GPU, and this PyTorch has no "
            "CUDA: install a CUDA build (on a Jetson, NVIDIA's wheel for your JetPack)"
        )
    torch.backends.cudnn.benchmark = True
    return [
        Contender(name, source_pipeline(*(on_device(model, "cuda", half) for model in models)))
        for name, half in (("pytorch", False), ("pytorch-fp16", True))
    ]
