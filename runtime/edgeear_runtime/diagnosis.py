"""What this machine has and lacks, for a bug report."""

from __future__ import annotations

import os
import platform
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from edgeear_runtime import __version__
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines.cache import cache_folder, cache_limit
from edgeear_runtime.engines.processor import processor, usable_cores
from edgeear_runtime.engines.tensorrt import system
from edgeear_runtime.errors import EdgeEarError

# The CPU features that decide which kernels run, by how their names start.
_FEATURES = ("sse4", "avx", "amx", "f16c", "asimd", "fphp", "i8mm", "bf16", "sve")
_PACKAGES = {
    "pillow": "for photos",
    "av": "for videos and streams",
    "onnxruntime": "for onnx bundles",
    "cuda-bindings": "for trt bundles, in the extra trt",
    "pycuda": "only for --cuda pycuda",
    "torch": "for export and train, in the extra export",
}
_INTEL_DRIVERS = {"GPU": "Intel's OpenCL runtime", "NPU": "Intel's NPU driver"}
_JETSON_RELEASE = Path("/etc/nv_tegra_release")


class Fact(NamedTuple):
    name: str
    detail: str
    present: bool = True


def diagnose() -> list[Fact]:
    """Everything that is looked for. One part's failure does not hide the rest."""
    facts: list[Fact] = []
    for name, survey in {
        "system": _system,
        "libraries": _libraries,
        "OpenVINO": _openvino,
        "NVIDIA": _nvidia,
        "cache": _cache,
        "shipped bundle": _shipped,
    }.items():
        try:
            for fact in survey():
                facts.append(fact)
        except EdgeEarError as error:
            facts.append(Fact(name, str(error).removeprefix("this bundle "), present=False))
    return facts


def _system() -> Iterator[Fact]:
    yield Fact("edgeear", __version__)
    yield Fact("Python", platform.python_version())
    yield Fact("system", f"{platform.system()} {platform.release()} {platform.machine()}")
    if _JETSON_RELEASE.is_file():
        yield Fact("Jetson Linux", _JETSON_RELEASE.read_text().partition("\n")[0].lstrip("# "))
    name, features = processor()
    yield Fact("CPU", f"{name}, {usable_cores()} threads")
    yield Fact(
        "CPU features", " ".join(f for f in features if f.startswith(_FEATURES)) or "unknown"
    )


def _libraries() -> Iterator[Fact]:
    yield Fact("numpy", np.__version__)
    yield Fact("OpenCV", cv2.__version__)
    if cv2.videoio_registry.hasBackend(cv2.CAP_GSTREAMER):
        yield Fact("GStreamer", "in this OpenCV")
    else:
        yield Fact("GStreamer", "for GStreamer sources, use the system's OpenCV", present=False)
    for package, use in _PACKAGES.items():
        version = system.installed(package)
        yield Fact(package, version or use, present=bool(version))


def _openvino() -> Iterator[Fact]:
    engine = import_module("edgeear_runtime.engines.openvino_engine")
    yield Fact("OpenVINO", engine.ov.__version__)
    devices = engine.devices()
    for device in devices:
        precisions = ", ".join(engine.precisions(device))
        yield Fact(f"OpenVINO {device}", f"{engine.describe(device)}; computes in {precisions}")
    for kind, driver in _INTEL_DRIVERS.items():
        if not any(device.startswith(kind) for device in devices):
            needs = f"needs an Intel {kind}, {driver}, and the user in the group render"
            yield Fact(f"OpenVINO {kind}", needs, present=False)


def _nvidia() -> Iterator[Fact]:
    gpu = system.find_gpu()
    yield Fact("NVIDIA GPU", "{}, compute capability {}.{}".format(gpu.name, *gpu.capability))
    yield Fact("NVIDIA driver", "for CUDA {}.{}".format(*gpu.cuda))
    trt = system.tensorrt_for(gpu)
    yield Fact("TensorRT-RTX" if system.is_rtx(trt) else "TensorRT", trt.__version__)


def _cache() -> Iterator[Fact]:
    folder = cache_folder().absolute()
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        yield Fact("cache", f"{folder}, at most {cache_limit() // 10**6} MB")
    else:
        harm = "so every start compiles and verifies again; set EDGEEAR_CACHE"
        yield Fact("cache", f"{folder} cannot be written, {harm}", present=False)


def _shipped() -> Iterator[Fact]:
    stages = Bundle.read().manifest.stages
    yield Fact("shipped bundle", ", ".join(f"{s.model} in {s.precision}" for s in stages))
