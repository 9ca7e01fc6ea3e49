"""OpenVINO, on a CPU or on Intel's GPUs and NPUs."""

from __future__ import annotations

import ctypes
import functools
import io
import logging
import math
import os
import threading
import time
import weakref
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from edgeear_runtime.engines import EngineOptions, Network, Outputs, Shape, require_device
from edgeear_runtime.engines.cache import CacheEntry, digest
from edgeear_runtime.engines.processor import is_arm, processor, usable_cores
from edgeear_runtime.errors import BundleError, EdgeEarError, EngineError
from edgeear_runtime.images import Pixels

try:
    import openvino as ov
except ImportError as error:
    raise EngineError(
        "this bundle needs OpenVINO: `pip install openvino`, or on a Jetson use a bundle from "
        "`edgeear export --target trt`"
    ) from error

log = logging.getLogger(__name__)

# What each precision computes its floating-point layers in. Left alone, OpenVINO would run an
# FP32 graph in bf16 wherever the CPU has it.
_COMPUTE_TYPES = {"fp32": "f32", "fp16": "f16", "bf16": "bf16", "int8": "f32"}
_PRECISIONS_OF_KERNELS = {"f32": "fp32", "f16": "fp16", "u8": "int8", "i8": "int8"}
_BUSY_SECONDS = 2.0  # after two runs last overlapped


@functools.cache
def _core() -> Any:
    return ov.Core()


@functools.cache
def precisions(device: str = "CPU") -> tuple[str, ...]:
    """Those that the device computes in."""
    capabilities = _core().get_property(device, "OPTIMIZATION_CAPABILITIES")
    return tuple(name for name in _COMPUTE_TYPES if name.upper() in capabilities)


def devices() -> list[str]:
    """This loads every plugin, which takes longer than all the rest of a start."""
    return _core().available_devices


def describe(device: str) -> str:
    """A device's name, and its driver's version if it has one."""
    name = _core().get_property(device, "FULL_DEVICE_NAME").strip()
    driver = f"{device.partition('.')[0]}_DRIVER_VERSION"
    if device != "CPU" and driver in _core().get_property(device, "SUPPORTED_PROPERTIES"):
        return f"{name}, driver {_core().get_property(device, driver)}"
    return name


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


def _tensors_of(compiled: Any, names: Sequence[str]) -> _Tensors:
    request = compiled.create_infer_request()
    # Not each port's `any_name`: compiling can add the names of the layers that it removes.
    outputs = {name: request.get_tensor(name).data for name in names}
    return _Tensors(request, np.asarray(request.get_input_tensor().data), outputs)


class _Traffic:
    """Notices when threads run an engine at once."""

    def __init__(self) -> None:
        self.running: set[OpenVinoRequest] = set()
        self.busy_until = 0.0


class OpenVinoRequest:
    # Each size is a compilation with its own copy of the weights, so there are few.
    batch_sizes: Sequence[int] = (8, 4, 2, 1)

    def __init__(self, engine: OpenVinoEngine, traffic: _Traffic) -> None:
        self._engine, self._traffic = engine, traffic
        self._tensors: dict[tuple[Shape, bool], _Tensors] = {}
        self._filled: dict[Shape, _Tensors] = {}  # those that `input` last gave

    def batch_for(self, count: int) -> int:
        return next(size for size in self.batch_sizes if size <= count)

    def input(self, shape: Shape) -> Pixels:
        key = shape, time.monotonic() < self._traffic.busy_until
        if key not in self._tensors:
            self._tensors[key] = _tensors_of(self._engine.compiled(*key), self._engine.outputs)
        self._filled[shape] = self._tensors[key]
        return self._filled[shape].input

    def run(self, shape: Shape) -> Outputs:
        request, _, outputs = self._filled[shape]
        if self._traffic.running:
            self._traffic.busy_until = time.monotonic() + _BUSY_SECONDS
        self._traffic.running.add(self)
        try:
            request.infer(share_outputs=True)
        finally:
            self._traffic.running.discard(self)
        return outputs


