"""What the exporter takes: a module or an ONNX graph, and what the runtime must know of it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from onnx import ModelProto
from torch import nn

from edgeear_export.targets import load_target
from edgeear_export.torch_engine import TorchEngine
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine
from edgeear_runtime.engines.onnxruntime import OnnxEngine
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.specs import ClassifierSpec, DetectorSpec
from edgeear_runtime.stages import ClassifierStage, DetectorStage

Spec = TypeVar("Spec", DetectorSpec, ClassifierSpec)


@dataclass(frozen=True)
class Model(Generic[Spec]):
    """`network` takes and returns the tensors that the docstring of its `spec` describes."""

    network: nn.Module | ModelProto
    spec: Spec
    # A folder of ranges recorded on photos, which lets INT8 export do without any.
    calibration: Path | None = None

    def open_engine(self) -> Engine:
        """The model as it is, with nothing converted: the reference for every comparison."""
        if isinstance(self.network, ModelProto):
            return OnnxEngine(self.network.SerializeToString())
        return TorchEngine(self.network)


def source_pipeline(
    detector: Model[DetectorSpec], classifier: Model[ClassifierSpec] | None
) -> Pipeline:
    """The models as they are, between the runtime's own pre- and post-processing."""
    second = ClassifierStage(classifier.spec, classifier.open_engine()) if classifier else None
    return Pipeline(DetectorStage(detector.spec, detector.open_engine()), second)


def compiled_pipeline(bundle: Bundle) -> Pipeline:
    """A bundle on the nearest thing to its device's engine that runs on this machine."""
    manifest = bundle.manifest
    open_engine = partial(load_target(manifest.target).open_engine, bundle)
    spec = manifest.classifier
    second = ClassifierStage(spec, open_engine("classifier")) if spec else None
    return Pipeline(DetectorStage(manifest.detector, open_engine("detector")), second)
