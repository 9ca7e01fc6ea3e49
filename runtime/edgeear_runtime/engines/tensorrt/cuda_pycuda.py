"""CUDA through pycuda, for firmware that already has it. It has no CUDA graphs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np
from pycuda import driver

from edgeear_runtime.errors import EngineError, first_line
from edgeear_runtime.images import Pixels


class Stream:
    def __init__(self) -> None:
        with _our_errors():
            driver.init()
            # Not pycuda.autoinit, whose context is not the one that TensorRT and others share.
            self._context = driver.Device(0).retain_primary_context()
        self._owned = ExitStack()
        with self.current():
            self._stream: Any = driver.Stream()
        self.stream = int(self._stream.handle)

    @contextmanager
    def current(self) -> Iterator[None]:
        with _our_errors():
            self._context.push()
            try:
                yield
            finally:
                driver.Context.pop()

    def pinned(self, size: int) -> Pixels:
        host = driver.pagelocked_empty(size, np.uint8)
        self._owned.callback(host.base.free)
        return host

    def allocate(self, size: int) -> int:
        memory = driver.mem_alloc(size)
        self._owned.callback(memory.free)
        return int(memory)

    def upload(self, address: int, host: Pixels) -> None:
        driver.memcpy_htod_async(address, host, self._stream)

    def download(self, host: Pixels, address: int) -> None:
        driver.memcpy_dtoh_async(host, address, self._stream)

    def synchronize(self) -> None:
        self._stream.synchronize()

    def capture(self, enqueue: Callable[[], None]) -> None:
        return None

    def close(self) -> None:
        with self.current():
            self._owned.close()
            self._stream = None  # pycuda destroys a stream with its last reference
        # No detach(): on a primary context it would leave that context pushed on this thread.


@contextmanager
def _our_errors() -> Iterator[None]:
    try:
        yield
    except driver.Error as error:
        raise EngineError(f"CUDA: {first_line(error)}") from error
