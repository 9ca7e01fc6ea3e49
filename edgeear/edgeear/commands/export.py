"""edgeear export"""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from edgeear.catalog import DEFAULT_CLASSIFIER, DEFAULT_DETECTOR, DEFAULT_WINDOW
from edgeear.commands import options
from edgeear.commands.output import plain
from edgeear_runtime.engines import PRECISIONS, TARGETS
from edgeear_runtime.preprocess import MAX_SIDE, Size, round_up, shapes_for

if TYPE_CHECKING:
    from edgeear_export import Exported


def _sides(context: object, parameter: object, text: str | None) -> list[int]:
    match = re.fullmatch(r"(\d+)(?:[xX](\d+))?", text or "")
    sides = [int(side) for side in match.groups() if side] if match else []
    if text is not None and not (sides and all(0 < side <= MAX_SIDE for side in sides)):
        raise click.BadParameter(f"{text!r} is not N or WxH, with sides from 1 to {MAX_SIDE}")
    return sides


def _shapes(context: object, parameter: object, text: str | None) -> tuple[Size, ...]:
    sides = [round_up(side) for side in _sides(context, parameter, text)]
    if len(sides) == 1:
        return shapes_for(sides[0])
    return ((sides[0], sides[1]),) if sides else ()


def _labels(context: object, parameter: object, text: str | None) -> list[str]:
    """Names parted by commas, or a text file with one on each line."""
    names = (text or "").split(",")
    if text and os.path.isfile(text):
        try:
            names = Path(text).read_text("utf-8-sig").splitlines()
        except UnicodeError as error:
            raise click.BadParameter(f"{text} is not UTF-8 text") from error
    return [name.strip() for name in names if name.strip()]


def _numbers(context: object, parameter: object, text: str | None) -> list[float]:
    return [click.FLOAT(number) for number in text.split(",")] if text else []


@click.command()
@click.option("--target", type=click.Choice(list(TARGETS)), default="openvino")
@click.option("--precision", type=click.Choice(["auto", *PRECISIONS]), default="auto")
@options.finder
@click.option("--detector", default=DEFAULT_DETECTOR, metavar="MODEL", help="A name or a file.")
@click.option(
    "--classifier", default=DEFAULT_CLASSIFIER, metavar="MODEL", help="A name, a file or none."
)
@click.option(
    "--calibration",
    type=options.PATH,
    multiple=True,
    metavar="DATA",
    help="Photos like the device's: half calibrate INT8, and half judge the result.",
)
@click.option(
    "--calibrator",
    type=click.Choice(["minmax", "mean", "percentile", "entropy"]),
    help="How INT8 ranges are chosen.  [default: the one that measures best]",
)
@click.option(
    "--size",
    "shapes",
    callback=_shapes,
    metavar="N|WxH",
    help="The long side at which a frame is seen, or its one shape.  [default: 640]",
)
@click.option(
    "--window",
    type=click.IntRange(32, MAX_SIDE),
    default=DEFAULT_WINDOW,
    help="Behind a finder, the side at which a detector of no fixed size sees each head.",
)
@click.option(
    "--keep",
    callback=_labels,
    metavar="LABEL,...",
    help="A foreign detector's classes to keep, by name or number.",
)
@click.option(
    "--detector-pixels",
    type=click.Choice(["rgb-1", "rgb-255", "bgr-1", "bgr-255"]),
    help="What a foreign detector reads.  [default: what its graph shows, or rgb-1]",
)
@click.option("--detector-labels", callback=_labels, help="Class names in order: A,B or a file.")
@click.option("--classifier-labels", callback=_labels, help="The same, for the classifier.")
@click.option("--classifier-size", callback=_sides, metavar="N|WxH", help="A foreign one's input.")
@click.option(
    "--classifier-mean", callback=_numbers, metavar="R,G,B", help="Of pixels from 0 to 1."
)
@click.option("--classifier-std", callback=_numbers, metavar="R,G,B", help="Of pixels from 0 to 1.")
@click.option("--classifier-bgr", is_flag=True, help="It reads BGR, and mean and std are B,G,R.")
@click.option(
    "--classifier-context",
    type=click.FloatRange(0, 10, min_open=True),
    help="A crop's height in ear lengths.  [default: the model's own, or 1.2]",
)
@options.trust
@click.option("--max-drop", type=options.SHARE, default=0.01, help="The gate's tolerance.")
@click.option("--no-gate", is_flag=True, help="Write the bundle even if its answers differ.")
@click.option("-o", "--output", type=options.PATH, default="bundle", metavar="BUNDLE")
def export(
    target: str,
    precision: str,
    finder: str | None,
    detector: str,
    classifier: str,
    calibration: tuple[Path, ...],
    calibrator: str | None,
    shapes: tuple[Size, ...],
    window: int,
    keep: list[str],
    detector_pixels: str | None,
    detector_labels: list[str],
    classifier_size: list[int],
    trust: bool,
    max_drop: float,
    no_gate: bool,
    output: Path,
    **stated: Any,
) -> None:
    """Compile a finder, a detector and a classifier into a bundle."""
    import edgeear_export
    from edgeear.models import load_classifier, load_detector
    from edgeear_export.targets import load_target

    first = load_detector(
        detector,
        finder=finder,
        labels=detector_labels,
        shapes=shapes,
        window=round_up(window),
        keep=keep,
        pixels=detector_pixels,
        trust=trust,
    )
    facts = {name.removeprefix("classifier_"): value for name, value in stated.items()}
    facts["size"] = (classifier_size[0], classifier_size[-1]) if classifier_size else None
    second = None if classifier == "none" else load_classifier(classifier, trust=trust, **facts)
    choices = edgeear_export.ExportOptions(
        target, precision, calibration, calibrator, max_drop, gate=not no_gate
    )
    exported = edgeear_export.export(first, second, output, choices)
    _summarise(exported, output, bool(calibration))
    for line in load_target(target).finish(exported.bundle):
        click.echo(plain(line))


def _summarise(exported: "Exported", output: Path, on_real_photos: bool) -> None:
    manifest = exported.bundle.manifest
    click.echo(f"Wrote {plain(output)} for {manifest.target}")
    for stage in manifest.stages:
        what = f"{stage.model} in {stage.precision}"
        click.echo(plain(f"  {stage.name}: {what}; terms of use: {stage.terms}"))
    click.echo(str(exported.agreement))
    click.echo(f"Report: {plain(exported.report)}")
    if not manifest.gate["passed"]:
        click.echo("That fails the gate, which --no-gate turned off.")
    if not on_real_photos:
        click.echo(
            "Those are copies of two demo photos, which proves little: "
            "pass --calibration to judge by your own."
        )
