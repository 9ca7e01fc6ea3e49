"""From models to a bundle."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path

from edgeear_calibration.demo import demo_picture
from edgeear_calibration.ranges import Ranges
from edgeear_export.compiler import Compiler, compile_in_turn
from edgeear_export.export_options import ExportOptions
from edgeear_export.gate.agreement import Agreement
from edgeear_export.gate.evidence import Evidence
from edgeear_export.report.page import render_report, report_path
from edgeear_export.source_model import Model, in_order, source_pipeline
from edgeear_export.targets import compiled_pipeline, load_target
from edgeear_export.writer import check_destination, write_bundle
from edgeear_runtime import __version__
from edgeear_runtime.bundle import Bundle, record
from edgeear_runtime.bundle.manifest import Manifest
from edgeear_runtime.files import write_atomically
from edgeear_runtime.stages import Stage

_LIBRARIES = ("torch", "onnx", "onnxsim", "onnxruntime", "openvino", "nncf")
_DEFAULTS = ExportOptions()


@dataclass(frozen=True)
class Exported:
    """What an export made.

    Attributes:
        bundle: As it was written.
        report: The HTML page beside it.
        agreement: The gate's figures; print it for a summary.
        ranges: By stage, the calibration of those in INT8.
    """

    bundle: Bundle
    report: Path
    agreement: Agreement
    ranges: Mapping[str, Ranges]


def export(
    detector: Model,
    classifier: Model | None,
    output: str | os.PathLike[str],
    options: ExportOptions = _DEFAULTS,
) -> Exported:
    """Compile the models, check that they still give the same answers, and write the bundle.

    Args:
        detector: With its finder, if it has one.
        classifier: None leaves that stage out.
        output: The bundle's folder.
        options: The target, the precision and the gate's settings.
    """
    return export_stages([detector, classifier], output, options)


def export_stages(
    models: Sequence[Model | None],
    output: str | os.PathLike[str],
    options: ExportOptions = _DEFAULTS,
) -> Exported:
    """`export` for any stages.

    Args:
        models: In the order in which they run.
        output: The bundle's folder.
        options: The target, the precision and the gate's settings.
    """
    folder = Path(output)
    check_destination(folder)
    report = report_path(folder)
    if options.precision != "auto":
        load_target(options.target).require(options.precision)
    evidence = Evidence(source_pipeline(*models), options)

    compilers = [Compiler(model, evidence) for model in in_order(*models)]
    attempts, verdict = compile_in_turn(compilers, evidence)

    stages = tuple(_seen_from(folder, attempt.stage) for attempt in attempts)
    versions = {"edgeear": __version__} | {name: version(name) for name in _LIBRARIES}
    gate = {
        "on": "given photos" if evidence.is_real else "demo photos",
        "passed": evidence.is_enough and not evidence.faults(verdict.agreement),
        "stand_in": load_target(options.target).stand_in(stages[0].precision),
        "max_drop": options.max_drop,
        **verdict.agreement.figures(),
    }
    manifest = Manifest(options.target, stages, {}, versions, gate)
    files = {name: content for attempt in attempts for name, content in attempt.files.items()}
    with (
        compiled_pipeline(Bundle.of(manifest, files)) as compiled,
        compiled.chain.borrow() as steps,
    ):
        files[record.FILE] = record.make_record(demo_picture(), steps)
    bundle = Bundle.of(manifest, files)

    page = render_report(folder.name, bundle, list(zip(compilers, attempts, strict=True)), verdict)
    write_bundle(bundle, folder)
    write_atomically(report, page)
    ranges = {attempt.stage.name: attempt.ranges for attempt in attempts if attempt.ranges}
    return Exported(replace(bundle, folder=folder), report, verdict.agreement, ranges)


def _seen_from(folder: Path, stage: Stage) -> Stage:
    """The stage with its weights' path relative to the bundle, which gives away no home folder."""
    if os.path.isabs(stage.weights):
        return replace(stage, weights=os.path.relpath(stage.weights, folder.resolve()))
    return stage
