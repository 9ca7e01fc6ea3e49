"""Runs a built TensorRT engine."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from edgeear_runtime.engines import Shape
from edgeear_runtime.errors import EngineError
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.tensorrt.cuda import open_cuda
from edgeear_runtime.tensorrt.system import logger_for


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
    """All shapes share one set of buffers and one scratch area, allocated here and never again."""

    def __init__(self, trt: Any, plan: bytes, profiles: Sequence[Shape], cuda: str) -> None:
        self._trt, self._logger = trt, logger_for(trt)
        self.batch_sizes: Sequence[int] = sorted({shape[0] for shape in profiles}, reverse=True)
        self._setups: dict[Shape, _Setup] = {}
        self._buffers: list[_Buffer] = []
        self._runtime: Any = None
        self._engine: Any = None
        self._cuda = open_cuda(cuda)
        self._open = True
        try:
            with self._cuda.current():
                self._load(plan, profiles)
        except BaseException:
            self.close()
            raise

    def input(self, shape: Shape) -> Pixels:
        if shape not in self._setups:
            raise EngineError(f"the engine is closed, or was not built for the input shape {shape}")
        return self._buffers[0].host[: math.prod(shape)].reshape(shape)

    def run(self, shape: Shape) -> Sequence[Floats]:
        setup = self._setups[shape]
        with self._cuda.current():
            if setup.replay:
                setup.replay()  # one launch for the copies and all the layers
            else:
                self._enqueue(setup)
            self._cuda.synchronize()
            if not setup.has_run:  # TensorRT finishes setting up in the first run; capture after it
                setup.has_run, setup.replay = True, self._cuda.capture(lambda: self._enqueue(setup))
        outputs = zip(self._buffers[1:], setup.shapes[1:], strict=True)
        return [b.host.view(np.float32)[: math.prod(size)].reshape(size) for b, size in outputs]

    def close(self) -> None:
        if not self._open:
            return
        self._open = False
        try:
            with self._cuda.current():  # TensorRT frees on the device as each of these goes
                for setup in self._setups.values():
                    setup.context = setup.replay = None
                self._setups.clear()
                self._buffers.clear()
                self._engine = None
                self._runtime = None
        finally:
            self._cuda.close()

    def _load(self, plan: bytes, profiles: Sequence[Shape]) -> None:
        self._logger.take_error()
        self._runtime = self._trt.Runtime(self._logger)
        self._engine = self._runtime.deserialize_cuda_engine(plan)
        if self._engine is None:
            raise UnusablePlanError(f"TensorRT cannot load the engine: {self._logger.take_error()}")
        names = [self._engine.get_tensor_name(i) for i in range(self._engine.num_io_tensors)]
        # TensorRT orders tensors as it likes. By name they are: pixels; boxes, scores.
        names.sort(key=lambda name: (name != "pixels", name))
        for index, shape in enumerate(profiles):
            self._setups[shape] = _Setup(None, [])
            self._prepare(self._setups[shape], index, shape, names)

        scratch = self._cuda.allocate(max(self._engine.device_memory_size_v2, 1))
        for index in range(len(names)):
            count = max(math.prod(setup.shapes[index]) for setup in self._setups.values())
            size = count * (4 if index else 1)
            self._buffers.append(_Buffer(self._cuda.pinned(size), self._cuda.allocate(size)))
        for setup in self._setups.values():
            setup.context.set_device_memory(scratch, self._engine.device_memory_size_v2)
            for name, buffer in zip(names, self._buffers, strict=True):
                self._require(setup.context.set_tensor_address(name, buffer.address), "bind memory")
        self._cuda.synchronize()

    def _prepare(self, setup: _Setup, profile: int, shape: Shape, names: Sequence[str]) -> None:
        strategy = self._trt.ExecutionContextAllocationStrategy.USER_MANAGED
        setup.context = self._engine.create_execution_context(strategy)
        self._require(setup.context is not None, "create a context")
        stream = self._cuda.stream
        self._require(
            setup.context.set_optimization_profile_async(profile, stream), "set a profile"
        )
        self._require(setup.context.set_input_shape(names[0], shape), f"take the shape {shape}")
        setup.shapes = [tuple(setup.context.get_tensor_shape(name)) for name in names]

    def _enqueue(self, setup: _Setup) -> None:
        pixels, *outputs = self._buffers
        self._cuda.upload(pixels.address, pixels.host[: math.prod(setup.shapes[0])])
        self._require(setup.context.execute_async_v3(self._cuda.stream), "run the engine")
        for buffer, shape in zip(outputs, setup.shapes[1:], strict=True):
            self._cuda.download(buffer.host[: 4 * math.prod(shape)], buffer.address)

    def _require(self, succeeded: bool, action: str) -> None:
        if not succeeded:
            raise EngineError(f"TensorRT cannot {action}: {self._logger.take_error()}")
