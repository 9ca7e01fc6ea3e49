"""edgeear build and edgeear verify: what runs on the device before the firmware does."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from edgeear.commands import options
from edgeear.commands.output import figure, plain, show_json, show_table
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import EngineOptions
from edgeear_runtime.errors import EngineError

if TYPE_CHECKING:
    from edgeear_runtime.tensorrt.builder import BuildOptions


@click.command()
@click.argument("bundle", type=options.PATH)
@click.option(
    "--workspace", type=click.IntRange(1), default=1024, help="The builder's scratch memory, in MB."
)
@options.cuda
def build(bundle: Path, workspace: int, cuda: str) -> None:
    """Build a TensorRT bundle's engines for this GPU, and verify them."""
    from edgeear_runtime.tensorrt.builder import BuildOptions

    build_and_show(Bundle.read(bundle), BuildOptions(workspace), cuda)


def build_and_show(bundle: Bundle, choices: "BuildOptions", cuda: str = EngineOptions.cuda) -> None:
    from edgeear_runtime.tensorrt.loader import build_bundle

    for path in build_bundle(bundle, choices, cuda):
        click.echo(f"Built and verified {plain(path)}")


@click.command()
@click.argument("bundle", type=options.PATH, required=False)
@options.as_json
@options.cuda
def verify(bundle: Path | None, as_json: bool, cuda: str) -> None:
    """Check that this device answers as the exporting machine did."""
    from edgeear_runtime.verify import verify

    loaded = Bundle.read(bundle)
    checks = verify(loaded, EngineOptions(cuda=cuda))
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
