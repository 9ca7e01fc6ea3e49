"""OpenVINO."""

from __future__ import annotations

import ctypes
import functools
import io
import os
import threading
import weakref
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from edgeear_runtime.engines import EngineOptions, Network, Outputs, Shape, require_device
from edgeear_runtime.engines.cache import CacheEntry, digest
from edgeear_runtime.errors import BundleError, EngineError
from edgeear_runtime.images import Pixels

try:
    import openvino as ov
except ImportError as error:
    raise EngineError(
        "this bundle needs OpenVINO: `pip install openvino`, or on a Jetson use a bundle from "
        "`edgeear export --target trt`"
    ) from error

# What each precision computes its floating-point layers in. Left alone, OpenVINO would run an
# FP32 graph in bf16 wherever the CPU has it.
_COMPUTE_TYPES = {"fp32": "f32", "fp16": "f16", "bf16": "bf16", "int8": "f32"}


@functools.cache
def _core() -> Any:
    return ov.Core()


@functools.cache
def precisions(device: str = "CPU") -> tuple[str, ...]:
    """Those that the device computes in."""
    capabilities = _core().get_property(device, "OPTIMIZATION_CAPABILITIES")
    return tuple(name for name in _COMPUTE_TYPES if name.upper() in capabilities)


def require_precision(precision: str, device: str = "CPU") -> None:
    if precision not in (supported := precisions(device)):
        raise EngineError(
            f"this {device} cannot compute in {precision}; export in one of {', '.join(supported)}"
        )


_engines: weakref.WeakSet[OpenVinoEngine] = weakref.WeakSet()


def _abandon_engines() -> None:
    """In a forked child, never free the parent's engines: that waits for threads that are gone."""
    for engine in _engines:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(engine))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_engines)


class _Tensors(NamedTuple):
    """Views of a request's own memory, so that nothing is copied in or out."""

    request: Any
    input: Pixels
    outputs: Outputs


def _tensors_of(compiled: Any) -> _Tensors:
    request = compiled.create_infer_request()
    outputs = {port.any_name: request.get_tensor(port).data for port in compiled.outputs}
    return _Tensors(request, np.asarray(request.get_input_tensor().data), outputs)


class OpenVinoRequest:
    # Each size is a compilation with its own copy of the weights, so there are few.
    batch_sizes: Sequence[int] = (8, 4, 2, 1)

    def __init__(self, engine: OpenVinoEngine) -> None:
        self._engine = engine
        self._tensors: dict[Shape, _Tensors] = {}

    def input(self, shape: Shape) -> Pixels:
        if shape not in self._tensors:
            self._tensors[shape] = _tensors_of(self._engine.compiled(shape))
        return self._tensors[shape].input

    def run(self, shape: Shape) -> Outputs:
        request, _, outputs = self._tensors[shape]
        request.infer(share_outputs=True)
        return outputs


class OpenVinoEngine:
    """Compiles each input shape on first use: a fixed shape runs faster than a dynamic one."""

    def __init__(self, network: Network, options: EngineOptions) -> None:
        self._network, self._core = network, _core()
        self._files = network.file(".xml"), network.file(".bin")
        # Listing the devices loads every plugin, which the default has no need to wait for.
        self._device = "CPU"
        if options.device:
            self._device = require_device(options.device, self._core.available_devices)
        require_precision(network.precision, self._device)
        use_bf16 = network.bf16_rest and "bf16" in precisions(self._device)
        self._config: dict[str, Any] = {"PERFORMANCE_HINT": "LATENCY"}
        if self._device == "CPU":
            self._config |= {
                "INFERENCE_NUM_THREADS": options.threads or 0,
                # Pinning would put every process that runs a pipeline on the same cores.
                "ENABLE_CPU_PINNING": False,
            }
        if self._device == "CPU" or network.precision != "int8":
            compute_type = _COMPUTE_TYPES["bf16" if use_bf16 else network.precision]
            self._config["INFERENCE_PRECISION_HINT"] = compute_type
        self._compiled: dict[Shape, Any] = {}
        self._compiling = threading.Lock()
        _engines.add(self)

    def request(self) -> OpenVinoRequest:
        return OpenVinoRequest(self)

    def close(self) -> None:
        self._compiled.clear()

    def compiled(self, shape: Shape) -> Any:
        with self._compiling:
            if shape not in self._compiled:
                self._compiled[shape] = self._load_or_compile(shape, self._config)
            return self._compiled[shape]

    def layer_times(self, pixels: Pixels, runs: int = 20) -> dict[str, float]:
        """Each layer's mean milliseconds on an input tensor."""
        compiled = self._load_or_compile(pixels.shape, self._config | {"PERF_COUNT": True})
        request, tensor, _ = _tensors_of(compiled)
        tensor[:] = pixels
        for _ in range(runs):
            request.infer()
        times = {
            layer.node_name.partition("/WithoutBiases")[0]: layer.real_time.total_seconds()
            for layer in request.profiling_info
        }
        return {name: seconds * 1000 for name, seconds in times.items() if seconds}

    @functools.cached_property
    def _model(self) -> Any:
        try:
            return self._core.read_model(*self._files)
        except RuntimeError as error:
            exporter = self._network.versions.get("openvino", "an unknown version")
            raise BundleError(
                f"{self._network.path('.xml')}: OpenVINO {ov.__version__} cannot read this graph, "
                f"which {exporter} wrote"
            ) from error

    @functools.cached_property
    def _identity(self) -> str:
        """All that a compilation depends on, but for its shape and settings."""
        hardware = self._core.get_property(self._device, "FULL_DEVICE_NAME")
        limits = os.environ.get("ONEDNN_MAX_CPU_ISA"), precisions(self._device)
        return repr((*map(digest, self._files), ov.__version__, hardware, limits))

    def _load_or_compile(self, shape: Sequence[int], config: dict[str, Any]) -> Any:
        """Loading a stored compilation takes a fraction of the time of making it."""
        entry = None
        if self._network.folder is not None:  # else it is a candidate in an export
            key = digest(f"{self._identity} {shape} {config}".encode())
            entry = CacheEntry(f"{self._network.name}-{key}", ".blob")
            for stored in entry.read():
                with suppress(RuntimeError):
                    return self._core.import_model(stored, self._device, config)
        model = self._model.clone()
        model.reshape(list(shape))
        compiled = self._core.compile_model(model, self._device, config)
        if entry:
            compiled.export_model(content := io.BytesIO())
            entry.write(content.getvalue())
        return compiled


open_engine = OpenVinoEngine
