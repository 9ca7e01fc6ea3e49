"""FP16 written into an ONNX graph, with the parts that would overflow left in FP32."""

from collections.abc import Collection, Sequence

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper, shape_inference
from onnxruntime.transformers.float16 import convert_float_to_float16
from onnxruntime.transformers.onnx_model import OnnxModel

from edgeear_calibration.calibrators import measure_limits
from edgeear_calibration.ranges import Samples
from edgeear_calibration.topology import attribute, constants, decoding, weighted_layers
from edgeear_runtime.images import Pixels

FP16_MAX = float(np.finfo(np.float16).max)
_HEADROOM = 8  # other photos will give larger values than the few that are tried
# These square or exponentiate their input.
_WIDE_OPS = frozenset({"LayerNormalization", "Softmax", "Exp", "Pow", "ReduceL2", "Sqrt"})
_MAKES_FLOATS = frozenset({"Constant", "ConstantOfShape", "Range"})
_SMALLEST = float(np.finfo(np.float16).smallest_subnormal)


def to_half(source: ModelProto, keep_float: Collection[str] = ()) -> ModelProto:
    """A copy that computes in FP16, but for `keep_float`. Inputs and outputs keep their types."""
    wide = _wide_nodes(source) | set(keep_float)
    model = convert_float_to_float16(
        source, _SMALLEST, FP16_MAX, keep_io_types=True, op_block_list=[], node_block_list=wide
    )
    _join_wide_nodes(model, {node.name for node in source.graph.node})
    editor = OnnxModel(model)
    editor.prune_graph()
    editor.topological_sort(is_deterministic=True)
    del model.graph.value_info[:]
    return model


def _join_wide_nodes(model: ModelProto, originals: set[str]) -> None:
    """The converter passes through FP16 even between two FP32 nodes, which would round there."""
    added = {node.output[0]: node for node in model.graph.node if node.name not in originals}
    for cast in added.values():
        source = cast.input[0]
        if attribute(cast, "to", 0) == TensorProto.FLOAT and source in added:
            cast.op_type, cast.input[0] = "Identity", added[source].input[0]
            del cast.attribute[:]
    outputs = {output.name for output in model.graph.output}
    skipped = {
        n: c.input[0] for n, c in added.items() if c.op_type == "Identity" and n not in outputs
    }
    for node in model.graph.node:
        node.input[:] = [skipped.get(name, name) for name in node.input]


def overflowing_nodes(model: ModelProto, inputs: Sequence[Pixels]) -> tuple[str, ...]:
    """The nodes that make or read values too near the top of FP16 on any of `inputs`."""
    infos = shape_inference.infer_shapes(model).graph.value_info
    tensors = {info.name for info in infos if info.type.tensor_type.elem_type == TensorProto.FLOAT}
    tensors &= {name for node in model.graph.node for name in node.output}
    largest = measure_limits(model, sorted(tensors), Samples(inputs))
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


def _wide_nodes(model: ModelProto) -> set[str]:
    """Those that stay in FP32 whatever the photos."""
    wide, weights = decoding(model), constants(model)
    layers = {layer.name for layer in weighted_layers(model)}
    outputs = {output.name for output in model.graph.output}
    makers = {name: node for node in model.graph.node for name in node.output}
    for node in model.graph.node:
        too_large = any(
            weights[name].dtype == np.float32 and np.abs(weights[name]).max(initial=0) > FP16_MAX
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
    return wide
