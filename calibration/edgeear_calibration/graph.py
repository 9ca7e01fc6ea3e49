"""Questions about an ONNX graph that every quantiser asks."""

from collections.abc import Iterable

import numpy as np
from onnx import ModelProto, NodeProto, numpy_helper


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


def attribute(node: NodeProto, name: str, default: int) -> int:
    return next((item.i for item in node.attribute if item.name == name), default)
