"""What the exporter takes: a module or an ONNX graph, and the stage that it is to be."""

from dataclasses import dataclass
from pathlib import Path

from onnx import ModelProto
from torch import nn

from edgeear_export.graph.torch_engine import TorchEngine
from edgeear_runtime.engines import Engine
from edgeear_runtime.engines.onnx_engine import OnnxEngine
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.stages import Stage


@dataclass(frozen=True)
class Model:
    """A trained network, ready to export.

    Attributes:
        network: Takes and returns the tensors that `Stage` describes, in the order of its outputs.
        stage: What the runtime must know of it.
        calibration: A folder of ranges recorded on photos, which lets INT8 export do without any.
        before: The model whose findings it works on, as a detector does on a finder's.
    """

    network: nn.Module | ModelProto
    stage: Stage
    calibration: Path | None = None
    before: "Model | None" = None

    def open_engine(self) -> Engine:
        """The model as it is, with nothing converted: the reference for every comparison."""
        if isinstance(self.network, ModelProto):
            return OnnxEngine(self.network.SerializeToString())
        return TorchEngine(self.network, self.stage.outputs)


def in_order(*models: Model | None) -> list[Model]:
    """The models as they run, each after any that it needs `before` it."""
    return [each for model in models if model for each in (*in_order(model.before), model)]


def source_pipeline(*models: Model | None) -> Pipeline:
    """The models as they are, between the runtime's own pre- and post-processing."""
    return Pipeline([(model.stage, model.open_engine()) for model in in_order(*models)])
