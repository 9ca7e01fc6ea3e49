"""Targets compile an ONNX graph into a bundle's files. Each is one module with these functions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Protocol, cast

from onnx import ModelProto

from edgeear_calibration.ranges import Calibration, Ranges
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import TARGETS, Engine, Network
from edgeear_runtime.errors import ExportError
from edgeear_runtime.images import Pixels
from edgeear_runtime.pipeline import Pipeline


@dataclass(frozen=True)
class Job:
    graph: ModelProto
    precision: str
    inputs: Sequence[Pixels]  # a few, which show the values that its layers meet
    calibration: Calibration | None = None  # for INT8


@dataclass(frozen=True)
class Compiled:
    files: Mapping[str, bytes]  # by suffix
    ranges: Ranges | None = None


class Target(Protocol):
    RANGES: str  # the name under which its calibration is recorded
    CALIBRATORS: tuple[str, ...]  # the first two are tried unless one is asked for
    TORCH_DEVICE: str  # where it runs, in PyTorch's word

    def require(self, precision: str) -> None:
        """Raise unless that precision can be exported on this machine."""

    def stand_in(self, precision: str) -> str | None:
        """What checks that precision here in the device's place; None if the real engine does."""

    def automatic(self) -> list[str]:
        """What `auto` chooses from."""

    def compile_graph(self, job: Job) -> Compiled: ...

    def open_engine(self, network: Network) -> Engine:
        """The nearest thing to the device's engine that runs on this machine."""

    def layer_times(self, network: Network, example: Pixels) -> dict[str, float]:
        """Each layer's milliseconds on `example`; none where only the device can tell."""

    def finish(self, bundle: Bundle) -> list[str]:
        """Do what is left once a bundle is written. Returns lines for the user to read."""


def load_target(name: str) -> Target:
    if name not in TARGETS:
        raise ExportError(f"no target {name!r}; choose from {', '.join(TARGETS)}")
    return cast(Target, import_module(f"{__name__}.{name}_target"))


def compiled_pipeline(bundle: Bundle) -> Pipeline:
    """A bundle on the nearest thing to its device's engine that runs on this machine."""
    target, stages = load_target(bundle.manifest.target), bundle.manifest.stages
    return Pipeline([(stage, target.open_engine(bundle.network(stage))) for stage in stages])
