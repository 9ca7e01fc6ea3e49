"""What this device has: a driver, a GPU and TensorRT. Whatever is missing is named."""

from __future__ import annotations

import ctypes
import functools
import logging
import sys
from dataclasses import dataclass
from importlib import import_module, metadata
from typing import Any

from edgeear_runtime.errors import EngineError, first_line

log = logging.getLogger(__name__)

# Standard TensorRT first. The last is TensorRT-RTX without the package that only renames it.
_MODULES = ("tensorrt", "tensorrt_rtx", "tensorrt_rtx_bindings")
_OLDEST = (10, 3)
_ON_JETSON = "on a Jetson, `sudo apt install nvidia-jetpack`"
_FIRST_DRIVERS = {12: "r525", 13: "r580"}  # by CUDA's major version
_VOLTA, _TURING = (7, 0), (7, 5)
_LAST_FOR_VOLTA = (10, 4)
_CUDA_ERROR_NO_DEVICE = 100
_MAJOR, _MINOR = 75, 76  # the driver's attributes for the compute capability


@dataclass(frozen=True)
class Gpu:
    name: str
    capability: tuple[int, int]
    cuda: tuple[int, int]  # the newest that its driver supports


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
    driver.cuDriverGetVersion(ctypes.byref(version := ctypes.c_int()))
    cuda = version.value // 1000, version.value % 1000 // 10
    return Gpu(name.value.decode(), (major.value, minor.value), cuda)


def tensorrt_for(gpu: Gpu) -> Any:
    """TensorRT, if it can use this GPU. Left to find out itself, it raises a bare TypeError."""
    age = "{} is too old (compute capability {}.{})".format(gpu.name, *gpu.capability)
    if gpu.capability < _VOLTA:
        raise EngineError(f"{age}: TensorRT needs Turing (7.5) or later; use an OpenVINO bundle")
    if gpu.cuda[0] < 12:
        raise EngineError(_old_driver(gpu, "TensorRT", 12))
    trt = import_tensorrt()
    if gpu.capability < _TURING and (is_rtx(trt) or _version(trt) > _LAST_FOR_VOLTA):
        raise EngineError(
            f"{age} for TensorRT {trt.__version__}: install 'tensorrt-cu12<10.5' in its place"
        )
    for package, cuda in _cuda_packages(trt).items():
        if cuda > gpu.cuda[0]:
            raise EngineError(
                f"{_old_driver(gpu, package, cuda)}, or install edgeear's extra trt-cu12 in a new "
                "virtual environment"
            )
    return trt


def _old_driver(gpu: Gpu, package: str, cuda: int) -> str:
    return (
        "the NVIDIA driver is too old: it supports CUDA {}.{}, and ".format(*gpu.cuda)
        + f"{package} needs CUDA {cuda}; upgrade to {_FIRST_DRIVERS[cuda]} or later"
    )


def _cuda_packages(trt: Any) -> dict[str, int]:
    """The major version of CUDA that pip's TensorRT is built for. JetPack's fits its driver."""
    family = "tensorrt-rtx" if is_rtx(trt) else "tensorrt"
    builds = {f"{family}-cu{cuda}": cuda for cuda in _FIRST_DRIVERS}
    found = {name: cuda for name, cuda in builds.items() if installed(f"{name}-bindings")}
    # Both builds install the same files, so with both there is no telling which is in place.
    return found if len(found) == 1 else {}


def installed(package: str) -> str | None:
    """Its version."""
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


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
        if not is_rtx(trt) and _version(trt) < _OLDEST:
            raise EngineError(
                f"TensorRT {trt.__version__} is too old: 10.3 (JetPack 6.1) is needed"
            )
        return trt
    raise EngineError(
        "this bundle needs TensorRT: on a desktop, in edgeear's source folder, run "
        'pip install ".[trt]", or ".[trt-cu12]" with a driver before r580; '
        f"{_ON_JETSON}, and create the virtual environment with --system-site-packages"
    )


def is_rtx(trt: Any) -> bool:
    return hasattr(trt, "ComputeCapability")


def _version(trt: Any) -> tuple[int, ...]:
    return tuple(map(int, trt.__version__.split(".")[:2]))


def start(trt: Any, kind: str) -> Any:
    """A Builder or a Runtime."""
    logger = logger_for(trt)
    logger.take_error()
    try:
        return getattr(trt, kind)(logger)
    except TypeError as error:  # how its bindings say that CUDA did not start
        raise EngineError(
            f"TensorRT {trt.__version__} cannot start: {logger.take_error()}"
        ) from error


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
