"""CUDA through NVIDIA's cuda-bindings."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np
from cuda.bindings import driver

from edgeear_runtime.errors import EngineError, first_line
from edgeear_runtime.images import Pixels


def _call(name: str, *arguments: Any) -> Any:
    try:
        status, *results = getattr(driver, name)(*arguments)
    except RuntimeError as error:  # the driver lacks the function
        raise EngineError(
            f"CUDA: {first_line(error)}; install the cuda-bindings of the driver's CUDA version"
        ) from error
    if int(status):
        raise EngineError(f"CUDA: {name} failed with {status.name}")
    return results[0] if results else None


class Stream:
    def __init__(self) -> None:
        _call("cuInit", 0)
        self._device = _call("cuDeviceGet", 0)
        self._context = _call("cuDevicePrimaryCtxRetain", self._device)
        self._owned = ExitStack()
        with self.current():
            # Non-blocking, so that users of the default stream neither wait nor spoil a capture.
            flags = int(driver.CUstream_flags.CU_STREAM_NON_BLOCKING)
            self._stream = self._own(_call("cuStreamCreate", flags), "cuStreamDestroy")
        self.stream = int(self._stream)

    @contextmanager
    def current(self) -> Iterator[None]:
        _call("cuCtxPushCurrent", self._context)
        try:
            yield
        finally:
            _call("cuCtxPopCurrent")

    def pinned(self, size: int) -> Pixels:
        address = self._own(_call("cuMemAllocHost", size), "cuMemFreeHost")
        return np.ctypeslib.as_array((ctypes.c_uint8 * size).from_address(int(address)))

    def allocate(self, size: int) -> int:
        return int(self._own(_call("cuMemAlloc", size), "cuMemFree"))

    def upload(self, address: int, host: Pixels) -> None:
        _call("cuMemcpyHtoDAsync", address, host.ctypes.data, host.nbytes, self._stream)

    def download(self, host: Pixels, address: int) -> None:
        _call("cuMemcpyDtoHAsync", host.ctypes.data, address, host.nbytes, self._stream)

    def synchronize(self) -> None:
        _call("cuStreamSynchronize", self._stream)

    def capture(self, enqueue: Callable[[], None]) -> Callable[[], None]:
        mode = driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_THREAD_LOCAL
        with ExitStack() as cleanup:
            _call("cuStreamBeginCapture", self._stream, mode)
            try:
                enqueue()
            finally:
                graph = _call("cuStreamEndCapture", self._stream)
                cleanup.callback(_call, "cuGraphDestroy", graph)
            replay = self._own(_call("cuGraphInstantiate", graph, 0), "cuGraphExecDestroy")
            return lambda: _call("cuGraphLaunch", replay, self._stream)

    def close(self) -> None:
        try:
            with self.current():
                self._owned.close()
        finally:
            _call("cuDevicePrimaryCtxRelease", self._device)

    def _own(self, handle: Any, free: str) -> Any:
        self._owned.callback(_call, free, handle)
        return handle
