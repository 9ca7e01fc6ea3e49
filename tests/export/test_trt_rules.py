import numpy as np
import onnx
import pytest
from tests.support.graphs import qdq_graph

from edgeear_export.targets.trt_rules import check_rules
from edgeear_runtime.errors import ExportError


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"scale": np.full(8, 0.1, np.float32), "zero": np.zeros(8, np.int8)}, "each channel"),
        ({"weight_axis": 1}, "another axis"),
        ({"scale": np.float32(1e20)}, "scale outside"),
        ({"scale": np.float32("nan")}, "scale outside"),
        ({"scale": np.float16(0.1)}, "FP16 scale.*Orin"),
        ({"zero": np.uint8(0)}, "not signed"),
        ({"zero": np.int8(3)}, "zero point"),
        ({"opset": 21}, "newer"),
    ],
)
def test_each_broken_rule_is_named(fault, cause):
    check_rules(qdq_graph())
    with pytest.raises(ExportError, match=cause):
        check_rules(qdq_graph(**fault))


def test_int8_graphs_have_fp32_scales(exported):
    for path in exported("trt", "int8").glob("*.onnx"):
        graph = onnx.load(path).graph
        scales = {node.input[1] for node in graph.node if node.op_type == "DequantizeLinear"}
        types = {tensor.data_type for tensor in graph.initializer if tensor.name in scales}
        assert types == {onnx.TensorProto.FLOAT}
