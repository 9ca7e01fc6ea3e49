"""INT8 for OpenVINO, by NNCF."""

import contextlib
import io
import logging
from collections.abc import Iterator
from typing import Any

import nncf
import numpy as np
import openvino as ov
from onnx import ModelProto
from openvino import opset13, passes

from edgeear_calibration.graph import decoding
from edgeear_calibration.ranges import Calibration, Ranges
from edgeear_runtime.images import Pixels

_LAYERS = ("Convolution", "GroupConvolution", "MatMul")


def quantize(
    graph: ModelProto, calibration: Calibration, example: Pixels
) -> tuple[ov.Model, Ranges]:
    """The INT8 model, and the ranges that give the same model again without any inputs."""
    model = ov.Core().read_model(graph.SerializeToString())
    # A depthwise convolution's weights arrive behind a computed reshape. Left there, NNCF scales
    # them along the wrong axis and the layer runs in float: a quarter of a MobileNet's time.
    folding = passes.Manager()
    folding.register_pass(passes.ConstantFolding())
    folding.run_passes(model)
    in_float = decoding(graph) | set(calibration.keep_float)
    tensors = {name for node in graph.graph.node if node.name in in_float for name in node.output}
    # With recorded ranges NNCF only places the quantisers, and any one input serves for that.
    inputs = [example] if isinstance(calibration, Ranges) else calibration.inputs
    nncf.set_log_level(logging.ERROR)
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF's progress bars have no switch
        model = nncf.quantize(
            model,
            nncf.Dataset(inputs),
            subset_size=len(inputs),
            preset=nncf.QuantizationPreset.MIXED,
            target_device=nncf.TargetDevice.CPU,
            ignored_scope=nncf.IgnoredScope(names=_left_in_float(model, tensors), validate=False),
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.FIRST_LAYER
            ),
        )
    _pass_bytes_through(model)
    ports = dict(_calibrated_ports(model))
    if isinstance(calibration, Ranges):
        for name, port in ports.items():
            _set(port, calibration.of(name))
    values = {name: np.array(port.get_source_output().node.data) for name, port in ports.items()}
    return model, Ranges(values, calibration.keep_float)


def _pass_bytes_through(model: ov.Model) -> None:
    """Give the quantiser on the pixels the limits of a byte, which lets OpenVINO drop it."""
    for node in model.get_ordered_ops():
        if node.get_type_name() == "FakeQuantize":
            source = node.input_value(0).node
            while source.get_type_name() in ("Convert", "Transpose"):
                source = source.input_value(0).node
            if source.get_type_name() == "Parameter":
                for index, limit in enumerate((0, 255, 0, 255), 1):
                    _set(node.input(index), np.array(limit, np.float32))


def _set(port: Any, value: np.ndarray) -> None:
    port.replace_source_output(opset13.constant(value).output(0))


def _left_in_float(model: ov.Model, tensors: set[str]) -> list[str]:
    """OpenVINO's names for the layers that make `tensors`, and for all that is not INT8 work."""
    names = []
    for node in model.get_ordered_ops():
        if any(tensors & output.names for output in node.outputs()):
            names.append(node.friendly_name)
            if _is_bias(node):  # an ONNX layer is two nodes here, and the second has its name
                names.append(node.input_value(0).node.friendly_name)
    return names


def _is_bias(node: Any) -> bool:
    return node.get_type_name() == "Add" and node.input_value(0).node.get_type_name() in _LAYERS


def _calibrated_ports(model: ov.Model) -> Iterator[tuple[str, Any]]:
    """Each input whose constant depends on the photos: quantisers' limits and corrected biases."""
    for node in model.get_ordered_ops():
        if node.get_type_name() == "FakeQuantize" and not _is_constant(node.input_value(0).node):
            for index in range(1, 5):
                yield (
                    f"{_tensor_name(node.input_value(0))}>{_reader(node)}:{index}",
                    node.input(index),
                )
        elif _is_bias(node) and node.input_value(1).node.get_type_name() == "Constant":
            yield f"{node.friendly_name}:bias", node.input(1)


def _tensor_name(output: Any) -> str:
    return min(output.names, default="")


def _reader(node: Any) -> str:
    """The first layer that reads a quantiser: one tensor can have several quantisers."""
    return min(port.get_node().friendly_name for port in node.output(0).get_target_inputs())


def _is_constant(node: Any) -> bool:
    inputs = node.input_values()
    return node.get_type_name() != "Parameter" and all(_is_constant(i.node) for i in inputs)
