import sys
import types

import pytest
from tests.support.tools import EDGEEAR, refused, run

from edgeear_runtime import EngineError
from edgeear_runtime.engines.tensorrt import system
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
