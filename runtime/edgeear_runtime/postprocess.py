"""From a detector's outputs to boxes in the frame."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from edgeear_runtime.images import Floats
from edgeear_runtime.preprocess import Box, Placement, Size
from edgeear_runtime.specs import MAX_SIDE, DetectorSpec

# Moving each label's boxes this far from the last one's keeps labels from suppressing each other.
_LABEL_OFFSET = 4 * MAX_SIDE


class Detection(NamedTuple):
    box: Box
    score: float
    label: int
    scores: Sequence[float] = ()  # of every label, where several compete for one box


def select(boxes: Floats, scores: Floats, spec: DetectorSpec) -> list[Detection]:
    """Keep the best box of each cluster, best first. Takes [4, cells] and [labels, cells]."""
    best = scores[0] if len(scores) == 1 else scores.max(0)
    # Thresholding first leaves a handful of the thousands of cells for all later steps.
    cells = np.flatnonzero(best >= spec.min_score)
    if not cells.size:
        return []
    corners, confidences = boxes[:, cells].T.tolist(), best[cells].tolist()
    labels = scores[:, cells].argmax(0).tolist()
    apart = _LABEL_OFFSET * spec.nms_by_label
    rectangles = [
        (x1 + label * apart, y1, x2 - x1, y2 - y1)
        for (x1, y1, x2, y2), label in zip(corners, labels, strict=True)
    ]
    compete = len(scores) > 1 and not spec.nms_by_label
    return [
        Detection(
            tuple(corners[i]),
            confidences[i],
            labels[i],
            scores[:, cells[i]].tolist() if compete else (),
        )
        for i in cv2.dnn.NMSBoxes(rectangles, confidences, 0.0, spec.max_overlap)
    ]


def to_frame(box: Box, placement: Placement, frame: Size) -> Box:
    """Undo the letterbox: from the input's pixels to the frame's, and inside the frame."""
    _, size, left, top = placement
    width, height = float(frame[0]), float(frame[1])
    across, down = width / size[0], height / size[1]
    return (
        min(max((box[0] - left) * across, 0.0), width),
        min(max((box[1] - top) * down, 0.0), height),
        min(max((box[2] - left) * across, 0.0), width),
        min(max((box[3] - top) * down, 0.0), height),
    )


def overlap(a: Sequence[float], b: Sequence[float]) -> float:
    """Two boxes' intersection over their union."""
    width, height = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    if not (width > 0 and height > 0):
        return 0.0
    areas = (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1])
    return width * height / (areas - width * height)


def pair_up(closeness: Iterable[tuple[float, int, int]]) -> dict[int, int]:
    """From (closeness, i, j) triples, map each i to one j and no j twice, closest first."""
    pairs: dict[int, int] = {}
    taken = set()
    for _, first, second in sorted(closeness, reverse=True):
        if first not in pairs and second not in taken:
            pairs[first] = second
            taken.add(second)
    return pairs
