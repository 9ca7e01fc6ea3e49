"""The little of CUDA that an engine needs. Each instance owns one stream on the primary context."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib import import_module
from typing import Protocol

from edgeear_runtime.errors import EngineError
from edgeear_runtime.images import Pixels

LIBRARIES = {"cuda-bindings": "cuda_bindings", "pycuda": "cuda_pycuda"}


class Cuda(Protocol):
    """Every method but `current` and `close` must be called inside `current()`."""

    stream: int

    def current(self) -> AbstractContextManager[None]:
        """Make the context current on this thread, and restore the thread's own afterwards."""

    def pinned(self, size: int) -> Pixels:
        """Page-locked host bytes, valid until `close`."""

    def allocate(self, size: int) -> int:
        """The address of device memory, valid until `close`."""

    def upload(self, address: int, host: Pixels) -> None: ...

    def download(self, host: Pixels, address: int) -> None: ...

    def synchronize(self) -> None: ...

    def capture(self, enqueue: Callable[[], None]) -> Callable[[], None] | None:
        """Record what `enqueue` puts on the stream, and return its replay.

        Returns None if the library has no CUDA graphs, and raises EngineError if recording fails.
        """

    def close(self) -> None:
        """Free all memory and the stream, and release the context."""


def open_cuda(library: str) -> Cuda:
    if library not in LIBRARIES:
        raise EngineError(f"no CUDA library {library!r}; choose from {', '.join(LIBRARIES)}")
    try:
        module = import_module(f"{__package__}.{LIBRARIES[library]}")
    except ImportError as error:
        raise EngineError(
            f"TensorRT bundles need {library}: `pip install {library}`, in the version that "
            "matches the driver's CUDA (on JetPack 6, 'cuda-bindings<13')"
        ) from error
    return module.Stream()
