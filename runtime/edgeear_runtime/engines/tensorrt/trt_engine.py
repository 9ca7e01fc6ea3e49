"""Runs a built TensorRT engine."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from edgeear_runtime.engines import Outputs, Shape
from edgeear_runtime.engines.cache import CacheEntry, digest
from edgeear_runtime.engines.tensorrt.cuda import Cuda, open_cuda
from edgeear_runtime.engines.tensorrt.kernels import KernelCache
from edgeear_runtime.engines.tensorrt.system import is_rtx, logger_for, start
from edgeear_runtime.errors import EngineError
from edgeear_runtime.images import Pixels

log = logging.getLogger(__name__)


class UnusablePlanError(EngineError):
    """TensorRT will not load this engine file."""


@dataclass
class _Buffer:
    host: Pixels  # flat bytes, pinned
    address: int


@dataclass
class _Setup:
    """All that belongs to one input shape."""

    # A context of its own: a captured graph goes wrong once its context's shape is changed.
    context: Any
    shapes: list[tuple[int, ...]]  # of the input, then of each output
    replay: Callable[[], None] | None = None
    has_run: bool = False


class TensorRtEngine:
    """The weights on the GPU. `device` tells this GPU, driver and TensorRT from any other."""

    def __init__(
        self, trt: Any, plan: bytes, profiles: Sequence[Shape], cuda: str, device: str = ""
    ) -> None:
        self.identity = digest(f"{digest(plan)} {device}".encode())
        self._trt, self._profiles, self._library = trt, profiles, cuda
        self._requests: list[TensorRtRequest] = []
        self._runtime: Any = None
        self._engine: Any = None
        self._kernels: KernelCache | None = None
        self._cuda: Cuda | None = open_cuda(cuda)
        try:
            with self._cuda.current():
                self._load(plan)
        except BaseException:
            self.close()
            raise

    def request(self) -> TensorRtRequest:
        cuda = open_cuda(self._library)
        request = TensorRtRequest(self._trt, cuda)
        try:
            request.allocate(self._engine, self._profiles, self._new_context)
            if self._kernels:  # now too, since firmware is more often switched off than closed
                with cuda.current():
                    self._kernels.store()
        except BaseException:
            request.close()
            raise
        self._requests.append(request)
        return request

    def work(self, shape: Shape) -> Mapping[str, float]:
        return {}

    def close_requests(self) -> None:
        while self._requests:
            self._requests.pop().close()

    def close(self) -> None:
        cuda, self._cuda = self._cuda, None
        if cuda is None:
            return
        try:
            self.close_requests()
            with cuda.current():  # TensorRT frees on the device as each of these goes
                if self._kernels:
                    self._kernels.store()
                self._kernels = None
                self._engine = None
                self._runtime = None
        finally:
            cuda.close()

    def _load(self, plan: bytes) -> None:
        self._runtime = start(self._trt, "Runtime")
        self._engine = self._runtime.deserialize_cuda_engine(plan)
        if self._engine is None:
            reason = logger_for(self._trt).take_error()
            raise UnusablePlanError(f"TensorRT cannot load the engine: {reason}")
        if is_rtx(self._trt):
            entry = CacheEntry(f"kernels-{self.identity}", ".cache")
            self._kernels = KernelCache(self._trt, self._engine, entry)

    def _new_context(self) -> Any:
        if self._kernels:
            return self._engine.create_execution_context(self._kernels.config)
        strategy = self._trt.ExecutionContextAllocationStrategy.USER_MANAGED
        return self._engine.create_execution_context(strategy)


class TensorRtRequest:
    """A stream, with one set of buffers and one scratch area that all shapes share."""

    def __init__(self, trt: Any, cuda: Cuda) -> None:
        self._trt, self._logger, self._cuda = trt, logger_for(trt), cuda
        self.batch_sizes: Sequence[int] = ()
        self._names: list[str] = []  # of the input, then of each output
        self._setups: dict[Shape, _Setup] = {}
        self._buffers: list[_Buffer] = []

    def allocate(
        self, engine: Any, profiles: Sequence[Shape], new_context: Callable[[], Any]
    ) -> None:
        """All the memory that it will ever need."""
        self.batch_sizes = sorted({shape[0] for shape in profiles}, reverse=True)
        names = [engine.get_tensor_name(i) for i in range(engine.num_io_tensors)]
        self._names = sorted(names, key=lambda name: name != "pixels")
        scratch_size = engine.device_memory_size_v2
        del engine  # or a traceback would keep it alive past `close`
        with self._cuda.current():
            for index, shape in enumerate(profiles):
                self._setups[shape] = _Setup(new_context(), [])
                self._prepare(self._setups[shape], index, shape)
            scratch = self._cuda.allocate(max(scratch_size, 1))
            for index in range(len(names)):
                count = max(math.prod(setup.shapes[index]) for setup in self._setups.values())
                size = count * (4 if index else 1)
                self._buffers.append(_Buffer(self._cuda.pinned(size), self._cuda.allocate(size)))
            for setup in self._setups.values():
                setup.context.set_device_memory(scratch, scratch_size)
                for name, buffer in zip(self._names, self._buffers, strict=True):
                    bound = setup.context.set_tensor_address(name, buffer.address)
                    self._require(bound, "bind memory")
            self._cuda.synchronize()

    def batch_for(self, count: int) -> int:
        return min(count, self.batch_sizes[0])

    def input(self, shape: Shape) -> Pixels:
        self._setup_for(shape)
        return self._buffers[0].host[: math.prod(shape)].reshape(shape)

    def run(self, shape: Shape) -> Outputs:
        setup = self._setup_for(shape)
        with self._cuda.current():
            if setup.replay:
                setup.replay()  # one launch for the copies and all the layers
            else:
                self._enqueue(setup)
            self._cuda.synchronize()
            if not setup.has_run:  # TensorRT finishes setting up in the first run; capture after it
                setup.has_run, setup.replay = True, self._capture(setup)
        outputs = zip(self._names[1:], self._buffers[1:], setup.shapes[1:], strict=True)
        return {
            name: buffer.host.view(np.float32)[: math.prod(size)].reshape(size)[: shape[0]]
            for name, buffer, size in outputs
        }

    def close(self) -> None:
        try:
            with self._cuda.current():
                for setup in self._setups.values():
                    setup.context = setup.replay = None
                self._setups.clear()
                self._buffers.clear()
        finally:
            self._cuda.close()

    def _setup_for(self, shape: Shape) -> _Setup:
        """That of the smallest batch that holds `shape`. The rest of the batch is stale input."""
        for batch in reversed(self.batch_sizes):
            if batch >= shape[0] and (setup := self._setups.get((batch, *shape[1:]))):
                return setup
        raise EngineError(f"the engine is closed, or was not built for the input shape {shape}")

    def _capture(self, setup: _Setup) -> Callable[[], None] | None:
        try:
            if is_rtx(self._trt):
                self._require(setup.context.is_stream_capturable(self._cuda.stream), "be captured")
            return self._cuda.capture(lambda: self._enqueue(setup))
        except EngineError as error:
            log.warning(
                "No CUDA graph for the input %s, so it will run slower: %s", setup.shapes[0], error
            )
            return None

    def _prepare(self, setup: _Setup, profile: int, shape: Shape) -> None:
        self._require(setup.context is not None, "create a context")
        stream = self._cuda.stream
        self._require(
            setup.context.set_optimization_profile_async(profile, stream), "set a profile"
        )
        self._require(setup.context.set_input_shape("pixels", shape), f"take the shape {shape}")
        setup.shapes = [tuple(setup.context.get_tensor_shape(name)) for name in self._names]

    def _enqueue(self, setup: _Setup) -> None:
        pixels, *outputs = self._buffers
        self._cuda.upload(pixels.address, pixels.host[: math.prod(setup.shapes[0])])
        self._require(setup.context.execute_async_v3(self._cuda.stream), "run the engine")
        for buffer, shape in zip(outputs, setup.shapes[1:], strict=True):
            self._cuda.download(buffer.host[: 4 * math.prod(shape)], buffer.address)

    def _require(self, succeeded: bool, action: str) -> None:
        if not succeeded:
            raise EngineError(f"TensorRT cannot {action}: {self._logger.take_error()}")
