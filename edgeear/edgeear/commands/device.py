"""edgeear build, verify and doctor: what runs on the device before the firmware does."""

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
@click.option("--device", metavar="NAME", help="OpenVINO's GPU or NPU.  [default: CPU]")
@options.cuda
def verify(bundle: Path | None, as_json: bool, device: str | None, cuda: str) -> None:
    """Check that this device answers as the exporting machine did."""
    loaded = Bundle.read(bundle)
    checks = loaded.verify(EngineOptions(cuda=cuda, device=device))
    passed = all(check.passed for check in checks)
    if as_json:
        show_json({"passed": passed, "checks": [asdict(check) for check in checks]})
    else:
        show_table(
            ["network", "input", "worst score change", "mean", "box change", "ran in", "result"],
            (
                [
                    check.role,
                    "{0} of {2}x{1}".format(*check.shape),
                    *map(figure, (check.worst_change, check.mean_change, check.box_change)),
                    ", ".join(f"{share:.0%} {name}" for name, share in check.work.items()) or "-",
                    "ok" if check.passed else "DRIFT",
                ]
                for check in checks
            ),
        )
    if not passed:
        raise EngineError(f"{loaded.folder}: this device's answers drift from the recorded ones")


@click.command()
@options.as_json
def doctor(as_json: bool) -> None:
    """Show this machine's devices, drivers and libraries, and what is missing."""
    from edgeear_runtime.diagnosis import diagnose

    facts = diagnose()
    found = {fact.name: fact.detail for fact in facts if fact.present}
    missing = {fact.name: fact.detail for fact in facts if not fact.present}
    if as_json:
        show_json({"found": found, "missing": missing})
        return
    width = max(len(fact.name) for fact in facts)
    for title, group in (("Found", found), ("Missing", missing)):
        click.echo(title)
        for name, detail in group.items():
            click.echo(f"  {name:<{width}}  {plain(detail)}")
