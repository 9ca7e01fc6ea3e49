"""Does this device answer as the exporting machine did?

A bundle records one small picture, never the user's, and each network's answers to it at every
input shape. Inputs are tiled from the picture, with no resizing, so they are the same everywhere.
"""

from __future__ import annotations

import io
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine, EngineOptions, Shape, open_engine, run_on
from edgeear_runtime.errors import EngineError
from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import overlap
from edgeear_runtime.specs import DetectorSpec
from edgeear_runtime.stages import ClassifierStage, DetectorStage

RECORD = "answers.npz"
_CROPS = 16
_CELLS = 16  # the best cells of a shape, whose boxes are compared too
# The largest change in one score, the mean change in the scores that matter, and the mean loss of
# overlap. Two right INT8 engines round differently, and that grows from layer to layer.
_LIMITS = {
    "fp32": (0.01, 0.005, 0.01),
    "fp16": (0.05, 0.02, 0.03),
    "bf16": (0.15, 0.04, 0.06),
    "int8": (0.25, 0.06, 0.10),
}


@dataclass(frozen=True)
class Check:
    role: str
    shape: Shape
    worst_change: float
    mean_change: float
    box_change: float  # 1 less the mean overlap; 0 for a classifier
    passed: bool


def record(detector: DetectorStage, classifier: ClassifierStage | None, picture: Pixels) -> bytes:
    """The content of RECORD for a BGR `picture`."""
    arrays: dict[str, np.ndarray] = {"picture": picture}
    for shape in detector.spec.input_shapes():
        boxes, scores = run_on(detector.engine, _frame(picture, shape))
        best, key = scores[0].max(0), _key(shape)
        cells = np.argsort(-best, kind="stable")[:_CELLS]
        arrays[f"{key}-scores"] = best.astype(np.float16)
        arrays[f"{key}-cells"], arrays[f"{key}-boxes"] = cells, boxes[0].T[cells]
        arrays[f"{key}-labels"] = scores[0].T[cells]
    if classifier:
        crops = _crops(picture, classifier.spec.input_shapes([_CROPS])[0])
        answers = [run_on(classifier.engine, crop[None])[0] for crop in crops]
        arrays["classifier"] = np.concatenate(answers)
    np.savez_compressed(content := io.BytesIO(), **arrays)  # type: ignore[arg-type]
    return content.getvalue()


def verify(bundle: Bundle, options: EngineOptions) -> list[Check]:
    """Replay the record on this device, at every input shape."""
    checks = []
    for role in bundle.manifest.specs:
        with closing(open_engine(bundle, role, options)) as engine:
            checks += check_engine(bundle, role, engine)
    return checks


def require_verified(bundle: Bundle, role: str, engine: Engine) -> None:
    for check in check_engine(bundle, role, engine):
        if not check.passed:
            raise EngineError(
                f"{bundle.path(RECORD)}: the {role} does not answer here as it did when exported: "
                f"scores moved by up to {check.worst_change:.3f} and boxes by "
                f"{check.box_change:.3f}; export it in a higher precision"
            )


def check_engine(bundle: Bundle, role: str, engine: Engine) -> list[Check]:
    spec = bundle.manifest.specs[role]
    with np.load(io.BytesIO(bundle.file(RECORD))) as file:
        recorded = dict(file)
    compare = _compare_detector if isinstance(spec, DetectorSpec) else _compare_classifier
    checks = []
    for shape in spec.input_shapes(engine.batch_sizes):
        changes = compare(recorded, engine, shape)
        # Written so that NaN fails.
        passed = all(c <= limit for c, limit in zip(changes, _LIMITS[spec.precision], strict=True))
        checks.append(Check(role, shape, *changes, passed))
    return checks


def _compare_detector(
    recorded: Mapping[str, np.ndarray], engine: Engine, shape: Shape
) -> tuple[float, float, float]:
    boxes, scores = run_on(engine, _frame(recorded["picture"], shape))
    key = _key(shape)
    if f"{key}-scores" not in recorded or len(recorded[f"{key}-scores"]) != scores.shape[2]:
        return np.inf, np.inf, np.inf
    cells = recorded[f"{key}-cells"]
    worst = np.abs(scores[0].max(0) - recorded[f"{key}-scores"]).max()
    mean = np.abs(scores[0].T[cells] - recorded[f"{key}-labels"]).max(1).mean()
    overlaps = list(map(overlap, boxes[0].T[cells].tolist(), recorded[f"{key}-boxes"].tolist()))
    return float(worst), float(mean), 1 - float(np.mean(overlaps))


def _compare_classifier(
    recorded: Mapping[str, np.ndarray], engine: Engine, shape: Shape
) -> tuple[float, float, float]:
    crops = _crops(recorded["picture"], (_CROPS, *shape[1:]))
    changes = []
    for start in range(0, _CROPS, shape[0]):
        rows = np.arange(start, start + shape[0]) % _CROPS
        changes.append(np.abs(run_on(engine, crops[rows])[0] - recorded["classifier"][rows]).max(1))
    return float(np.max(changes)), float(np.mean(changes)), 0.0


def _key(shape: Shape) -> str:
    return f"{shape[2]}x{shape[1]}"


def _frame(picture: Pixels, shape: Shape, top: int = 0, left: int = 0) -> Pixels:
    rows = picture.take(np.arange(top, top + shape[1]), 0, mode="wrap")
    return rows.take(np.arange(left, left + shape[2]), 1, mode="wrap")[None]


def _crops(picture: Pixels, shape: Shape) -> Pixels:
    return np.concatenate([_frame(picture, shape, 7 * i, 13 * i) for i in range(shape[0])])
