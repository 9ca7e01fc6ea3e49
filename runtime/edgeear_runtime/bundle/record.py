"""Does this device answer as the exporting machine did?

A bundle records one small picture, never the user's, and each network's answers to it at every
input shape. Inputs are tiled from the picture, with no resizing, so they are the same everywhere.
"""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from edgeear_runtime.bundle.migrations import migrate_record
from edgeear_runtime.engines import Request, Shape, run_on
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.postprocess import overlap
from edgeear_runtime.stages import Stage

FILE = "answers.npz"
_SAMPLES = 16  # for a stage that takes batches; any other has one for each shape
_CELLS = 16  # the best cells of a sample, for which every label and the box are compared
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
    role: str  # the stage's name
    shape: Shape
    worst_change: float
    mean_change: float
    box_change: float  # 1 less the mean overlap; 0 for a stage without boxes
    passed: bool
    precision: str  # that the bundle names
    work: Mapping[str, float] = field(default_factory=dict)  # as `Engine.work` gives it


def make_record(picture: Pixels, stages: Iterable[tuple[Stage, Request]]) -> bytes:
    """The content of FILE for a BGR `picture`."""
    arrays: dict[str, np.ndarray] = {"picture": picture}
    for stage, request in stages:
        for shape in stage.input_shapes():
            outputs = _answer(stage, request, picture, shape)
            boxes = outputs.pop("boxes", None)
            for name, scores in outputs.items():
                key, best = f"{stage.name}/{_size(shape)}/{name}", scores.max(1)
                cells = np.argsort(-best, kind="stable")[:, :_CELLS]
                arrays[f"{key}/best"], arrays[f"{key}/cells"] = best.astype(np.float16), cells
                arrays[f"{key}/labels"] = _at(scores, cells)
                if name == "scores" and boxes is not None:
                    arrays[f"{key}/boxes"] = _at(boxes, cells)
    np.savez_compressed(content := io.BytesIO(), **arrays)  # type: ignore[arg-type]
    return content.getvalue()


def replay(record: bytes, stage: Stage, request: Request) -> list[Check]:
    """One check for each input shape and batch size."""
    with np.load(io.BytesIO(record)) as file:
        recorded = migrate_record(dict(file), _size(stage.input_shapes()[0]))
    checks = []
    for shape in stage.input_shapes(request.batch_sizes):
        outputs = _answer(stage, request, recorded["picture"], shape)
        changes = _changes(outputs, recorded, f"{stage.name}/{_size(shape)}")
        # Written so that NaN fails.
        passed = all(c <= limit for c, limit in zip(changes, _LIMITS[stage.precision], strict=True))
        worst, mean, box = changes
        checks.append(Check(stage.name, shape, worst, mean, box, passed, stage.precision))
    return checks


def tile(picture: Pixels, shape: Shape, first: int = 0) -> Pixels:
    """An input of that shape. Each sample starts at its own place in the picture, and wraps."""
    batch, height, width, _ = shape
    samples = [number % _SAMPLES for number in range(first, first + batch)]
    return np.stack(
        [
            picture.take(np.arange(height) + 7 * sample, 0, mode="wrap").take(
                np.arange(width) + 13 * sample, 1, mode="wrap"
            )
            for sample in samples
        ]
    )


def _answer(stage: Stage, request: Request, picture: Pixels, shape: Shape) -> dict[str, Floats]:
    """Each output for all samples, as [samples, channels, cells]."""
    count = _SAMPLES if stage.max_batch > 1 else 1
    runs = [run_on(request, tile(picture, shape, first)) for first in range(0, count, shape[0])]
    # A larger batch repeats the samples, and its far end is where a wrong buffer size would show.
    first = max(shape[0] // count - 1, 0) * count
    return {
        name: np.atleast_3d(np.concatenate([run[name] for run in runs])[first : first + count])
        for name in stage.outputs
    }


def _changes(
    outputs: Mapping[str, Floats], recorded: Mapping[str, np.ndarray], prefix: str
) -> list[float]:
    """The three figures of `_LIMITS`, each for the output that changed most."""
    changes = []
    for name in outputs.keys() - {"boxes"}:
        key, scores = f"{prefix}/{name}", outputs[name]
        if f"{key}/best" not in recorded or recorded[f"{key}/best"].shape != scores[:, 0].shape:
            return [np.inf] * 3
        cells, box_change = recorded[f"{key}/cells"], 0.0
        at_best = np.abs(_at(scores, cells) - recorded[f"{key}/labels"]).max(2)
        anywhere = np.abs(scores.max(1) - recorded[f"{key}/best"])
        if f"{key}/boxes" in recorded:
            now, then = _at(outputs["boxes"], cells), recorded[f"{key}/boxes"]
            box_change = 1 - float(
                np.mean([*map(overlap, now.reshape(-1, 4).tolist(), then.reshape(-1, 4).tolist())])
            )
        changes.append((np.maximum(anywhere.max(), at_best.max()), at_best.mean(), box_change))
    return np.max(changes, 0).tolist()


def _at(output: Floats, cells: np.ndarray) -> Floats:
    """From [samples, channels, cells] to [samples, chosen cells, channels]."""
    return np.take_along_axis(output.transpose(0, 2, 1), cells[..., None], 1)


def _size(shape: Shape) -> str:
    return f"{shape[2]}x{shape[1]}"
