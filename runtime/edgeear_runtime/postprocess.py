"""From a detector's outputs to boxes in the frame."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from edgeear_runtime.images import Floats
from edgeear_runtime.preprocess import Box, Placement, Size

# Moving each label's boxes this far from the last one's keeps labels from suppressing each other.
_LABEL_OFFSET = 1 << 20
_NESTED = 0.8  # of the smaller box's area


class Detection(NamedTuple):
    box: Box
    score: float
    label: int
    scores: Sequence[float] = ()  # of every label, where several compete for one box


def select(
    boxes: Floats, scores: Floats, min_score: float, max_overlap: float, by_label: bool
) -> list[Detection]:
    """Keep the best box of each cluster, best first. Takes [4, cells] and [labels, cells].

    With `by_label`, boxes of different labels may overlap.
    """
    best = scores[0] if len(scores) == 1 else scores.max(0)
    # Thresholding first leaves a handful of the thousands of cells for all later steps.
    cells = np.flatnonzero(best >= min_score)
    if not cells.size:
        return []
    corners, confidences = boxes[:, cells].T.tolist(), best[cells].tolist()
    labels = scores[:, cells].argmax(0).tolist()
    apart = _LABEL_OFFSET if by_label else 0
    rectangles = [
        (x1 + label * apart, y1, x2 - x1, y2 - y1)
        for (x1, y1, x2, y2), label in zip(corners, labels, strict=True)
    ]
    compete = len(scores) > 1 and not by_label
    return [
        Detection(
            tuple(corners[i]),
            confidences[i],
            labels[i],
            scores[:, cells[i]].tolist() if compete else (),
        )
        for i in cv2.dnn.NMSBoxes(rectangles, confidences, 0.0, max_overlap)
    ]


def to_frame(box: Box, placement: Placement, frame: Size) -> Box:
    """Undo the letterbox: from the input's pixels to the frame's, and inside the frame."""
    _, size, left, top = placement
    across, down = frame[0] / size[0], frame[1] / size[1]
    x1, y1, x2, y2 = box
    return clip(
        ((x1 - left) * across, (y1 - top) * down, (x2 - left) * across, (y2 - top) * down), frame
    )


def clip(box: Box, frame: Size) -> Box:
    width, height = float(frame[0]), float(frame[1])
    x1, y1, x2, y2 = box
    return (
        min(max(x1, 0.0), width),
        min(max(y1, 0.0), height),
        min(max(x2, 0.0), width),
        min(max(y2, 0.0), height),
    )


def has_area(box: Box) -> bool:
    return box[2] > box[0] and box[3] > box[1]


def judged(box: Box, probabilities: Sequence[float]) -> Detection:
    """A box with the likeliest of several labels."""
    best = max(probabilities)
    return Detection(box, best, probabilities.index(best), probabilities)


def holds_centre(outer: Box, inner: Box, margin: float = 0.0) -> bool:
    """Is the centre of `inner` in `outer`, grown by `margin` of its sides all round?"""
    reach = 1 + 2 * margin
    across = abs(inner[0] + inner[2] - outer[0] - outer[2]) <= (outer[2] - outer[0]) * reach
    return (
        across and abs(inner[1] + inner[3] - outer[1] - outer[3]) <= (outer[3] - outer[1]) * reach
    )


def without_nested(found: Iterable[Detection]) -> list[Detection]:
    """Best first, less any that lies in a better one or holds it: a face and its whole head."""
    kept: list[Detection] = []
    for new in sorted(found, key=lambda detection: -detection.score):
        area = _area(new.box)
        if all(_shared(new.box, old.box) < _NESTED * min(area, _area(old.box)) for old in kept):
            kept.append(new)
    return kept


def _area(box: Sequence[float]) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _shared(a: Sequence[float], b: Sequence[float]) -> float:
    width, height = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return width * height if width > 0 and height > 0 else 0.0


def overlap(a: Sequence[float], b: Sequence[float]) -> float:
    """Two boxes' intersection over their union."""
    shared = _shared(a, b)
    return shared / (_area(a) + _area(b) - shared) if shared else 0.0


def pair_up(closeness: Iterable[tuple[float, int, int]]) -> dict[int, int]:
    """From (closeness, i, j) triples, map each i to one j and no j twice, closest first."""
    pairs: dict[int, int] = {}
    taken = set()
    for _, first, second in sorted(closeness, reverse=True):
        if first not in pairs and second not in taken:
            pairs[first] = second
            taken.add(second)
    return pairs
