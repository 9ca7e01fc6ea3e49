"""OpenVINO on the CPU."""

from __future__ import annotations

import ctypes
import functools
import io
import os
import sys
import weakref
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from edgeear_runtime.bundle import SHIPPED_BUNDLE, Bundle
from edgeear_runtime.engines import EngineOptions, Shape
from edgeear_runtime.errors import BundleError, EngineError
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.store import Shelf, digest

_CONVERTER = "openvino.tools.ovc"


def _import_openvino() -> Any:
    """`import openvino`, with its model converter put off until it is used: half the time."""
    if "openvino" in sys.modules:
        return import_module("openvino")
    sys.modules[_CONVERTER] = None  # type: ignore[assignment]
    try:
        module = import_module("openvino")
    except ImportError as error:
        raise EngineError(
            "this bundle needs OpenVINO: `pip install openvino`, or on a Jetson use a bundle from "
            "`edgeear export --target trt`"
        ) from error
    finally:
        del sys.modules[_CONVERTER]

    def late_attribute(name: str) -> Any:
        if name != "convert_model":
            raise AttributeError(f"module 'openvino' has no attribute {name!r}")
        return import_module(_CONVERTER).convert_model

    vars(module).setdefault("__getattr__", late_attribute)
    return module


ov = _import_openvino()

# What each precision computes its floating-point layers in. Left alone, OpenVINO would run an
# FP32 graph in bf16 wherever the CPU has it.
_COMPUTE_TYPES = {"fp32": "f32", "fp16": "f16", "bf16": "bf16", "int8": "f32"}


@functools.cache
def _core() -> Any:
    return ov.Core()


@functools.cache
def cpu_precisions() -> tuple[str, ...]:
    """The precisions that this CPU computes in."""
    capabilities = _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return tuple(name for name in _COMPUTE_TYPES if name.upper() in capabilities)


def require_precision(precision: str) -> None:
    if precision not in (supported := cpu_precisions()):
        raise EngineError(
            f"this CPU cannot compute in {precision}; export in one of {', '.join(supported)}"
        )


_engines: weakref.WeakSet[OpenVinoEngine] = weakref.WeakSet()


def _abandon_engines() -> None:
    """In a forked child, never free the parent's engines: that waits for threads that are gone."""
    for engine in _engines:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(engine))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_engines)


class _Request(NamedTuple):
    request: Any
    input: Pixels


class OpenVinoEngine:
    """Compiles each input shape on first use: a fixed shape runs faster than a dynamic one.

    Batches above 1 share one dynamic compilation. Each holds a copy of the weights, and going
    through several copies in a frame would push them out of the CPU's cache.
    """

    batch_sizes: Sequence[int] = range(12, 0, -1)

    def __init__(self, bundle: Bundle, role: str, threads: int | None) -> None:
        self._bundle, self._role, self._core = bundle, role, _core()
        self._files = bundle.file(f"{role}.xml"), bundle.file(f"{role}.bin")
        spec = bundle.manifest.specs[role]
        require_precision(spec.precision)
        precision = "bf16" if spec.bf16_rest and "bf16" in cpu_precisions() else spec.precision
        self._config = {
            "PERFORMANCE_HINT": "LATENCY",
            "INFERENCE_PRECISION_HINT": _COMPUTE_TYPES[precision],
            "INFERENCE_NUM_THREADS": threads or 0,
            # Pinning would put every process that runs a pipeline on the same cores.
            "ENABLE_CPU_PINNING": False,
        }
        self._requests: dict[Shape, _Request] = {}
        self._batched: Any = None
        _engines.add(self)

    def input(self, shape: Shape) -> Pixels:
        if shape not in self._requests:
            self._requests[shape] = self._compile(shape)
        return self._requests[shape].input

    def run(self, shape: Shape) -> Sequence[Floats]:
        return self._requests[shape].request.infer(share_outputs=True).to_tuple()

    def close(self) -> None:
        self._requests.clear()
        self._batched = None

    def layer_times(self, pixels: Pixels, runs: int = 20) -> dict[str, float]:
        """Each layer's mean milliseconds on an input tensor."""
        request, tensor = self._compile(pixels.shape, PERF_COUNT=True)
        tensor[:] = pixels
        for _ in range(runs):
            request.infer()
        layers = request.profiling_info
        times = {
            i.node_name.partition("/WithoutBiases")[0]: i.real_time.total_seconds() for i in layers
        }
        return {name: seconds * 1000 for name, seconds in times.items() if seconds}

    @functools.cached_property
    def _model(self) -> Any:
        try:
            return self._core.read_model(*self._files)
        except RuntimeError as error:
            exporter = self._bundle.manifest.versions.get("openvino", "an unknown version")
            raise BundleError(
                f"{self._bundle.path(f'{self._role}.xml')}: OpenVINO {ov.__version__} cannot read "
                f"this graph, which {exporter} wrote"
            ) from error

    def _compile(self, shape: Sequence[int], **extra: bool) -> _Request:
        if shape[0] == 1:
            compiled = self._load_or_compile(list(shape), self._config | extra)
        else:
            compiled = self._batched or self._load_or_compile([-1, *shape[1:]], self._config)
            self._batched = compiled
        request = compiled.create_infer_request()
        tensor = request.get_input_tensor()
        tensor.shape = list(shape)
        # A view of the request's own tensor, as the outputs are: nothing is copied in or out.
        return _Request(request, np.asarray(tensor.data))

    def _load_or_compile(self, shape: list[int], config: dict[str, Any]) -> Any:
        """Loading a stored compilation takes a fraction of the time of making it."""
        shelf = self._shelf(shape, config)
        for stored in shelf.read() if shelf else ():
            with suppress(RuntimeError):
                return self._core.import_model(stored, "CPU", config)
        model = self._model.clone()
        model.reshape(shape)
        compiled = self._core.compile_model(model, "CPU", config)
        if shelf:
            compiled.export_model(content := io.BytesIO())
            shelf.write(content.getvalue())
        return compiled

    def _shelf(self, shape: list[int], config: dict[str, Any]) -> Shelf | None:
        if self._bundle.folder is None:  # a candidate in an export
            return None
        cpu = (
            self._core.get_property("CPU", "FULL_DEVICE_NAME"),
            os.environ.get("ONEDNN_MAX_CPU_ISA"),
        )
        graph = [self._bundle.manifest.checksums[self._role + end] for end in (".xml", ".bin")]
        key = digest(repr((graph, shape, config, ov.__version__, cpu, cpu_precisions())).encode())
        # The shipped bundle's go with the package, as its bytecode does. Users' bundles stay clean.
        shipped = self._bundle.folder == SHIPPED_BUNDLE
        folder = SHIPPED_BUNDLE.with_name("__pycache__") if shipped else None
        return Shelf(folder, f"{self._role}-{key}", ".blob")


def open_engine(bundle: Bundle, role: str, options: EngineOptions) -> OpenVinoEngine:
    return OpenVinoEngine(bundle, role, options.threads)
