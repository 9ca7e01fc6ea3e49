import sys
import types

import pytest
from tests.support import fake_tensorrt
from tests.support.tools import EDGEEAR, refused, run

from edgeear_runtime import EngineError
from edgeear_runtime.engines.tensorrt import system
from edgeear_runtime.engines.tensorrt.builder import BuildOptions, build_plan
from edgeear_runtime.engines.tensorrt.cuda import open_cuda


def test_no_driver_is_named_with_the_way_to_get_one(monkeypatch):
    def fail():
        raise OSError

    monkeypatch.setattr(system, "_load_driver", fail)
    with pytest.raises(EngineError, match=r"no NVIDIA driver.*desktop.*Jetson"):
        system.find_gpu()


def test_a_driver_with_no_gpu_is_named(monkeypatch):
    monkeypatch.setattr(system, "_load_driver", lambda: types.SimpleNamespace(cuInit=lambda _: 100))
    with pytest.raises(EngineError, match=r"finds none.*desktop.*Jetson"):
        system.find_gpu()


@pytest.mark.parametrize(
    ("version", "cause"), [(None, r"pip install.*Jetson"), ("8.6.1", "too old")]
)
def test_a_missing_or_old_tensorrt_is_named(monkeypatch, version, cause):
    monkeypatch.setattr(system, "_MODULES", ("tensorrt",))
    monkeypatch.setitem(
        sys.modules, "tensorrt", version and types.SimpleNamespace(__version__=version)
    )
    with pytest.raises(EngineError, match=cause):
        system.import_tensorrt()


def test_the_drivers_cuda_version_is_read(monkeypatch):
    def write(value):
        return lambda target, *rest: setattr(target._obj, "value", value) or 0

    driver = types.SimpleNamespace(
        cuInit=lambda flags: 0,
        cuDeviceGet=write(0),
        cuDeviceGetName=lambda name, *rest: setattr(name, "value", b"Orin"),
        cuDeviceGetAttribute=write(8),
        cuDriverGetVersion=write(12060),
    )
    monkeypatch.setattr(system, "_load_driver", lambda: driver)
    assert system.find_gpu() == system.Gpu("Orin", (8, 8), (12, 6))


@pytest.mark.parametrize(
    ("capability", "driver", "version", "build", "cause"),
    [
        ((8, 6), (12, 8), "11.4.0", "cu13", r"supports CUDA 12\.8.*r580.*trt-cu12"),
        ((8, 6), (11, 8), "10.3.0", "cu12", r"supports CUDA 11\.8.*r525"),
        ((6, 1), (13, 0), "11.4.0", "cu13", r"too old \(compute capability 6\.1\).*Turing"),
        ((7, 0), (13, 0), "11.4.0", "cu12", r"too old.*tensorrt-cu12<10\.5"),
        ((7, 0), (12, 4), "10.4.0", "cu12", None),
        ((7, 5), (13, 0), "11.4.0", "cu13", None),
        ((8, 6), (13, 0), "11.4.0", "cu12", None),
        ((8, 7), (12, 6), "10.3.0", "of JetPack", None),
    ],
)
def test_a_driver_or_gpu_that_is_too_old_is_named(
    monkeypatch, capability, driver, version, build, cause
):
    monkeypatch.setitem(sys.modules, "tensorrt", trt := types.SimpleNamespace(__version__=version))
    monkeypatch.setattr(system, "installed", {f"tensorrt-{build}-bindings": version}.get)
    gpu = system.Gpu("GeForce", capability, driver)
    if cause is None:
        assert system.tensorrt_for(gpu) is trt
    else:
        with pytest.raises(EngineError, match=cause):
            system.tensorrt_for(gpu)


def test_a_builder_that_cannot_start_gives_its_reason(monkeypatch):
    def fail(logger):
        logger.log(fake_tensorrt.ILogger.Severity.ERROR, "CUDA initialization failure: 35")
        raise TypeError("pybind11::init(): factory function returned nullptr")

    monkeypatch.setattr(fake_tensorrt, "Builder", fail)
    with pytest.raises(EngineError, match="cannot start: CUDA initialization failure: 35"):
        build_plan(fake_tensorrt, b"", "graph", [], BuildOptions())


def test_a_missing_cuda_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pycuda", None)
    monkeypatch.delitem(sys.modules, "edgeear_runtime.engines.tensorrt.cuda_pycuda", raising=False)
    with pytest.raises(EngineError, match="pip install pycuda"):
        open_cuda("pycuda")


def test_without_a_gpu_no_command_moves_to_the_cpu(exported, photo, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    folder = exported("trt", "fp16")
    for command in (["run", photo, "--engine"], ["build"], ["verify"]):
        assert refused(run(*EDGEEAR, *command, folder), "needs an NVIDIA GPU", "Jetson")
