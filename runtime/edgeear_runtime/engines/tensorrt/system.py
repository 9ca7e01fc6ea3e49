"""What this device has: a driver, a GPU and TensorRT. Whatever is missing is named."""

from __future__ import annotations

import ctypes
import functools
import logging
import sys
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from edgeear_runtime.errors import EngineError, first_line

log = logging.getLogger(__name__)

# Standard TensorRT first. The last is TensorRT-RTX without the package that only renames it.
_MODULES = ("tensorrt", "tensorrt_rtx", "tensorrt_rtx_bindings")
_OLDEST = (10, 3)
_ON_JETSON = "on a Jetson, `sudo apt install nvidia-jetpack`"
_CUDA_ERROR_NO_DEVICE = 100
_MAJOR, _MINOR = 75, 76  # the driver's attributes for the compute capability


@dataclass(frozen=True)
class Gpu:
    name: str
    capability: tuple[int, int]


def find_gpu() -> Gpu:
    """The first visible GPU. Call this first: without a driver, TensorRT crashes the process."""
    try:
        driver = _load_driver()
    except OSError as error:
        raise EngineError(
            "this bundle needs an NVIDIA GPU, and there is no NVIDIA driver: on a desktop, install "
            f"one from nvidia.com/drivers (in Docker, pass --gpus all); {_ON_JETSON}"
        ) from error
    device, major, minor = ctypes.c_int(), ctypes.c_int(), ctypes.c_int()
    status = driver.cuInit(0) or driver.cuDeviceGet(ctypes.byref(device), 0)
    if status:
        cause = "finds none" if status == _CUDA_ERROR_NO_DEVICE else f"fails with error {status}"
        raise EngineError(
            f"this bundle needs an NVIDIA GPU, and the driver {cause}: on a desktop, check "
            "`nvidia-smi` and CUDA_VISIBLE_DEVICES; on a Jetson, add the user to the group video"
        )
    name = ctypes.create_string_buffer(256)
    driver.cuDeviceGetName(name, len(name), device)
    driver.cuDeviceGetAttribute(ctypes.byref(major), _MAJOR, device)
    driver.cuDeviceGetAttribute(ctypes.byref(minor), _MINOR, device)
    return Gpu(name.value.decode(), (major.value, minor.value))


def import_tensorrt() -> Any:
    for name in _MODULES:
        try:
            trt = import_module(name)
        except (ImportError, OSError) as error:
            if isinstance(error, ModuleNotFoundError) and error.name == name:
                continue
            raise EngineError(
                f"{name} is installed but fails to load: {first_line(error)}"
            ) from error
        if not is_rtx(trt) and tuple(map(int, trt.__version__.split(".")[:2])) < _OLDEST:
            raise EngineError(
                f"TensorRT {trt.__version__} is too old: 10.3 (JetPack 6.1) is needed"
            )
        return trt
    raise EngineError(
        "this bundle needs TensorRT: on a desktop, `pip install tensorrt`; "
        f"{_ON_JETSON}, and create the virtual environment with --system-site-packages"
    )


def is_rtx(trt: Any) -> bool:
    return hasattr(trt, "ComputeCapability")


@functools.cache
def logger_for(trt: Any) -> Any:
    """TensorRT keeps the first logger that it is given. This one writes to `logging`."""

    class Logger(trt.ILogger):
        def __init__(self) -> None:
            trt.ILogger.__init__(self)
            self.first_error = ""  # since it was last cleared: later ones are mostly its echoes

        def log(self, severity: Any, message: str) -> None:
            if int(severity) <= int(trt.ILogger.Severity.ERROR):
                self.first_error = self.first_error or " ".join(message.split())
            if int(severity) <= int(trt.ILogger.Severity.WARNING):
                log.debug("TensorRT: %s", message)

        def take_error(self) -> str:
            message, self.first_error = self.first_error, ""
            return message or "it gives no reason"

    return Logger()


def _load_driver() -> Any:
    return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
