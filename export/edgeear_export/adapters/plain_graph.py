"""Brings an ONNX graph from any tool into one form: sorted, in FP32, and reading planes."""

from collections.abc import Sequence

import onnx_ir as ir
from onnx import ModelProto, NodeProto, TensorProto, helper
from onnx_ir.passes import common as passes

from edgeear_runtime.errors import ModelError, first_line

_HALVES = (ir.DataType.FLOAT16, ir.DataType.BFLOAT16)
_QUANTISED = ("QuantizeLinear", "DequantizeLinear", "DynamicQuantize", "QLinear", "QGemm")


def plain_graph(graph: ModelProto, name: str) -> ModelProto:
    """A copy whose constants are all initializers, and whose nodes all have names of their own."""
    copy = ModelProto()
    copy.CopyFrom(graph)
    try:
        model = ir.from_proto(copy)
        ir.passes.Sequential(
            passes.TopologicalSortPass(),  # converters to FP16 put their casts last
            passes.InlinePass(),
            passes.LiftConstantsToInitializersPass(lift_all_constants=True, size_limit=0),
            passes.LiftSubgraphInitializersToMainGraphPass(),
            passes.RemoveInitializersFromInputsPass(),
            passes.NameFixPass(),
        )(model)
    except (ValueError, RuntimeError) as error:
        cause = first_line(error.__cause__ or error)
        raise ModelError(f"{name}: is not a valid ONNX graph: {cause}") from error
    if any(node.op_type.startswith(_QUANTISED) for node in model.graph.all_nodes()):
        raise ModelError(
            f"{name}: is already quantised; pass the FP32 or FP16 file that it was made from"
        )
    if not model.graph.inputs:
        raise ModelError(f"{name}: has no input")
    _widen(model)
    model.ir_version = max(model.ir_version, 4)  # before that, initializers had to be inputs
    plain = ir.to_proto(model)
    _read_planes(plain)
    # Stated shapes are often stale, and would outlast a change of the batch.
    del plain.graph.value_info[:]
    return ending_at(plain, [output.name for output in plain.graph.output])


def ending_at(graph: ModelProto, tensors: Sequence[str]) -> ModelProto:
    """A copy that returns `tensors`, without the nodes and inputs that they do not need."""
    copy = ModelProto()
    copy.CopyFrom(graph)
    del copy.graph.output[:]
    copy.graph.output.extend(map(helper.make_empty_tensor_value_info, tensors))
    model = ir.from_proto(copy)
    ir.passes.Sequential(passes.RemoveUnusedNodesPass(), passes.RemoveUnusedOpsetsPass())(model)
    for unused in [value for value in model.graph.inputs[1:] if not value.uses()]:
        model.graph.inputs.remove(unused)
    return ir.to_proto(model)


def input_shape(graph: ModelProto) -> list[int]:
    """The four sizes of the graph's input, with 0 for a free one, however that is spelled."""
    sizes = [max(dim.dim_value, 0) for dim in graph.graph.input[0].type.tensor_type.shape.dim]
    return sizes if len(sizes) == 4 else [0, 0, 0, 0]


def set_input_shape(graph: ModelProto, sizes: Sequence[int]) -> None:
    given, axes = graph.graph.input[0], ("batch", "channels", "height", "width")
    shape = [size or axis for size, axis in zip(sizes, axes, strict=True)]
    given.type.CopyFrom(helper.make_tensor_type_proto(given.type.tensor_type.elem_type, shape))


def cast_bytes(graph: ModelProto) -> None:
    """Let a graph that takes uint8 take floats from 0 to 255."""
    if graph.graph.input[0].type.tensor_type.elem_type == TensorProto.UINT8:
        _prepend(graph, helper.make_node("Cast", [], [], to=TensorProto.UINT8))
        graph.graph.input[0].type.tensor_type.elem_type = TensorProto.FLOAT


def _read_planes(graph: ModelProto) -> None:
    batch, *sizes = input_shape(graph)
    if sizes[2] == 3 and sizes[0] != 3:  # channels last, as from TensorFlow
        _prepend(graph, helper.make_node("Transpose", [], [], perm=[0, 2, 3, 1]))
        sizes = [3, *sizes[:2]]
    set_input_shape(graph, [batch, *sizes])


def _prepend(graph: ModelProto, node: NodeProto) -> None:
    given = graph.graph.input[0]
    node.output.append(given.name)
    node.name = f"{given.name}/{node.op_type}"
    given.name = f"{node.name}/input"
    node.input.append(given.name)
    graph.graph.node.insert(0, node)


def _widen(model: ir.Model) -> None:
    """FP16 becomes FP32, which holds every such value, so that each target picks its precision."""

    def widened(tensor: ir.TensorProtocol) -> ir.TensorProtocol:
        return ir.tensor(tensor.numpy().astype("float32"), name=tensor.name)

    values = [*model.graph.inputs, *model.graph.initializers.values()]
    for node in model.graph.all_nodes():
        values += node.outputs
        for key, attribute in list(node.attributes.items()):
            if attribute.type == ir.AttributeType.TENSOR and attribute.value.dtype in _HALVES:
                node.attributes[key] = ir.AttrTensor(key, widened(attribute.value))
            elif key in ("to", "dtype") and attribute.value in _HALVES:
                node.attributes[key] = ir.AttrInt64(key, TensorProto.FLOAT)
    for value in values:
        if value.const_value is not None and value.const_value.dtype in _HALVES:
            value.const_value = widened(value.const_value)
        if value.dtype in _HALVES:
            value.dtype = ir.DataType.FLOAT
