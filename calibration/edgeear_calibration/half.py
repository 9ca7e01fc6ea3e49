"""FP16 written into an ONNX graph, with the parts that would overflow left in FP32."""

from collections.abc import Collection, Sequence

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper, shape_inference

from edgeear_calibration.calibrators import measure_ranges
from edgeear_calibration.graph import constants, decoding, weighted_layers
from edgeear_calibration.ranges import Samples
from edgeear_runtime.images import Pixels

FP16_MAX = float(np.finfo(np.float16).max)
_HEADROOM = 8  # other photos will give larger values than the few that are tried
# These square or exponentiate their input.
_WIDE_OPS = frozenset({"LayerNormalization", "Softmax", "Exp", "Pow", "ReduceL2", "Sqrt"})
# These make a float from no float, or define a float input as FP32 whatever the data's type.
_MAKES_FLOATS = frozenset({"Constant", "ConstantOfShape", "Range"})
_FP32_INPUTS = {"Resize": (1, 2)}


def to_half(source: ModelProto, keep_float: Collection[str] = ()) -> ModelProto:
    """A copy that computes in FP16, but for `keep_float`. Inputs and outputs keep their types."""
    source = shape_inference.infer_shapes(source)
    graph, weights = source.graph, constants(source)
    infos = [*graph.input, *graph.value_info, *graph.output]
    floats = {i.name for i in infos if i.type.tensor_type.elem_type == TensorProto.FLOAT}
    floats |= {name for name, value in weights.items() if value.dtype == np.float32}
    wide = _wide_nodes(source, weights, floats) | set(keep_float)

    nodes: list[NodeProto] = []
    versions = {(name, False): name for name in floats}  # (tensor, in FP16?) to the name it has

    def version(name: str, half: bool) -> str:
        if (name, half) not in versions:
            new = versions[name, half] = f"{name}/{'fp16' if half else 'fp32'}"
            if name in weights:
                weights[new] = weights[name].astype(np.float16)
            else:
                to = TensorProto.FLOAT16 if half else TensorProto.FLOAT
                nodes.append(
                    helper.make_node("Cast", [versions[name, not half]], [new], new, to=to)
                )
        return versions[name, half]

    for node in graph.node:
        half = node.name not in wide
        for index, name in enumerate(node.input):
            if name in floats and index not in _FP32_INPUTS.get(node.op_type, ()):
                node.input[index] = version(name, half)
        for name in floats.intersection(node.output) if half else ():
            versions[name, True] = versions.pop((name, False))
            if node.op_type == "Cast":
                next(item for item in node.attribute if item.name == "to").i = TensorProto.FLOAT16
        nodes.append(node)

    used = {name for node in nodes for name in node.input}
    tensors = [numpy_helper.from_array(v, name) for name, v in weights.items() if name in used]
    result = helper.make_graph(nodes, graph.name, graph.input, graph.output, tensors)
    return helper.make_model(
        result, opset_imports=source.opset_import, ir_version=source.ir_version
    )


def overflowing_nodes(model: ModelProto, inputs: Sequence[Pixels]) -> tuple[str, ...]:
    """The nodes that make or read values too near the top of FP16 on any of `inputs`."""
    infos = shape_inference.infer_shapes(model).graph.value_info
    tensors = {info.name for info in infos if info.type.tensor_type.elem_type == TensorProto.FLOAT}
    tensors &= {name for node in model.graph.node for name in node.output}
    largest = measure_ranges(model, tensors, Samples(inputs)).values
    risky = {name for name, value in largest.items() if not value < FP16_MAX / _HEADROOM}
    return tuple(n.name for n in model.graph.node if risky.intersection([*n.input, *n.output]))


def with_overflow(source: ModelProto) -> ModelProto:
    """A copy whose FP16 layers overflow on a CPU too, where ONNX Runtime computes them in FP32."""
    model = shape_inference.infer_shapes(source)
    graph, half = model.graph, TensorProto.FLOAT16
    halves = {info.name for info in graph.value_info if info.type.tensor_type.elem_type == half}
    del graph.node[:]
    # FP32 overflows 2**112 times later than FP16, and scaling by a power of two is exact.
    for name, value in (("fp16/up", 2.0**112), ("fp16/down", 2.0**-112)):
        graph.initializer.append(numpy_helper.from_array(np.array(value, np.float32), name))
    for node in source.graph.node:
        graph.node.append(node)
        if node.op_type in ("Conv", "Gemm", "MatMul", "Add", "Cast") and node.output[0] in halves:
            steps = [*(f"{node.output[0]}/{step}" for step in range(4)), node.output[0]]
            graph.node[-1].output[0] = steps[0]
            graph.node.extend(
                [
                    helper.make_node("Cast", [steps[0]], [steps[1]], to=TensorProto.FLOAT),
                    helper.make_node("Mul", [steps[1], "fp16/up"], [steps[2]]),
                    helper.make_node("Mul", [steps[2], "fp16/down"], [steps[3]]),
                    helper.make_node("Cast", [steps[3]], [steps[4]], to=half),
                ]
            )
    return model


def _wide_nodes(model: ModelProto, weights: dict[str, np.ndarray], floats: set[str]) -> set[str]:
    wide = decoding(model)
    layers = {layer.name for layer in weighted_layers(model)}
    outputs = {output.name for output in model.graph.output}
    makers = {name: node for node in model.graph.node for name in node.output}
    for node in model.graph.node:
        too_large = any(
            name in floats and np.abs(weights[name]).max(initial=0) > FP16_MAX
            for name in weights.keys() & set(node.input)
        )
        if node.op_type in _WIDE_OPS | _MAKES_FLOATS or too_large or outputs & set(node.output):
            wide.add(node.name)
        # Attention's scores are sums of products of activations, and overflow before the softmax.
        maker = node if node.op_type == "Softmax" else None
        while maker and maker.op_type != "MatMul":
            maker = makers.get(maker.input[0])
            if not maker or maker.name in layers or maker.op_type not in ("MatMul", "Mul", "Div"):
                break
            wide.add(maker.name)
    # A layer left in FP32 takes its Q/DQ pairs with it, or a cast would part them from it.
    for node in reversed(model.graph.node):
        for maker in (makers[name] for name in node.input if name in makers):
            if node.name in wide and maker.op_type in ("QuantizeLinear", "DequantizeLinear"):
                wide.add(maker.name)
    return wide
