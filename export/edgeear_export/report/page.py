"""A self-contained HTML page about an export. It shows the user's photos, so it stays outside."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import cv2
import jinja2

from edgeear_calibration.demo import demo_frame
from edgeear_export.compiler import Attempt, Compiler
from edgeear_export.gate.evidence import Evidence, Verdict
from edgeear_export.gate.tally import Tally
from edgeear_export.report.speed import time_if_quiet
from edgeear_export.scoring.answers import Answer, Topics
from edgeear_export.targets import compiled_pipeline
from edgeear_runtime.annotate import annotate
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.errors import BundleError
from edgeear_runtime.results import Ear, Person

Found = TypeVar("Found", Person, Ear)

_MARK = b'<meta name="generator" content="edgeear">'
_LAYERS, _PHOTOS, _PICTURE_SIDE = 8, 6, 480


@dataclass(frozen=True)
class _Shown:
    name: str
    difference: Tally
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
    name: str, bundle: Bundle, stages: Sequence[tuple[Compiler, Attempt]], verdict: Verdict
) -> bytes:
    evidence, target = stages[0][0].evidence, stages[0][0].target
    stand_in = target.stand_in(bundle.manifest.stages[0].precision)
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("edgeear_export", "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    page = environment.get_template("report.html").render(
        name=name,
        manifest=bundle.manifest,
        agreement=verdict.agreement,
        faults=evidence.faults(verdict.agreement),
        stand_in=stand_in,
        speed=None if stand_in else _speed(bundle, evidence),
        networks=[_network(bundle, *stage) for stage in stages],
        worst=_worst(evidence, verdict),
    )
    return page.encode(errors="backslashreplace")


def _speed(bundle: Bundle, evidence: Evidence) -> list[float] | None:
    """Milliseconds for the source models and for the bundle."""
    frame = demo_frame(1280, 720)
    with compiled_pipeline(bundle) as compiled:
        return time_if_quiet([lambda: evidence.source(frame), lambda: compiled(frame)])


def _network(bundle: Bundle, compiler: Compiler, attempt: Attempt) -> dict[str, Any]:
    times = compiler.target.layer_times(bundle.network(attempt.stage), compiler.examples[0])
    return {
        "stage": attempt.stage,
        "source_mb": compiler.graph.ByteSize() / 1e6,
        "mb": sum(map(len, attempt.files.values())) / 1e6,
        "slowest": sorted(times.items(), key=lambda item: -item[1])[:_LAYERS],
        "total_ms": sum(times.values()),
        "sensitive": list(compiler.sensitivity.items())[:_LAYERS] if attempt.ranges else [],
        "in_float": attempt.in_float,
    }


def _worst(evidence: Evidence, verdict: Verdict) -> list[_Shown]:
    by_topic = [evidence.tallies(name, verdict.answers) for name in verdict.agreement.topics]
    totals = [sum(own, Tally()) for own in zip(*by_topic, strict=True)]
    sizes = [total.changed + total.past_margin + total.noise for total in totals]
    shown = []
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index])[:_PHOTOS]:
        if sizes[index]:
            answers = evidence.reference[index], verdict.answers[index]
            pictures = (_picture(answer, evidence.topics) for answer in answers)
            shown.append(_Shown(answers[0].photo.path.name, totals[index], *pictures))
    return shown


def _picture(answer: Answer, topics: Topics) -> str:
    frame = answer.photo.read()
    scale = _PICTURE_SIDE / max(frame.shape)
    size = [max(round(side * scale), 1) for side in frame.shape[1::-1]]
    small = cv2.resize(frame, size, interpolation=cv2.INTER_AREA)
    people, ears = answer.results(topics)
    image = annotate(small, _scaled(people, scale), _scaled(ears, scale))  # type: ignore[arg-type]
    return base64.b64encode(cv2.imencode(".jpg", image)[1].tobytes()).decode()


def _scaled(found: Sequence[Found], scale: float) -> list[Found]:
    return [replace(each, box=tuple(side * scale for side in each.box)) for each in found]  # type: ignore[arg-type]
