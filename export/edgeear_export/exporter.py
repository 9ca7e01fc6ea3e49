"""From models to a bundle."""

import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from edgeear_calibration.demo import demo_picture
from edgeear_calibration.ranges import Ranges
from edgeear_export.compiler import Compiler
from edgeear_export.evidence import Evidence
from edgeear_export.gate import Agreement
from edgeear_export.models import Model, compiled_pipeline, source_pipeline
from edgeear_export.options import ExportOptions
from edgeear_export.report import render_report, report_path
from edgeear_export.targets import load_target
from edgeear_export.writer import check_destination, write_bundle
from edgeear_runtime import __version__
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.files import write_atomically
from edgeear_runtime.manifest import Manifest
from edgeear_runtime.specs import ClassifierSpec, DetectorSpec
from edgeear_runtime.verify import RECORD, record

_LIBRARIES = ("torch", "onnx", "onnxsim", "onnxruntime", "openvino", "nncf")


@dataclass(frozen=True)
class Exported:
    bundle: Bundle
    report: Path
    agreement: Agreement
    ranges: Mapping[str, Ranges]  # by role, for the networks in INT8


def export(
    detector: Model[DetectorSpec],
    classifier: Model[ClassifierSpec] | None,
    output: str | os.PathLike[str],
    options: ExportOptions = ExportOptions(),  # noqa: B008 (frozen)
) -> Exported:
    """Compile the models, check that they still give the same answers, and write the bundle."""
    folder = Path(output)
    check_destination(folder)
    report = report_path(folder)
    if options.precision != "auto":
        load_target(options.target).require(options.precision)
    evidence = Evidence(source_pipeline(detector, classifier), options)

    models: dict[str, Model[Any] | None] = {"detector": detector, "classifier": classifier}
    compilers = [Compiler(role, model, evidence) for role, model in models.items() if model]
    networks, verdict = {}, None
    for compiler in compilers:
        networks[compiler.role], verdict = compiler.compile(verdict)
    assert verdict
    specs = {role: _seen_from(folder, network.spec) for role, network in networks.items()}
    files = {name: data for network in networks.values() for name, data in network.files.items()}
    versions = {"edgeear": __version__} | {name: version(name) for name in _LIBRARIES}
    manifest = Manifest(options.target, specs["detector"], specs.get("classifier"), {}, versions)

    with compiled_pipeline(Bundle.of(manifest, files)) as compiled:
        files[RECORD] = record(compiled.detector, compiled.classifier, demo_picture())
    agreement = verdict.agreement
    passed = not agreement.faults(options.max_drop)
    on = "given photos" if evidence.is_real else "demo photos"
    figures = {"on": on, "passed": passed, "max_drop": options.max_drop, **asdict(agreement)}
    bundle = Bundle.of(replace(manifest, gate=figures), files)
    page = render_report(folder.name, bundle, compilers, verdict)
    write_bundle(bundle, folder)
    write_atomically(report, page)
    ranges = {role: network.ranges for role, network in networks.items() if network.ranges}
    return Exported(replace(bundle, folder=folder), report, agreement, ranges)


def _seen_from(folder: Path, spec: Any) -> Any:
    """The spec with its weights' path relative to the bundle, which gives away no home folder."""
    if os.path.isabs(spec.weights):
        return replace(spec, weights=os.path.relpath(spec.weights, folder.resolve()))
    return spec
