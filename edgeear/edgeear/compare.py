"""Times a bundle against the PyTorch models that it was exported from."""

import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import Any

import torch

from edgeear.catalog import shipped_weights
from edgeear.models import load_classifier, load_detector
from edgeear.networks import CLASSIFIERS
from edgeear_calibration.demo import demo_frame
from edgeear_export.bench import Contender, Timing, measure, on_device
from edgeear_export.models import Model, source_pipeline
from edgeear_runtime import Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.errors import EngineError, ModelError
from edgeear_runtime.images import Pixels
from edgeear_runtime.sources import find_inputs, read_frames
from edgeear_runtime.specs import ClassifierSpec, DetectorSpec

_MAX_FRAMES = 32
_LOAD_ENGINE = """
from edgeear_runtime import Pipeline
pipeline = Pipeline.load(sys.argv[2], threads=int(sys.argv[3]), warm=False)
"""
_LOAD_PYTORCH = """
import torch
from edgeear.compare import Bundle, source_models, source_pipeline
torch.set_num_threads(int(sys.argv[3]))
models = source_models(Bundle.read(sys.argv[2]), *sys.argv[4:6], bool(sys.argv[6]))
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
    weights: tuple[str, str] = ("", ""),
    trust: bool = False,
) -> list[Timing]:
    """PyTorch's timing first and the engine's last. `weights` replaces the bundle's own paths."""
    threads = threads or torch.get_num_threads()
    torch.set_num_threads(threads)
    arguments = [str(bundle.folder), str(threads), *weights, "trust" * trust]
    with Pipeline.load(bundle, threads=threads) as engine:
        detector, classifier = source_models(bundle, *weights, trust)
        name = "pytorch" if isinstance(detector.network, torch.nn.Module) else "onnxruntime"
        baselines = [
            Contender(name, source_pipeline(detector, classifier), _LOAD_PYTORCH, arguments)
        ]
        if bundle.manifest.target == "trt":
            baselines = _on_gpu(detector, classifier)
        return measure(
            [*baselines, Contender("engine", engine, _LOAD_ENGINE, arguments)], frames, seconds
        )


def source_models(
    bundle: Bundle, detector: str = "", classifier: str = "", trust: bool = False
) -> tuple[Model[Any], Model[Any] | None]:
    """The models behind a bundle, with its input sizes and thresholds."""
    models = {}
    for role, spec in bundle.manifest.specs.items():
        name = detector if role == "detector" else classifier
        if not name:
            name = recorded_weights(bundle, role)
        model = _load_like(spec, name, trust)
        if model.spec.name != spec.name:
            raise ModelError(f"{name}: is {model.spec.name}, but the bundle holds {spec.name}")
        models[role] = replace(model, spec=spec)
    return models["detector"], models.get("classifier")


def recorded_weights(bundle: Bundle, role: str) -> str:
    """A shipped name or a file. A manifest's word is never enough to import a factory."""
    name = bundle.manifest.specs[role].weights
    if name in shipped_weights():
        return name
    if not os.path.isfile(path := os.path.realpath(bundle.path(name))):
        raise ModelError(f"{bundle.folder}: cannot find its {role}'s source; name it with --{role}")
    return path


def _load_like(spec: DetectorSpec | ClassifierSpec, name: str, trust: bool) -> Model[Any]:
    if isinstance(spec, DetectorSpec):
        return load_detector(name, labels=spec.labels, shapes=spec.shapes, trust=trust)
    # The values of a foreign classifier's normalisation make no difference to its speed.
    foreign: Any = {"size": spec.size, "mean": (0.5,) * 3, "std": (0.5,) * 3}
    stated = {} if spec.name in CLASSIFIERS else foreign
    return load_classifier(name, labels=spec.labels, trust=trust, **stated)


def _on_gpu(detector: Model[Any], classifier: Model[Any] | None) -> list[Contender]:
    if not torch.cuda.is_available():
        raise EngineError(
            "a TensorRT bundle is compared with PyTorch on the same GPU, and this PyTorch has no "
            "CUDA: install a CUDA build (on a Jetson, NVIDIA's wheel for your JetPack)"
        )
    torch.backends.cudnn.benchmark = True
    contenders = []
    for name, half in (("pytorch", False), ("pytorch-fp16", True)):
        second = classifier and on_device(classifier, "cuda", half)
        contenders.append(
            Contender(name, source_pipeline(on_device(detector, "cuda", half), second))
        )
    return contenders
