"""Engines run one network each. The rest of the runtime sees only the protocols below."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Protocol

from edgeear_runtime.errors import BundleError, EngineError
from edgeear_runtime.images import Floats, Pixels

Shape = tuple[int, int, int, int]  # batch, height, width, 3
Outputs = Mapping[str, Floats]

PREBUILT = "engines"  # a folder in a bundle, for what `edgeear build` makes on the device
PRECISIONS = ("fp32", "fp16", "bf16", "int8")
# The module that runs each target. It is imported on first use, and has an `open_engine`.
TARGETS = {
    "openvino": "edgeear_runtime.engines.openvino_engine",
    "onnx": "edgeear_runtime.engines.onnx_engine",
    "trt": "edgeear_runtime.engines.tensorrt.loader",
}


@dataclass(frozen=True)
class EngineOptions:
    threads: int | None = None  # on a CPU; None takes every core
    build: bool = True  # may a missing TensorRT engine be built?
    cuda: str = "cuda-bindings"  # or "pycuda"
    device: str | None = None  # None is the target's usual one


class Request(Protocol):
    """The memory for one run at a time. It lives as long as its engine."""

    @property
    def batch_sizes(self) -> Sequence[int]:
        """Those that it has kernels for, largest first and ending in 1."""

    def batch_for(self, count: int) -> int:
        """How many of `count` waiting inputs its next run should take."""

    def input(self, shape: Shape) -> Pixels:
        """The request's own input tensor of that shape, for the caller to fill."""

    def run(self, shape: Shape) -> Outputs:
        """Run on what `input(shape)` holds. The next run may overwrite the outputs."""


class Engine(Protocol):
    """One copy of a network's weights, on a device."""

    @property
    def identity(self) -> str:
        """The library, the device and all else beside the network that its answers depend on."""

    def request(self) -> Request:
        """A new request. Different threads may run different requests at once."""

    def work(self, shape: Shape) -> Mapping[str, float]:
        """The share of its convolutions' arithmetic in each precision; empty if it cannot tell."""

    def close(self) -> None:
        """Free everything, its requests too."""


@dataclass(frozen=True)
class Network:
    """What an engine is made from."""

    name: str
    files: Mapping[str, bytes] = field(repr=False)  # by suffix
    fingerprint: str  # changes with the files
    outputs: tuple[str, ...]
    precision: str
    bf16_rest: bool
    input_shapes: Callable[[Sequence[int]], list[Shape]]  # for an engine's batch sizes
    check: Callable[[Request], None]  # raises unless the request gives the recorded answers
    folder: Path | None = None  # None for a network that is only in memory
    versions: Mapping[str, str] = field(default_factory=dict)  # of the libraries that wrote it

    def path(self, suffix: str) -> Path:
        return (self.folder or Path()) / f"{self.name}{suffix}"

    def file(self, suffix: str) -> bytes:
        if suffix not in self.files:
            raise BundleError(f"{self.path(suffix)}: damaged: the manifest does not list it")
        return self.files[suffix]


def run_on(request: Request, pixels: Pixels) -> dict[str, Floats]:
    """Run a ready input tensor, and return outputs that are the caller's to keep."""
    batch, height, width, channels = pixels.shape
    shape = batch, height, width, channels
    request.input(shape)[:] = pixels
    return {name: output.copy() for name, output in request.run(shape).items()}


def require_device(wanted: str | None, present: Sequence[str]) -> str:
    """The device's own name; by default the first of `present`."""
    if wanted is None:
        return present[0]
    for name in present:
        if wanted.upper() in (name, name.partition(".")[0]):
            return name
    raise EngineError(
        f"no device {wanted!r} for this bundle; those here are {', '.join(present)} "
        "(`edgeear doctor` says what is missing)"
    )


_engines_process = 0  # the process that first opened an engine


def refuse_after_fork(process: int) -> None:
    """A forked child inherits a library's locks and queues, but not its threads, and would hang."""
    if os.getpid() != process:
        raise EngineError(
            "engines do not survive fork(): load pipelines only after forking, or start "
            'processes with multiprocessing.get_context("spawn")'
        )


def open_engine(target: str, network: Network, options: EngineOptions) -> Engine:
    global _engines_process
    _engines_process = _engines_process or os.getpid()
    refuse_after_fork(_engines_process)
    return import_module(TARGETS[target]).open_engine(network, options)
