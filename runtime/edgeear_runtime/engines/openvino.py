"""OpenVINO on the CPU."""

from __future__ import annotations

import ctypes
import functools
import os
import weakref
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import EngineOptions, Shape
from edgeear_runtime.errors import BundleError, EngineError
from edgeear_runtime.images import Floats, Pixels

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
def cpu_precisions() -> tuple[str, ...]:
    """The precisions that this CPU computes in."""
    capabilities = ov.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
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


class _Compiled(NamedTuple):
    request: Any
    input: Pixels
    outputs: list[Floats]


class OpenVinoEngine:
    """Compiles each input shape on first use: a fixed shape runs faster than a dynamic one."""

    batch_sizes: Sequence[int] = (4, 1)

    def __init__(self, xml: bytes, weights: bytes, precision: str, threads: int | None) -> None:
        """`precision` is that of the layers which the graph has not quantised."""
        self._core = ov.Core()
        self._model = self._core.read_model(xml, weights)
        self._config = {
            "PERFORMANCE_HINT": "LATENCY",
            "INFERENCE_PRECISION_HINT": _COMPUTE_TYPES[precision],
            "INFERENCE_NUM_THREADS": threads or 0,
            # Pinning would put every process that runs a pipeline on the same cores.
            "ENABLE_CPU_PINNING": False,
        }
        self._compiled: dict[Shape, _Compiled] = {}
        _engines.add(self)

    def input(self, shape: Shape) -> Pixels:
        if shape not in self._compiled:
            self._compiled[shape] = self._compile(shape)
        return self._compiled[shape].input

    def run(self, shape: Shape) -> Sequence[Floats]:
        request, _, outputs = self._compiled[shape]
        request.infer(share_outputs=True)
        return outputs

    def close(self) -> None:
        self._compiled.clear()

    def layer_times(self, pixels: Pixels, runs: int = 20) -> dict[str, float]:
        """Each layer's mean milliseconds on an input tensor."""
        request, tensor, _ = self._compile(pixels.shape, PERF_COUNT=True)
        tensor[:] = pixels
        for _ in range(runs):
            request.infer()
        layers = request.profiling_info
        times = {
            i.node_name.partition("/WithoutBiases")[0]: i.real_time.total_seconds() for i in layers
        }
        return {name: seconds * 1000 for name, seconds in times.items() if seconds}

    def _compile(self, shape: Sequence[int], **extra: bool) -> _Compiled:
        model = self._model.clone()
        model.reshape(list(shape))
        request = self._core.compile_model(
            model, "CPU", self._config | extra
        ).create_infer_request()
        # Views of the request's own tensors, so that nothing is copied in or out.
        pixels = np.asarray(request.get_input_tensor().data)
        return _Compiled(request, pixels, [tensor.data for tensor in request.output_tensors])


def open_engine(bundle: Bundle, role: str, options: EngineOptions) -> OpenVinoEngine:
    xml, weights = bundle.file(f"{role}.xml"), bundle.file(f"{role}.bin")
    spec = bundle.manifest.specs[role]
    require_precision(spec.precision)
    precision = "bf16" if spec.bf16_rest and "bf16" in cpu_precisions() else spec.precision
    try:
        return OpenVinoEngine(xml, weights, precision, options.threads)
    except RuntimeError as error:
        exporter = bundle.manifest.versions.get("openvino", "an unknown version")
        raise BundleError(
            f"{bundle.path(f'{role}.xml')}: OpenVINO {ov.__version__} cannot read this graph, "
            f"which {exporter} wrote"
        ) from error
