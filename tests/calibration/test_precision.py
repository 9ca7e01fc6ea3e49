import re

import numpy as np
import onnx
import pytest
from onnx import TensorProto

from edgeear.catalog import PAIRS
from edgeear_calibration.calibrators import CALIBRATORS, measure_limits
from edgeear_calibration.ranges import Samples
from edgeear_calibration.topology import constants, decoding, weighted_layers
from edgeear_runtime.bundle import Bundle


def graph_of(folder, role):
    model = onnx.load_from_string(Bundle.read(folder).file(f"{role}.onnx"))
    onnx.checker.check_model(model, full_check=True)
    model = onnx.shape_inference.infer_shapes(model)
    infos = [*model.graph.value_info, *model.graph.output]
    return model, {info.name: info.type.tensor_type.elem_type for info in infos}


def test_fp16_keeps_decoding_and_the_vits_risky_parts_in_fp32(exported):
    folder = exported("trt", "fp16", PAIRS[2])
    for role in ("detector", "classifier"):
        model, types = graph_of(folder, role)
        layers, tail = weighted_layers(model), decoding(model)
        assert {types[layer.output[0]] for layer in layers} == {TensorProto.FLOAT16}
        before_softmax = {n.input[0] for n in model.graph.node if n.op_type == "Softmax"}
        for node in model.graph.node:
            is_attention = node.op_type == "MatMul" and node.output[0] in before_softmax
            if (
                node.name in tail
                or node.op_type in ("LayerNormalization", "Softmax")
                or is_attention
            ):
                assert types[node.output[0]] != TensorProto.FLOAT16, node.name


def test_int8_pairs_sit_where_tensorrt_fuses_them(exported):
    model, types = graph_of(exported("trt", "int8"), "detector")
    makers = {node.output[0]: node for node in model.graph.node}
    values = constants(model)
    convolutions = [node for node in model.graph.node if node.op_type == "Conv"]
    for conv in [c for c in convolutions if not re.search("stem.0|head", c.name)]:
        activation, weights = (makers[name] for name in conv.input[:2])
        assert activation.op_type == weights.op_type == "DequantizeLinear"
        assert values[activation.input[1]].shape == ()
        assert values[weights.input[1]].shape == values[conv.input[2]].shape
        assert values[activation.input[1]].dtype == np.float32
        assert types[conv.output[0]] == TensorProto.FLOAT
    sums = [node for node in model.graph.node if node.op_type == "Add" and "stage" in node.name]
    branches = {tuple(makers[name].op_type for name in node.input) for node in sums}
    assert {pair for pair in branches if "Resize" not in pair} == {("Conv", "DequantizeLinear")}


@pytest.mark.parametrize("method", CALIBRATORS)
def test_each_calibrator_covers_the_bulk_of_the_values(method):
    text = """<ir_version: 9, opset_import: ["": 19]> g (uint8[n] pixels) => (float[n] y) {
        [cast] x = Cast<to = 1>(pixels)  [neg] minus = Neg(x)  [abs] y = Abs(minus) }"""
    inputs = list(np.random.default_rng(0).integers(0, 201, (3, 5000), np.uint8))
    limits = measure_limits(onnx.parser.parse_model(text), {"minus"}, Samples(inputs, method))
    assert 190 <= limits["minus"] <= 201
