"""The production builder on real TensorRT-RTX, which builds without a GPU."""

import numpy as np
import pytest
from tests.support.graphs import SHAPE, qdq_graph
from tests.support.tools import AMPERE

from edgeear.catalog import PAIRS
from edgeear_runtime import EngineError
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines.tensorrt.builder import build_plan, profiles_for


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair[0])
@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
def test_every_shipped_model_builds(trt, exported, pair, precision):
    bundle = Bundle.read(exported("trt", precision, pair))
    for role, spec in bundle.manifest.specs.items():
        graph = bundle.file(f"{role}.onnx")
        assert len(build_plan(trt, graph, role, profiles_for(spec), AMPERE).plan) > len(graph) / 5


def test_a_sound_graph_builds(trt):
    assert build_plan(trt, qdq_graph().SerializeToString(), "good", [SHAPE], AMPERE).plan


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"zero": np.int8(3)}, "(?i)zero.?point"),
        ({"scale": np.float32(0)}, "(?i)scale"),
        ({"scale": np.float32("nan")}, "(?i)scale"),
        ({"last": "NonZero"}, "NonZero"),
    ],
)
def test_a_bad_graph_is_rejected_with_the_reason(trt, fault, reason):
    with pytest.raises(EngineError, match=r"^bad\.onnx: TensorRT .*") as caught:
        build_plan(trt, qdq_graph(**fault).SerializeToString(), "bad.onnx", [SHAPE], AMPERE)
    assert caught.match(reason)
    assert "\n" not in str(caught.value)


def test_bytes_that_are_no_graph_are_rejected(trt):
    with pytest.raises(EngineError, match="cannot read the graph"):
        build_plan(trt, b"no graph", "bad.onnx", [SHAPE], AMPERE)
