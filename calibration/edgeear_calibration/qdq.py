"""INT8 for TensorRT: symmetric Q/DQ pairs in the ONNX graph, placed where TensorRT fuses them.

A pair goes on each layer's input and weights, and on the other branch of a residual sum. None
goes on a layer's output, so convolution, bias, sum and activation can become one kernel.

ONNX Runtime's `quantize_static` cannot make this graph. It puts pairs on both branches of a sum or
on neither, and hands a quantised tensor to all its readers, even a layer that is to stay in float.
"""

from typing import NamedTuple

import numpy as np
from onnx import ModelProto, NodeProto, helper, numpy_helper

from edgeear_calibration.calibrators import measure_limits
from edgeear_calibration.ranges import Ranges, Samples
from edgeear_calibration.topology import (
    attribute,
    by_output_channel,
    constants,
    output_axis,
    weighted_layers,
)

# The smallest normal FP16. A scale that rounds to zero makes TensorRT refuse the graph.
_MIN_SCALE = 2.0**-14
_MIN_CHANNELS = 8


class Place(NamedTuple):
    """An input of a node that is quantised if `layer` is."""

    layer: str
    node: str
    port: int
    tensor: str

    @property
    def key(self) -> str:
        """What its range is recorded under. Only the layer names it, as tensors' names vary."""
        return self.layer if self.node == self.layer else f"{self.layer}/residual"


def places(model: ModelProto) -> list[Place]:
    """Each layer's input, and what each convolution's output is added to."""
    weights = constants(model)
    layers = {
        layer.output[0]: layer
        for layer in weighted_layers(model)
        if _gains(layer, weights[layer.input[1]])
    }
    found = [Place(layer.name, layer.name, 0, layer.input[0]) for layer in layers.values()]
    for node in model.graph.node:
        if node.op_type == "Add" and not weights.keys() & set(node.input):
            for own, other in ((0, 1), (1, 0)):
                if (layer := layers.get(node.input[own])) and layer.op_type == "Conv":
                    found.append(Place(layer.name, node.name, other, node.input[other]))
    return found


def _gains(layer: NodeProto, weights: np.ndarray) -> bool:
    """Stems and heads have too few channels to fill an INT8 kernel, and lose most in one."""
    inputs = weights.shape[1] * attribute(layer, "group", 1) if weights.ndim > 1 else 0
    return min(weights.shape[0], inputs) >= _MIN_CHANNELS


def measure_ranges(model: ModelProto, samples: Samples) -> Ranges:
    """For every place, so that the same ranges serve whichever layers are kept in float."""
    tensors = {place.key: place.tensor for place in places(model)}
    limits = measure_limits(model, sorted(set(tensors.values())), samples)
    return Ranges({key: limits[tensor] for key, tensor in tensors.items()}, samples.keep_float)


def insert_qdq(source: ModelProto, ranges: Ranges) -> ModelProto:
    """A copy of an FP32 graph with Q/DQ pairs. `ranges` holds each tensor's largest magnitude."""
    model = ModelProto()
    model.CopyFrom(source)
    weights = constants(source)
    chosen: dict[str, Place] = {}
    for place in places(source):
        if place.layer not in ranges.keep_float:
            chosen.setdefault(place.node, place)  # a sum fuses with one of its convolutions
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
        if node.name in chosen:
            place = chosen[node.name]
            node.input[place.port] = through_pair(place.tensor, ranges.of(place.key))
            if node.op_type != "Add":
                weight = weights[node.input[1]]
                largest = np.abs(by_output_channel(node, weight)).max(1)
                axis = output_axis(node, weight.ndim)
                node.input[1] = through_pair(node.input[1], largest, axis=axis)
        model.graph.node.append(node)
    return model
