"""Options that several subcommands take."""

from pathlib import Path

import click

from edgeear_runtime.engines import EngineOptions
from edgeear_runtime.engines.tensorrt.cuda import LIBRARIES

PATH = click.Path(path_type=Path)
SHARE = click.FloatRange(0, 1)
POSITIVE = click.FloatRange(0, min_open=True)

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
trust = click.option("--trust", is_flag=True, help="Let code in a model's file run.")
cuda = click.option(
    "--cuda",
    type=click.Choice(list(LIBRARIES)),
    default=EngineOptions.cuda,
    help="The library that drives CUDA, for TensorRT bundles.",
)
