"""A self-contained HTML page about an export. It shows the user's photos, so it stays outside."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import cv2
import jinja2

from edgeear_calibration.demo import demo_frame
from edgeear_export.answers import Answer
from edgeear_export.compiler import Compiler
from edgeear_export.evidence import Verdict
from edgeear_export.gate import Difference, differences
from edgeear_export.models import compiled_pipeline
from edgeear_runtime.annotate import annotate
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.errors import BundleError
from edgeear_runtime.manifest import Manifest
from edgeear_runtime.timing import time_in_turns

_MARK = b'<meta name="generator" content="edgeear">'
_LAYERS, _PHOTOS, _PICTURE_SIDE = 8, 6, 480


@dataclass(frozen=True)
class _Shown:
    difference: Difference
    source: str  # a JPEG in base64
    compiled: str


def report_path(folder: Path) -> Path:
    """Where the report on the bundle in `folder` goes. Raises if another file is there."""
    folder = folder if folder.name not in ("", "..") else folder.resolve()
    path = folder.with_name(f"{folder.name}.report.html")
    if path.exists() and not (path.is_file() and _MARK in path.read_bytes()):
        raise BundleError(f"{path}: is not a report of edgeear's, and the export would replace it")
    return path


def render_report(
    name: str, bundle: Bundle, compilers: Sequence[Compiler], verdict: Verdict
) -> bytes:
    manifest, evidence = bundle.manifest, compilers[0].evidence
    agreement, answers = verdict
    found = differences(evidence.reference, answers, manifest.detector, manifest.classifier)
    worst = sorted((d for d in found if d.size), key=lambda d: -d.size)[:_PHOTOS]
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("edgeear_export", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    page = environment.get_template("report.html").render(
        name=name,
        manifest=manifest,
        agreement=agreement,
        faults=agreement.faults(evidence.options.max_drop),
        speed=_speed(bundle, compilers[0]),
        networks=[_network(bundle, compiler) for compiler in compilers],
        worst=[
            _Shown(d, _picture(d.source, manifest), _picture(d.compiled, manifest)) for d in worst
        ],
    )
    return page.encode(errors="backslashreplace")


def _speed(bundle: Bundle, compiler: Compiler) -> tuple[float, float] | None:
    """Milliseconds for the source models and the bundle; None where this is not its hardware."""
    if bundle.manifest.target == "trt":
        return None
    frame, source = demo_frame(1280, 720), compiler.evidence.source
    with compiled_pipeline(bundle) as compiled:
        times = time_in_turns([lambda: source(frame), lambda: compiled(frame)], 0.45)
    return median(times[0]), median(times[1])


def _network(bundle: Bundle, compiler: Compiler) -> dict[str, Any]:
    role, spec = compiler.role, bundle.manifest.specs[compiler.role]
    times = compiler.target.layer_times(bundle, role, compiler.examples[0])
    return {
        "role": role,
        "spec": spec,
        "source_mb": compiler.graph.ByteSize() / 1e6,
        "mb": sum(len(data) for name, data in bundle.files.items() if name.startswith(role)) / 1e6,
        "slowest": sorted(times.items(), key=lambda item: -item[1])[:_LAYERS],
        "total_ms": sum(times.values()),
        "sensitive": list(compiler.sensitivity.items())[:_LAYERS]
        if spec.precision == "int8"
        else [],
        "in_float": compiler.kept_in_float,
    }


def _picture(answer: Answer, manifest: Manifest) -> str:
    frame = answer.photo.read()
    scale = _PICTURE_SIDE / max(frame.shape)
    small = cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    image = annotate(small, answer.as_ears(manifest, scale))  # type: ignore[arg-type]
    return base64.b64encode(cv2.imencode(".jpg", image)[1].tobytes()).decode()
