"""edgeear build and edgeear verify: what runs on the device before the firmware does."""

from dataclasses import asdict
from importlib import import_module
from pathlib import Path

import click

from edgeear.commands import options
from edgeear.commands.output import figure, plain, show_json, show_table
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import TARGETS, EngineOptions
from edgeear_runtime.errors import EngineError


@click.command()
@click.argument("bundle", type=options.PATH)
@click.option(
    "--workspace", type=click.IntRange(1), default=1024, help="The builder's scratch memory, in MB."
)
@options.cuda
def build(bundle: Path, workspace: int, cuda: str) -> None:
    """Build a TensorRT bundle's engines for this GPU, and verify them."""
    from edgeear_runtime.engines.tensorrt.builder import BuildOptions

    loaded = Bundle.read(bundle)
    target = loaded.manifest.target
    if (prebuild := getattr(import_module(TARGETS[target]), "prebuild", None)) is None:
        raise EngineError(f"{bundle}: is for {target}, which runs with nothing to build")
    for stage in loaded.manifest.stages:
        path = prebuild(loaded.network(stage), BuildOptions(workspace), cuda)
        click.echo(f"Built and verified {plain(path)}")


@click.command()
@click.argument("bundle", type=options.PATH, required=False)
@options.as_json
@options.cuda
def verify(bundle: Path | None, as_json: bool, cuda: str) -> None:
    """Check that this device answers as the exporting machine did."""
    loaded = Bundle.read(bundle)
    checks = loaded.verify(EngineOptions(cuda=cuda))
    passed = all(check.passed for check in checks)
    if as_json:
        show_json({"passed": passed, "checks": [asdict(check) for check in checks]})
    else:
        show_table(
            ["network", "input", "worst score change", "mean", "box change", "result"],
            (
                [
                    check.role,
                    "{0} of {2}x{1}".format(*check.shape),
                    *map(figure, (check.worst_change, check.mean_change, check.box_change)),
                    "ok" if check.passed else "DRIFT",
                ]
                for check in checks
            ),
        )
    if not passed:
        raise EngineError(f"{loaded.folder}: this device's answers drift from the recorded ones")
