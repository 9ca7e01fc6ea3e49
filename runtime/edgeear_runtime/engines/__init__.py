"""Engines run one network each. The pipeline sees only the protocol below."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Protocol

from edgeear_runtime.errors import EngineError
from edgeear_runtime.images import Floats, Pixels

if TYPE_CHECKING:
    from edgeear_runtime.bundle import Bundle

Shape = tuple[int, int, int, int]  # batch, height, width, 3


# The module that runs each target. It is imported on first use, and has an `open_engine`.
TARGETS = {
    "openvino": "edgeear_runtime.engines.openvino",
    "onnx": "edgeear_runtime.engines.onnxruntime",
    "trt": "edgeear_runtime.tensorrt.loader",
}


@dataclass(frozen=True)
class EngineOptions:
    threads: int | None = None  # on a CPU; None takes every core
    build: bool = True  # may a missing TensorRT engine be built?
    cuda: str = "cuda-bindings"  # or "pycuda"


class Engine(Protocol):
    """Used by one thread at a time."""

    batch_sizes: Sequence[int]  # those that it runs well, largest first and ending in 1

    def input(self, shape: Shape) -> Pixels:
        """The engine's own input tensor of that shape, for the caller to fill."""

    def run(self, shape: Shape) -> Sequence[Floats]:
        """Run on what `input(shape)` holds. The next run may overwrite the outputs."""

    def close(self) -> None:
        """Free everything."""


def run_on(engine: Engine, pixels: Pixels) -> list[Floats]:
    """Run a ready input tensor, and return outputs that are the caller's to keep."""
    batch, height, width, channels = pixels.shape
    engine.input((batch, height, width, channels))[:] = pixels
    return [output.copy() for output in engine.run((batch, height, width, channels))]


_engines_process = 0  # the process that first opened an engine


def refuse_after_fork(process: int) -> None:
    """A forked child inherits a library's locks and queues, but not its threads, and would hang."""
    if os.getpid() != process:
        raise EngineError(
            "engines do not survive fork(): load pipelines only after forking, or start "
            'processes with multiprocessing.get_context("spawn")'
        )


def open_engine(bundle: Bundle, role: str, options: EngineOptions) -> Engine:
    """An engine for the bundle's "detector" or "classifier"."""
    global _engines_process
    _engines_process = _engines_process or os.getpid()
    refuse_after_fork(_engines_process)
    return import_module(TARGETS[bundle.manifest.target]).open_engine(bundle, role, options)
