"""From a PyTorch module to a simplified ONNX graph that is shown to give the same outputs."""

import io
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import onnxsim
import torch

from edgeear_export.models import Model
from edgeear_export.rewrites import fold_into_stem
from edgeear_export.torch_engine import in_eval_mode
from edgeear_runtime.engines import run_on
from edgeear_runtime.engines.onnxruntime import OnnxEngine
from edgeear_runtime.errors import ExportError, first_line
from edgeear_runtime.images import Pixels
from edgeear_runtime.specs import DetectorSpec

# The first with FP16 Q/DQ scales, and within what TensorRT 10.0 reads.
OPSET = 19
_TOLERANCE = 1e-3  # of an output's value, or of 1 where it is smaller


def to_onnx(model: Model[Any], inputs: Sequence[Pixels]) -> onnx.ModelProto:
    """The graph of `model`, checked against the model itself on each of `inputs`."""
    graph = (
        model.network if isinstance(model.network, onnx.ModelProto) else convert(model, inputs[0])
    )
    graph, _ = onnxsim.simplify(graph)
    graph = fold_into_stem(_tidy(graph))
    _check_parity(model, graph, inputs)
    return graph


def convert(model: Model[Any], example: Pixels) -> onnx.ModelProto:
    """PyTorch's own conversion. What is free is a detector's size, or a classifier's batch."""
    assert isinstance(model.network, torch.nn.Module)
    if isinstance(model.spec, DetectorSpec):
        outputs, free = ["boxes", "scores"], {1: "height", 2: "width"}
    else:
        outputs, free = ["scores"], {0: "batch"}
    try:
        return trace(model.network, torch.from_numpy(example), "pixels", outputs, free)
    except Exception as error:  # the module is the user's code
        cause = first_line(error)
        raise ExportError(f"{model.spec.name}: cannot convert to ONNX: {cause}") from error


def trace(
    module: torch.nn.Module,
    example: torch.Tensor,
    name: str,
    outputs: Sequence[str],
    free: Mapping[int, str],
) -> onnx.ModelProto:
    """`name` is the input's, and `free` names those of its axes that may vary."""
    content = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # whatever tracing got wrong, the parity check finds
        # Tracing takes a twentieth of the time of torch.export, and names each node after its
        # module, which recorded calibrations and messages about layers rely on.
        torch.onnx.export(
            in_eval_mode(module),
            (example,),
            content,  # type: ignore[arg-type]
            dynamo=False,
            training=torch.onnx.TrainingMode.PRESERVE,
            opset_version=OPSET,
            input_names=[name],
            output_names=outputs,
            dynamic_axes={name: free},
        )
    return onnx.load_from_string(content.getvalue())


def _tidy(model: onnx.ModelProto) -> onnx.ModelProto:
    """Give every node a name of its own, and make every constant an initializer."""
    graph, seen = model.graph, set()
    for node in list(graph.node):
        if node.op_type == "Constant" and node.attribute[0].name == "value":
            graph.initializer.append(node.attribute[0].t)
            graph.initializer[-1].name = node.output[0]
            graph.node.remove(node)
        elif not node.name or node.name in seen:
            node.name = f"{node.output[0]}/{node.op_type}"
        seen.add(node.name)
    return model


def _check_parity(model: Model[Any], graph: onnx.ModelProto, inputs: Sequence[Pixels]) -> None:
    source, converted = model.open_engine(), OnnxEngine(graph.SerializeToString())
    for pixels in inputs:
        problem = f"{model.spec.name}: at input {pixels.shape}"
        wanted = run_on(source, pixels)
        if wanted[-1].shape[1] != len(model.spec.labels):
            scores, labels = wanted[-1].shape[1], len(model.spec.labels)
            raise ExportError(f"{problem} it gives {scores} scores, but it has {labels} labels")
        try:
            got = run_on(converted, pixels)
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise ExportError(f"{problem} the ONNX graph fails: {first_line(error)}") from error
        for output, ours, theirs in zip(graph.graph.output, got, wanted, strict=True):
            if ours.shape != theirs.shape:
                raise ExportError(
                    f"{problem} ONNX gives {ours.shape} and the source {theirs.shape}"
                )
            # A box is measured by its largest coordinate: a small one is a difference of two.
            size = np.abs(theirs).max(1, keepdims=True).clip(1)
            if not (worst := (np.abs(ours - theirs) / size).max()) <= _TOLERANCE:
                raise ExportError(
                    f"{problem} ONNX's {output.name} are {worst:.2g} off the source's"
                )
