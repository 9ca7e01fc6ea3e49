"""Options that several subcommands take."""

import math
from pathlib import Path
from typing import Any

import click

from edgeear_runtime.engines import EngineOptions
from edgeear_runtime.engines.tensorrt.cuda import LIBRARIES


class FiniteRange(click.FloatRange):
    """click's own lets "nan" through, and "inf" where there is no upper bound."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


PATH = click.Path(path_type=Path)
SHARE = FiniteRange(0, 1)
POSITIVE = FiniteRange(0, min_open=True)

engine = click.option(
    "--engine", type=PATH, metavar="BUNDLE", help="The bundle to run.  [default: the shipped one]"
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")
threads = click.option(
    "--threads", type=click.IntRange(1), help="CPU threads for inference.  [default: every core]"
)
finder = click.option(
    "--finder",
    default="auto",
    metavar="MODEL",
    callback=lambda context, parameter, name: None if name == "none" else name,
    help="Run the detector only on the heads that this finds; or none. "
    "With auto, only open-detector gets one.",
)
device = click.option(
    "--device", metavar="NAME", help="OpenVINO's CPU, GPU or NPU.  [default: the CPU]"
)
trust = click.option("--trust", is_flag=True, help="Let code in a model's file run.")
cuda = click.option(
    "--cuda",
    type=click.Choice(list(LIBRARIES)),
    default=EngineOptions.cuda,
    help="The library that drives CUDA, for TensorRT bundles.",
)