class OpenVinoEngine:
    """Compiles each input shape on first use: fixed ones are faster, and all an NPU takes."""

    def __init__(self, network: Network, options: EngineOptions) -> None:
        self._network, self._core, self.outputs = network, _core(), network.outputs
        self._files = network.file(".xml"), network.file(".bin")
        self._device = "CPU"
        if options.device is not None and options.device.upper() != "CPU":
            self._device = require_device(options.device, devices())
        require_precision(network.precision, self._device)
        if network.precision == "int8" and self._device == "CPU" and is_arm():
            log.warning(
                "%s: on Arm, OpenVINO runs much of an INT8 graph in FP32; export it in fp16",
                network.path(".xml"),
            )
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
        # One thread for each run does more in a second than all of them for each in turn.
        self._side_by_side: dict[str, Any] = {}
        if self._device == "CPU" and (threads := options.threads or usable_cores()) > 1:
            self._side_by_side = {"NUM_STREAMS": str(threads), "INFERENCE_NUM_THREADS": threads}
        self._traffic = _Traffic()
        self._compiled: dict[tuple[Shape, bool], Any] = {}
        self._compiling = threading.Lock()
        _engines.add(self)
        # A spare core loads a stage that has one size while the stages before it start.
        shapes = network.input_shapes((1,))
        self._prefetching = threading.Thread(target=self._prefetch, args=shapes[:1])
        if len(shapes) == 1 and network.folder and self._side_by_side:
            self._prefetching.start()

    def request(self) -> OpenVinoRequest:
        return OpenVinoRequest(self, self._traffic)

    @functools.cached_property
    def identity(self) -> str:
        limits = os.environ.get("ONEDNN_MAX_CPU_ISA"), precisions(self._device)
        return repr((ov.__version__, self._device, describe(self._device), processor(), limits))

    def work(self, shape: Shape) -> Mapping[str, float]:
        if self._device != "CPU":  # the other plugins do not list their layers in this way
            return {}
        products: Counter[str] = Counter()
        for node in self.compiled(shape).get_runtime_model().get_ordered_ops():
            facts = node.get_rt_info()
            if facts["layerType"].astype(str) == "Convolution":
                # Not runtimePrecision, which says f16 for an FP32 kernel with weights stored so.
                kind = facts["primitiveType"].astype(str).rpartition("_")[2].lower()
                places = math.prod(list(node.get_output_shape(0))[2:])
                weights = math.prod(node.get_input_shape(1))
                products[_PRECISIONS_OF_KERNELS.get(kind, kind)] += places * weights
        return {name: count / products.total() for name, count in products.most_common()}

    def close(self) -> None:
        if self._prefetching.is_alive():
            self._prefetching.join()
        self._compiled.clear()

    def compiled(self, shape: Shape, busy: bool = False) -> Any:
        """With `busy`, for several runs at once."""
        extra = self._side_by_side if busy else {}
        key = shape, bool(extra)
        with self._compiling:
            if key not in self._compiled:
                self._compiled[key] = self._load_or_compile(shape, self._config | extra)
            return self._compiled[key]

    def layer_times(self, pixels: Pixels, runs: int = 20) -> dict[str, float]:
        """Each layer's mean milliseconds on an input tensor."""
        compiled = self._load_or_compile(pixels.shape, self._config | {"PERF_COUNT": True})
        request, tensor, _ = _tensors_of(compiled, self.outputs)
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

    def _prefetch(self, shape: Shape) -> None:
        with suppress(EdgeEarError):  # the first run raises it again
            self.compiled(shape)

    def _load_or_compile(self, shape: Sequence[int], config: dict[str, Any]) -> Any:
        """Loading a stored compilation takes a fraction of the time of making it."""
        entry = None
        if self._network.folder is not None:  # else it is a candidate in an export
            key = digest(f"{self._network.fingerprint} {self.identity} {shape} {config}".encode())
            entry = CacheEntry(f"{self._network.name}-{key}", ".blob")
            for stored in entry.read():
                with suppress(RuntimeError):
                    return self._core.import_model(stored, self._device, config)
        model = self._model.clone()
        model.reshape(list(shape))
        try:
            compiled = self._core.compile_model(model, self._device, config)
        except RuntimeError as error:
            # Its first lines only say where in OpenVINO's source the error passed through.
            reason = str(error).strip().rpartition("\n")[2]
            raise EngineError(
                f"{self._network.path('.xml')}: OpenVINO cannot compile it for the "
                f"{self._device}: {reason}"
            ) from error
        if entry:
            compiled.export_model(content := io.BytesIO())
            entry.write(content.getvalue())
        return compiled


open_engine = OpenVinoEngine
