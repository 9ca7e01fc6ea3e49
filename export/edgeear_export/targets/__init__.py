"""Targets compile an ONNX graph into a bundle's files. Each is one module with these functions."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Protocol, cast

from onnx import ModelProto

from edgeear_calibration.ranges import Calibration, Ranges
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import TARGETS, Engine
from edgeear_runtime.errors import ExportError
from edgeear_runtime.images import Pixels


@dataclass(frozen=True)
class Job:
    graph: ModelProto
    precision: str
    example: Pixels  # any one input
    calibration: Calibration | None = None  # for INT8
    keep_fp32: tuple[str, ...] = ()  # layers that overflow in FP16


@dataclass(frozen=True)
class Compiled:
    files: Mapping[str, bytes]  # by suffix
    ranges: Ranges | None = None


class Target(Protocol):
    RANGES: str  # the name under which its calibration is recorded
    CALIBRATORS: tuple[str, ...]  # the first two are tried unless one is asked for

    def require(self, precision: str) -> None:
        """Raise unless that precision can be exported on this machine."""

    def automatic(self) -> list[str]:
        """What `auto` chooses from."""

    def compile_graph(self, job: Job) -> Compiled: ...

    def open_engine(self, bundle: Bundle, role: str) -> Engine:
        """The nearest thing to the device's engine that runs on this machine."""

    def layer_times(self, bundle: Bundle, role: str, example: Pixels) -> dict[str, float]:
        """Each layer's milliseconds on `example`; none where only the device can tell."""


def load_target(name: str) -> Target:
    if name not in TARGETS:
        raise ExportError(f"no target {name!r}; choose from {', '.join(TARGETS)}")
    return cast(Target, import_module(f"{__name__}.{name}"))
