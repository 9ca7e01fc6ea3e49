"""Rules for a TensorRT graph, checked at export.

TensorRT's builder rejects some of these, but only on the device. The others it accepts, and then
computes something else.
"""

from collections.abc import Iterator, Mapping

import numpy as np
from onnx import ModelProto, NodeProto

from edgeear_calibration.topology import attribute, constants, output_axis
from edgeear_runtime.errors import ExportError

_SMALLEST_SCALE, _LARGEST_SCALE = 1e-8, 1e4
_NEWEST_OPSET = 20  # that TensorRT 10.0 reads


def check_rules(model: ModelProto) -> None:
    opset = next(entry.version for entry in model.opset_import if entry.domain in ("", "ai.onnx"))
    if opset > _NEWEST_OPSET:
        raise ExportError(f"not fit for TensorRT: opset {opset} is newer than {_NEWEST_OPSET}")
    values = constants(model)
    readers = {name: node for node in model.graph.node for name in node.input}
    for node in model.graph.node:
        if node.op_type in ("QuantizeLinear", "DequantizeLinear"):
            for fault in _faults(node, values, readers):
                raise ExportError(f"not fit for TensorRT: {node.name} {fault}")


def _faults(
    node: NodeProto, values: Mapping[str, np.ndarray], readers: Mapping[str, NodeProto]
) -> Iterator[str]:
    scale = values[node.input[1]]
    zero = values.get(node.input[2]) if len(node.input) > 2 else None
    if zero is None or zero.dtype != np.int8:
        yield "is not signed INT8"
    elif zero.any():
        yield "has a zero point other than 0"
    wide = scale.astype(np.float64)
    if not ((wide >= _SMALLEST_SCALE) & (wide <= _LARGEST_SCALE)).all():
        yield f"has a scale outside {_SMALLEST_SCALE:g} to {_LARGEST_SCALE:g}"
    if scale.dtype == np.float16:  # github.com/NVIDIA/TensorRT/issues/4832
        yield "has an FP16 scale, which a Jetson Orin can fail to build"
    if scale.size == 1:
        return
    if node.input[0] not in values:
        if node.op_type == "QuantizeLinear":
            yield "has a scale for each channel of an activation"
        return
    layer = readers[node.output[0]]
    if layer.op_type == "DequantizeLinear":
        layer = readers[layer.output[0]]
    rank = values[node.input[0]].ndim
    if attribute(node, "axis", 1) % rank != output_axis(layer, rank):
        yield "scales weights along another axis than the output channels"
