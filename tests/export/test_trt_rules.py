import numpy as np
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
        ({"scale": np.float16(0.1), "opset": 13}, "needs opset 19"),
        ({"zero": np.uint8(0)}, "not signed"),
        ({"zero": np.int8(3)}, "zero point"),
        ({"opset": 21}, "newer"),
    ],
)
def test_each_broken_rule_is_named(fault, cause):
    check_rules(qdq_graph())
    with pytest.raises(ExportError, match=cause):
        check_rules(qdq_graph(**fault))
