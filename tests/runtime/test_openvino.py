"""OpenVINO's devices. Its CPU stands in for the GPU and the NPU, behind their own rules."""

import json
import platform
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from click.testing import CliRunner
from tests.support.tools import EDGEEAR, ROOT, refused, run

from edgeear.commands.device import doctor, verify
from edgeear_runtime import EngineError, Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import EngineOptions, openvino_engine

SMALL = ROOT / "tests/stored/format1/openvino"


class IntelCore:
    """The Core of a machine with two GPUs and an NPU."""

    available_devices = ("CPU", "GPU.0", "GPU.1", "NPU")

    def __init__(self, real):
        self.real, self.read_model = real, real.read_model
        self.compiled, self.driver, self.failure = [], "32.0", None

    def get_property(self, device, name):
        if device == "CPU":
            return self.real.get_property(device, name)
        driver = f"{device[:3]}_DRIVER_VERSION"
        return {
            "FULL_DEVICE_NAME": f"Intel {device}",
            "OPTIMIZATION_CAPABILITIES": ["FP16", "INT8"] + ([] if device == "NPU" else ["FP32"]),
            "SUPPORTED_PROPERTIES": {driver: "RO"},
            driver: self.driver,
        }[name]

    def compile_model(self, model, device, config):
        if self.failure:
            raise RuntimeError(self.failure)
        assert config.keys() <= {"PERFORMANCE_HINT", "INFERENCE_PRECISION_HINT"}
        assert not model.is_dynamic()
        self.compiled.append(device)
        return self.real.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})

    def import_model(self, blob, device, config):
        return self.real.import_model(blob, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})


@pytest.fixture
def intel(monkeypatch, tmp_path):
    core = IntelCore(openvino_engine._core())
    monkeypatch.setattr(openvino_engine, "_core", lambda: core)
    monkeypatch.setenv("EDGEEAR_CACHE", str(tmp_path))
    yield core
    openvino_engine.precisions.cache_clear()


@pytest.mark.parametrize(("name", "device"), [("gpu", "GPU.0"), ("GPU.1", "GPU.1"), ("NPU", "NPU")])
def test_every_stage_runs_on_the_device_asked_for(intel, frame, name, device):
    with Pipeline.load(device=name) as pipeline:
        assert pipeline(frame)
    assert set(intel.compiled) == {device}


def test_a_new_driver_compiles_again(intel):
    counts = []
    for intel.driver in ("32.0", "32.0", "33.1"):
        Pipeline.load(SMALL, device="GPU").close()
        counts.append(len(intel.compiled))
    assert counts == [counts[0], counts[0], 2 * counts[0]]


def test_a_device_that_cannot_compile_is_an_error(intel):
    intel.failure = "Exception from src/core.cpp:109:\nException from plugin.cpp:53:\nNo compiler\n"
    with pytest.raises(EngineError, match=r"cannot compile it for the NPU: No compiler$"):
        Pipeline.load(device="NPU")
    assert not intel.compiled


def test_a_precision_that_the_device_lacks_is_refused(intel):
    bundle = Bundle.read(SMALL)
    stage = replace(bundle.manifest.stages[0], precision="fp32")
    with pytest.raises(EngineError, match=r"this NPU cannot compute in fp32; .* fp16, int8"):
        bundle.open(stage, EngineOptions(device="NPU"))


@pytest.mark.parametrize("name", ["GPU.7", "AUTO", "HETERO:GPU,CPU", ""])
def test_a_missing_device_lists_those_present(intel, name):
    with pytest.raises(EngineError, match=r"those here are CPU, GPU\.0, GPU\.1, NPU"):
        Pipeline.load(device=name)


@pytest.mark.parametrize("target", ["openvino", "onnx"])
def test_nothing_moves_to_the_cpu(target):
    done = run(*EDGEEAR, "verify", SMALL.with_name(target), "--device", "GPU.7")
    assert refused(done, "no device 'GPU.7'", "those here are CPU")


def test_the_shipped_bundle_verifies_at_every_shape_in_the_precision_that_it_names():
    report = json.loads(CliRunner().invoke(verify, ["--json"]).stdout)
    shapes = {(check["role"], tuple(check["shape"])) for check in report["checks"]}
    stages = Bundle.read().manifest.stages
    assert report["passed"]
    assert shapes > {(stage.name, shape) for stage in stages for shape in stage.input_shapes()}
    for check in report["checks"]:
        assert max(check["work"], key=check["work"].get) == check["precision"]


def test_an_int8_bundle_on_arm_says_that_it_runs_in_fp32(monkeypatch, bundle, caplog):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    loaded = Bundle.read(bundle)
    loaded.open(loaded.manifest.stages[0], EngineOptions()).close()
    assert "runs much of an INT8 graph in FP32; export it in fp16" in caplog.text


def test_threads_that_overlap_get_a_stream_each_and_the_same_answers(monkeypatch, frame):
    streams, together = set(), threading.Barrier(2)

    class Request:
        def __init__(self, compiled, real):
            self.streams, self.real = int(str(compiled.get_property("NUM_STREAMS"))), real

        def infer(self, **options):
            streams.add(self.streams)
            if threading.current_thread().name.startswith("camera"):
                together.wait(60)
            self.real.infer(**options)

    def watched(compiled, names, real=openvino_engine._tensors_of):
        tensors = real(compiled, names)
        return tensors._replace(request=Request(compiled, tensors.request))

    monkeypatch.setattr(openvino_engine, "_tensors_of", watched)
    monkeypatch.setattr(openvino_engine, "_BUSY_SECONDS", 600)
    pool = ThreadPoolExecutor(2, "camera")
    with closing(Pipeline.load(SMALL, threads=2)) as pipeline, pool:
        wanted = pipeline.findings(frame)
        assert streams == {1}
        assert list(pool.map(pipeline.findings, [frame] * 4)) == [wanted] * 4
    assert max(streams) == min(2, openvino_engine.usable_cores())


def test_doctor_lists_the_devices_and_their_drivers(intel, stand_in):
    found = json.loads(CliRunner().invoke(doctor, ["--json"]).stdout)["found"]
    assert found["OpenVINO NPU"] == "Intel NPU, driver 32.0; computes in fp16, int8"
    assert found["NVIDIA GPU"] == "Orin, compute capability 8.7"
    assert (found["NVIDIA driver"], found["TensorRT"]) == ("for CUDA 12.6", "10.3.0")


def test_doctor_names_what_is_missing(intel, monkeypatch):
    intel.available_devices = ["CPU"]
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setenv("EDGEEAR_CACHE", str(SMALL / "manifest.json" / "cache"))
    found, missing = CliRunner().invoke(doctor, catch_exceptions=False).stdout.split("Missing\n")
    assert all(name in found for name in ("CPU features", "OpenVINO CPU", "shipped bundle"))
    assert all(cause in missing for cause in ("NPU driver", "NVIDIA GPU", "set EDGEEAR_CACHE"))
