"""INT8 for TensorRT: symmetric Q/DQ pairs in the ONNX graph, placed where TensorRT fuses them.

A pair goes on each layer's input and weights, and on the other branch of a residual sum. None
goes on a layer's output, so convolution, bias, sum and activation can become one kernel.
"""

from collections.abc import Collection

import numpy as np
from onnx import ModelProto, NodeProto, helper, numpy_helper

from edgeear_calibration.graph import attribute, constants, weighted_layers
from edgeear_calibration.ranges import Ranges

# The smallest normal FP16. A scale that rounds to zero makes TensorRT refuse the graph.
_MIN_SCALE = 2.0**-14
_MIN_CHANNELS = 8


def quantized_inputs(model: ModelProto, keep_float: Collection[str] = ()) -> list[tuple[str, int]]:
    """Where activations are quantised, as a node's name and the index of its input."""
    weights = constants(model)
    layers = {
        layer.output[0]: layer
        for layer in weighted_layers(model)
        if layer.name not in keep_float and _gains(layer, weights[layer.input[1]])
    }
    places = [(layer.name, 0) for layer in layers.values()]
    for node in model.graph.node:
        if node.op_type == "Add" and not weights.keys() & set(node.input):
            fused = [i for i in (0, 1) if node.input[i] in layers]
            if fused and layers[node.input[fused[0]]].op_type == "Conv":
                places.append((node.name, 1 - fused[0]))
    return places


def _gains(layer: NodeProto, weights: np.ndarray) -> bool:
    """Stems and heads have too few channels to fill an INT8 kernel, and lose most in one."""
    inputs = weights.shape[1] * attribute(layer, "group", 1) if weights.ndim > 1 else 0
    return min(weights.shape[0], inputs) >= _MIN_CHANNELS


def calibrated_tensors(model: ModelProto) -> set[str]:
    """Both branches of a sum, since which gets the pair depends on the layers kept in float."""
    places = dict(quantized_inputs(model))
    nodes = [node for node in model.graph.node if node.name in places]
    return {name for node in nodes for name in node.input[: 2 if node.op_type == "Add" else 1]}


def insert_qdq(source: ModelProto, ranges: Ranges) -> ModelProto:
    """A copy of an FP32 graph with Q/DQ pairs. `ranges` holds each tensor's largest magnitude."""
    model = ModelProto()
    model.CopyFrom(source)
    weights = constants(source)
    places = dict(quantized_inputs(source, ranges.keep_float))
    done: set[str] = set()
    del model.graph.node[:]

    def through_pair(tensor: str, largest: np.ndarray, **axis: int) -> str:
        if tensor not in done:
            done.add(tensor)
            scale = np.maximum(largest / 127, _MIN_SCALE).astype(np.float32)
            limits = {f"{tensor}/scale": scale, f"{tensor}/zero": np.zeros(scale.shape, np.int8)}
            model.graph.initializer.extend(numpy_helper.from_array(v, k) for k, v in limits.items())
            for op, reads, writes in (
                ("QuantizeLinear", tensor, f"{tensor}/q"),
                ("DequantizeLinear", f"{tensor}/q", f"{tensor}/dq"),
            ):
                node = helper.make_node(op, [reads, *limits], [writes], writes, **axis)  # type: ignore[arg-type]
                model.graph.node.append(node)
        return f"{tensor}/dq"

    for original in source.graph.node:
        node = NodeProto()
        node.CopyFrom(original)
        if (index := places.get(node.name)) is not None:
            node.input[index] = through_pair(node.input[index], ranges.of(node.input[index]))
            if node.op_type != "Add":
                weight = weights[node.input[1]]
                axis = output_axis(node, weight.ndim)
                largest = np.abs(np.moveaxis(weight, axis, 0)).reshape(weight.shape[axis], -1)
                node.input[1] = through_pair(node.input[1], largest.max(1), axis=axis)
        model.graph.node.append(node)
    return model


def output_axis(layer: NodeProto, rank: int) -> int:
    """The axis of a layer's weights that runs over its output channels."""
    return 0 if layer.op_type == "Conv" or attribute(layer, "transB", 0) else rank - 1
