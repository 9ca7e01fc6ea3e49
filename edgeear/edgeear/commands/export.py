"""edgeear export"""

import os
import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from edgeear.catalog import DEFAULT_CLASSIFIER, DEFAULT_DETECTOR
from edgeear.commands import options
from edgeear.commands.output import plain
from edgeear_runtime.engines import TARGETS
from edgeear_runtime.errors import EngineError
from edgeear_runtime.preprocess import SIDE_STEP, Size, shapes_for
from edgeear_runtime.specs import MAX_SIDE, PRECISIONS

if TYPE_CHECKING:
    from edgeear_export import Exported


def _sides(context: object, parameter: object, text: str | None) -> list[int]:
    match = re.fullmatch(r"(\d+)(?:[xX](\d+))?", text or "")
    sides = [int(side) for side in match.groups() if side] if match else []
    if text is not None and not (sides and all(0 < side <= MAX_SIDE for side in sides)):
        raise click.BadParameter(f"{text!r} is not N or WxH, with sides from 1 to {MAX_SIDE}")
    return sides


def _shapes(context: object, parameter: object, text: str | None) -> tuple[Size, ...]:
    sides = [-(-side // SIDE_STEP) * SIDE_STEP for side in _sides(context, parameter, text)]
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
    help="The detector's long side, or its one shape; rounded up to 32.  [default: 640]",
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
    detector: str,
    classifier: str,
    calibration: tuple[Path, ...],
    calibrator: str | None,
    shapes: tuple[Size, ...],
    detector_labels: list[str],
    classifier_size: list[int],
    trust: bool,
    max_drop: float,
    no_gate: bool,
    output: Path,
    **stated: Any,
) -> None:
    """Compile a detector and a classifier into a bundle."""
    import edgeear_export
    from edgeear.models import load_classifier, load_detector

    first = load_detector(detector, labels=detector_labels, shapes=shapes, trust=trust)
    facts = {name.removeprefix("classifier_"): value for name, value in stated.items()}
    facts["size"] = (classifier_size[0], classifier_size[-1]) if classifier_size else None
    second = None if classifier == "none" else load_classifier(classifier, trust=trust, **facts)
    choices = edgeear_export.ExportOptions(
        target, precision, calibration, calibrator, max_drop, gate=not no_gate
    )
    exported = edgeear_export.export(first, second, output, choices)
    _summarise(exported, output, bool(calibration))
    if target == "trt":
        _build_if_possible(exported, output)


def _summarise(exported: "Exported", output: Path, on_real_photos: bool) -> None:
    manifest, agreed = exported.bundle.manifest, exported.agreement
    click.echo(f"Wrote {plain(output)} for {manifest.target}")
    for role, spec in manifest.specs.items():
        click.echo(plain(f"  {role}: {spec.name} in {spec.precision}; terms of use: {spec.terms}"))
    click.echo(
        f"Against the source models, on {agreed.ears} ears in {agreed.photos} photos: "
        f"{agreed.lost} lost, {agreed.added} added, {agreed.gender_flips} genders flipped, "
        f"box overlap {agreed.overlap:.3f}, score shift {agreed.score_shift:+.3f}"
    )
    click.echo(f"Report: {plain(exported.report)}")
    if not manifest.gate["passed"]:
        click.echo("That fails the gate, which --no-gate turned off.")
    if not on_real_photos:
        click.echo(
            "Those are copies of two demo photos, which proves little: "
            "pass --calibration to judge by your own."
        )


def _build_if_possible(exported: "Exported", output: Path) -> None:
    from edgeear.commands.device import build_and_show
    from edgeear_runtime.tensorrt import system
    from edgeear_runtime.tensorrt.builder import BuildOptions

    try:
        system.find_gpu()
        system.import_tensorrt()
    except EngineError:
        command = plain(f"edgeear build {shlex.quote(str(output))}")
        click.echo(f"No GPU with TensorRT here. Copy the bundle to the device, and run: {command}")
    else:
        build_and_show(exported.bundle, BuildOptions())
