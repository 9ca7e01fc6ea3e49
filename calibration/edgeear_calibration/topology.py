"""Questions about an ONNX graph that every quantiser asks."""

from collections.abc import Iterable

import numpy as np
from onnx import ModelProto, NodeProto, helper, numpy_helper


def constants(model: ModelProto) -> dict[str, np.ndarray]:
    return {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}


def weighted_layers(model: ModelProto) -> list[NodeProto]:
    """The convolutions and matrix products that have weights: where INT8 gains its speed."""
    names = {tensor.name for tensor in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type in ("QuantizeLinear", "DequantizeLinear") and node.input[0] in names:
            names.add(node.output[0])
    # YOLOv8 decodes its boxes with a convolution that takes the mean of a softmax.
    shares = {node.output[0] for node in model.graph.node if node.op_type == "Softmax"}
    shares |= {
        n.output[0] for n in model.graph.node if n.op_type == "Transpose" and n.input[0] in shares
    }
    return [
        node
        for node in model.graph.node
        if node.op_type in ("Conv", "Gemm", "MatMul")
        and node.input[1] in names
        and node.input[0] not in shares
    ]


def upstream(model: ModelProto, tensors: Iterable[str]) -> set[str]:
    """The names of the nodes that `tensors` depend on."""
    needed, names = set(tensors), set()
    for node in reversed(model.graph.node):
        if needed.intersection(node.output):
            needed.update(node.input)
            names.add(node.name)
    return names


def decoding(model: ModelProto) -> set[str]:
    """The names of the nodes after the last layers, which stay in FP32 in every precision.

    Coordinates in the hundreds and scores below one fit neither one INT8 scale nor a short float.
    """
    body = upstream(model, (layer.output[0] for layer in weighted_layers(model)))
    return {node.name for node in model.graph.node} - body


def with_outputs(model: ModelProto, tensors: Iterable[str]) -> ModelProto:
    """A copy that returns `tensors`, and computes nothing that they do not need."""
    tensors = list(dict.fromkeys(tensors))
    needed, copy = upstream(model, tensors), ModelProto()
    copy.CopyFrom(model)
    del copy.graph.output[:], copy.graph.node[:], copy.graph.value_info[:]
    copy.graph.node.extend(node for node in model.graph.node if node.name in needed)
    copy.graph.output.extend(map(helper.make_empty_tensor_value_info, tensors))
    return drop_unused_constants(copy)


def drop_unused_constants(model: ModelProto) -> ModelProto:
    used = {name for node in model.graph.node for name in node.input}
    for index in reversed(range(len(model.graph.initializer))):
        if model.graph.initializer[index].name not in used:
            del model.graph.initializer[index]
    return model


def output_axis(layer: NodeProto, rank: int) -> int:
    """The axis of a layer's weights that runs over its output channels."""
    return 0 if layer.op_type == "Conv" or attribute(layer, "transB", 0) else rank - 1


def by_output_channel(layer: NodeProto, weights: np.ndarray) -> np.ndarray:
    """A layer's weights with one row for each output channel."""
    rows = np.moveaxis(weights, output_axis(layer, weights.ndim), 0)
    return rows.reshape(len(rows), -1)


def attribute(node: NodeProto, name: str, default: int) -> int:
    return next((item.i for item in node.attribute if item.name == name), default)
