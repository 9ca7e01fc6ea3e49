"""Builds an engine from an ONNX graph, strongly typed: its precision is the graph's own."""

from __future__ import annotations

import logging
import math
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any, NamedTuple

from edgeear_runtime.engines import Network, Shape
from edgeear_runtime.engines.tensorrt.system import is_rtx, logger_for, start
from edgeear_runtime.errors import EngineError

log = logging.getLogger(__name__)

# Each input shape is an optimisation profile, so that each gets kernels and a CUDA graph.
# A batch is padded to the next size, so a stage takes one launch however many people it is given.
_BATCH_SIZES = (512, 128, 32, 8, 2, 1)
_SMALL_BATCH = 8
_MAX_PIXELS = 5_000_000  # in a larger batch, as memory is reserved for the largest
_PROGRESS_SECONDS = 10
_WAKE_SECONDS = 0.1  # a signal that lands on another thread does not end a wait


@dataclass(frozen=True)
class BuildOptions:
    workspace_mb: int = 1024
    capability: tuple[int, int] | None = None  # TensorRT-RTX can build for a GPU that is not here


class Built(NamedTuple):
    plan: bytes
    timing_cache: bytes


def profiles_for(network: Network) -> list[Shape]:
    return [
        shape
        for shape in network.input_shapes(_BATCH_SIZES)
        if shape[0] <= _SMALL_BATCH or math.prod(shape[:3]) <= _MAX_PIXELS
    ]


def build_plan(
    trt: Any,
    graph: bytes,
    name: str,
    profiles: Sequence[Shape],
    options: BuildOptions,
    timing_cache: bytes = b"",
) -> Built:
    """`name` says in messages which graph this is."""
    # Signal handlers run on the main thread. Were TensorRT there too, they would run inside its
    # callbacks, which swallow every exception, and Ctrl-C would do nothing.
    stop = threading.Event()
    with ThreadPoolExecutor(1, "edgeear-build") as pool:
        try:
            job = pool.submit(_build, trt, graph, name, profiles, options, timing_cache, stop)
            while not wait([job], _WAKE_SECONDS).done:
                pass
            return job.result()
        finally:
            stop.set()


def _build(
    trt: Any,
    graph: bytes,
    name: str,
    profiles: Sequence[Shape],
    options: BuildOptions,
    timing_cache: bytes,
    stop: threading.Event,
) -> Built:
    builder, logger = start(trt, "Builder"), logger_for(trt)
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = trt.OnnxParser(network, logger)
    if not parser.parse(graph):
        raise EngineError(f"{name}: TensorRT {trt.__version__} cannot read {_explain(parser)}")

    config = builder.create_builder_config()
    config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, options.workspace_mb << 20)
    config.clear_flag(trt.BuilderFlag.TF32)  # or FP32 layers would run with FP16's few digits
    config.progress_monitor = monitor = _progress_monitor(trt, name, stop)
    for shape in profiles:
        profile = builder.create_optimization_profile()
        profile.set_shape(network.get_input(0).name, shape, shape, shape)
        config.add_optimization_profile(profile)
    cache = None
    if not is_rtx(trt):  # TensorRT-RTX times nothing while it builds
        cache = config.create_timing_cache(timing_cache)
        if cache is None or not config.set_timing_cache(cache, False):
            config.set_timing_cache(cache := config.create_timing_cache(b""), False)
        logger.take_error()
    else:
        config.set_flag(trt.BuilderFlag.REQUIRE_USER_ALLOCATION)  # or a run cannot be captured
        config.num_compute_capabilities = 1  # its default leaves Turing out
        target = "SM{}{}".format(*options.capability) if options.capability else "CURRENT"
        config.set_compute_capability(getattr(trt.ComputeCapability, target), 0)

    plan = builder.build_serialized_network(network, config)
    del monitor  # TensorRT holds no reference of its own, so it had to live until here
    if plan is None:
        raise EngineError(
            f"{name}: TensorRT {trt.__version__} cannot build it: {logger.take_error()}"
        )
    return Built(bytes(plan), b"" if cache is None else bytes(cache.serialize()))


def _explain(parser: Any) -> str:
    if not parser.num_errors:
        return "the graph"
    error = parser.get_error(0)
    # A description starts with the C++ condition that failed, and ends with the reason in words.
    reason = " ".join(error.desc().split()).rpartition("&& ")[2].strip('" ')
    place = error.node_name() and f"the {error.node_operator()} layer {error.node_name()}"
    return f"{place or 'the graph'}: {reason}"


def _progress_monitor(trt: Any, name: str, stop: threading.Event) -> Any:
    class Monitor(trt.IProgressMonitor):
        def __init__(self) -> None:
            trt.IProgressMonitor.__init__(self)
            self.started = self.shown = time.monotonic()
            self.steps: dict[str, int] = {}

        def phase_start(self, phase: str, parent: str | None, steps: int) -> None:
            self.steps[phase] = steps

        def step_complete(self, phase: str, step: int) -> bool:
            if time.monotonic() - self.shown > _PROGRESS_SECONDS:
                self.shown = time.monotonic()
                seconds, steps = self.shown - self.started, self.steps.get(phase, 0)
                log.info("%s: %.0f s, %s %d/%d", name, seconds, phase, step + 1, steps)
            return not stop.is_set()

        def phase_finish(self, phase: str) -> None:
            self.steps.pop(phase, None)

    return Monitor()
