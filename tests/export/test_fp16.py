"""FP16 for OpenVINO, exported on any CPU. test_installs.py runs such a bundle."""

import numpy as np
import pytest
from onnx import TensorProto, helper, numpy_helper

from edgeear_export.targets import Job, openvino_target
from edgeear_runtime import EngineError, Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import openvino_engine
from edgeear_runtime.errors import ExportError


@pytest.fixture
def without_fp16(monkeypatch):
    monkeypatch.setattr(openvino_engine, "precisions", lambda device="CPU": ("fp32", "int8"))


def test_a_cpu_without_fp16_exports_it_says_how_and_will_not_run_it(without_fp16, exported):
    bundle = Bundle.read(exported("openvino", "fp16"))
    assert {stage.precision for stage in bundle.manifest.stages} == {"fp16"}
    assert "lacks FP16: weights rounded to FP16" in openvino_target.finish(bundle)[0]
    with pytest.raises(EngineError, match="this CPU cannot compute in fp16"):
        Pipeline.load(bundle)


def test_bf16_needs_a_cpu_that_can_check_it(without_fp16):
    with pytest.raises(EngineError, match="cannot compute in bf16"):
        openvino_target.require("bf16")


def job_that_multiplies_by(gain):
    nodes = [
        helper.make_node("Cast", ["pixels"], ["floats"], "cast", to=TensorProto.FLOAT),
        helper.make_node("Mul", ["floats", "gain"], ["large"], "amplify"),
        helper.make_node("Sigmoid", ["large"], ["scores"], "squash"),
    ]
    pixels = helper.make_tensor_value_info("pixels", TensorProto.UINT8, [1, 4, 4, 3])
    scores = helper.make_tensor_value_info("scores", TensorProto.FLOAT, [1, 4, 4, 3])
    weights = [numpy_helper.from_array(np.array(gain, np.float32), "gain")]
    graph = helper.make_graph(nodes, "test", [pixels], [scores], weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)], ir_version=9)
    return Job(model, "fp16", [np.full((1, 4, 4, 3), 255, np.uint8)])


def test_an_overflow_that_this_cpu_would_not_show_is_refused(without_fp16):
    assert openvino_target.compile_graph(job_that_multiplies_by(10)).files
    with pytest.raises(ExportError, match="the layer amplify comes too near to FP16's largest"):
        openvino_target.compile_graph(job_that_multiplies_by(1000))
