"""From a PyTorch module to a simplified ONNX graph that is shown to give the same outputs."""

import io
import logging
import warnings
from collections.abc import Mapping, Sequence

import numpy as np
import onnx
import onnxsim
import torch

from edgeear_export.graph.naming import make_names_unique, name_after_modules
from edgeear_export.graph.rewrites import fold_into_stem
from edgeear_export.graph.torch_engine import in_eval_mode
from edgeear_export.source_model import Model
from edgeear_runtime.engines import run_on
from edgeear_runtime.engines.onnx_engine import OnnxEngine
from edgeear_runtime.errors import ExportError, first_line
from edgeear_runtime.images import Pixels

# The first with FP16 Q/DQ scales, and within what TensorRT 10.0 reads.
OPSET = 19
_TOLERANCE = 1e-3  # of an output's value, or of 1 where it is smaller


def to_onnx(model: Model, inputs: Sequence[Pixels]) -> onnx.ModelProto:
    """The graph of `model`, checked against the model itself on each of `inputs`."""
    network = model.network
    graph, _ = onnxsim.simplify(network if isinstance(network, onnx.ModelProto) else convert(model))
    _constants_to_initializers(graph)
    if isinstance(network, torch.nn.Module):
        name_after_modules(graph, network)
    make_names_unique(graph)
    graph = fold_into_stem(graph)
    _check_parity(model, graph, inputs)
    return graph


def convert(model: Model) -> onnx.ModelProto:
    """PyTorch's own conversion, with those axes free in which the stage's inputs differ."""
    assert isinstance(model.network, torch.nn.Module)
    shapes = model.stage.input_shapes((1, 2))  # PyTorch takes an axis of 1 to be fixed
    axes = enumerate(("batch", "height", "width"))
    free = {axis: name for axis, name in axes if len({shape[axis] for shape in shapes}) > 1}
    example = torch.zeros(shapes[-1], dtype=torch.uint8)
    try:
        return trace(model.network, example, "pixels", model.stage.outputs, free)
    except Exception as error:  # the module is the user's code
        cause = first_line(error.__cause__ or error)
        raise ExportError(f"{model.stage.model}: cannot convert to ONNX: {cause}") from error


def trace(
    module: torch.nn.Module,
    example: torch.Tensor,
    name: str,
    outputs: Sequence[str],
    free: Mapping[int, str],
) -> onnx.ModelProto:
    """`name` is the input's, and `free` names those of its axes that may vary."""
    common = {"opset_version": OPSET, "input_names": [name], "output_names": list(outputs)}
    if isinstance(module, torch.jit.ScriptModule):  # only PyTorch's older exporter reads these
        content = io.BytesIO()
        axes = {name: free}
        torch.onnx.export(module, (example,), content, dynamo=False, dynamic_axes=axes, **common)  # type: ignore[arg-type]
        return onnx.load_from_string(content.getvalue())
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # it lists the packages that it lacks
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*LeafSpec", FutureWarning)  # PyTorch's, about itself
        program = torch.onnx.export(
            in_eval_mode(module),
            (example,),
            dynamic_shapes=(dict(free),) if free else None,
            verbose=False,
            **common,  # type: ignore[arg-type]
        )
    assert program
    graph = program.model_proto
    for part in (graph.graph, *graph.graph.node, *graph.graph.value_info):
        del part.metadata_props[:]  # stack traces, with the paths of the user's files
    return graph


def _constants_to_initializers(model: onnx.ModelProto) -> None:
    graph = model.graph
    for node in list(graph.node):
        if node.op_type == "Constant" and node.attribute[0].name == "value":
            graph.initializer.append(node.attribute[0].t)
            graph.initializer[-1].name = node.output[0]
            graph.node.remove(node)


def _check_parity(model: Model, graph: onnx.ModelProto, inputs: Sequence[Pixels]) -> None:
    source = model.open_engine().request()
    converted = OnnxEngine(graph.SerializeToString()).request()
    for pixels in inputs:
        problem = f"{model.stage.model}: at input {pixels.shape}"
        wanted = run_on(source, pixels)
        if wanted["scores"].shape[1] != len(model.stage.labels):
            scores, labels = wanted["scores"].shape[1], len(model.stage.labels)
            raise ExportError(f"{problem} it gives {scores} scores, but it has {labels} labels")
        try:
            got = run_on(converted, pixels)
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise ExportError(f"{problem} the ONNX graph fails: {first_line(error)}") from error
        for name, theirs in wanted.items():
            ours = got[name]
            if ours.shape != theirs.shape:
                raise ExportError(
                    f"{problem} ONNX gives {ours.shape} and the source {theirs.shape}"
                )
            # A box is measured by its largest coordinate: a small one is a difference of two.
            size = np.abs(theirs).max(1, keepdims=True).clip(1)
            if not (worst := (np.abs(ours - theirs) / size).max()) <= _TOLERANCE:
                raise ExportError(f"{problem} ONNX's {name} are {worst:.2g} off the source's")
