"""One answer from many looks at a frame: mirrored, nearer, further, and in better light."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, cast

import cv2
import numpy as np

from edgeear.training.exposure import Exposure
from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import Detection, holds_centre, overlap
from edgeear_runtime.preprocess import Box, length

_TILE = 0.62  # of each side; four such tiles overlap by a quarter of the frame
_FAR = 0.7
_SMALLEST_TILED = 160  # pixels
_SAME = 0.4  # overlap
_EDGE = 0.02  # of a tile's side: a box that comes this near to a cut may be cut itself
_PROMOTED = 0.6  # of a sure score, for a box of which both neighbours are sure


class View(NamedTuple):
    pixels: Pixels
    area: Box  # of the frame
    safe: Box  # the part of `area` that is away from its cuts
    mirrored: bool

    def to_frame(self, box: Box) -> Box:
        height, width = self.pixels.shape[:2]
        x1, y1, x2, y2 = box
        if self.mirrored:
            x1, x2 = width - x2, width - x1
        left, top, right, bottom = self.area
        across, down = (right - left) / width, (bottom - top) / height
        return left + x1 * across, top + y1 * down, left + x2 * across, top + y2 * down

    def shows(self, box: Box) -> bool:
        left, top, right, bottom = self.safe
        return left <= box[0] and top <= box[1] and box[2] <= right and box[3] <= bottom


def views(frame: Pixels) -> Iterator[View]:
    exposure = Exposure.of(frame)
    for picture in [frame, exposure.restore(frame)] if exposure.is_poor else [frame]:
        for view in _distances(picture):
            yield view
            yield view._replace(pixels=cast(Pixels, cv2.flip(view.pixels, 1)), mirrored=True)


def _distances(frame: Pixels) -> Iterator[View]:
    height, width = frame.shape[:2]
    everywhere = (-np.inf, -np.inf, np.inf, np.inf)
    yield View(frame, (0, 0, width, height), everywhere, False)
    # Padded, since a bundle scales whatever it is given to its own input.
    wide, tall = round(width / _FAR), round(height / _FAR)
    padded = cv2.copyMakeBorder(frame, 0, tall - height, 0, wide - width, cv2.BORDER_CONSTANT)
    far = cv2.resize(padded, (width, height), interpolation=cv2.INTER_AREA)
    yield View(cast(Pixels, far), (0, 0, wide, tall), everywhere, False)
    if min(width, height) >= _SMALLEST_TILED:
        for (x1, x2, left, right), (y1, y2, top, bottom) in product(_spans(width), _spans(height)):
            tile = cast(Pixels, cv2.resize(frame[y1:y2, x1:x2], (width, height)))
            yield View(tile, (x1, y1, x2, y2), (left, top, right, bottom), False)


def _spans(side: int) -> list[tuple[int, int, float, float]]:
    """Along one axis, each tile's start and end, and those of its safe part."""
    tile = round(side * _TILE)
    margin = tile * _EDGE
    return [(0, tile, -np.inf, tile - margin), (side - tile, side, side - tile + margin, np.inf)]


def vote(looks: Sequence[tuple[View, Sequence[Detection]]]) -> list[Detection]:
    """Merge what several views found, in the frame's pixels, best first.

    A box scores the mean of the better half of the views that show it: no view suits every box, and
    a false one is seldom found twice.
    """
    found = [
        (each._replace(box=box), number)
        for number, (view, detections) in enumerate(looks)
        for each in detections
        if view.shows(box := view.to_frame(each.box))
    ]
    clusters: list[dict[int, Detection]] = []
    for each, number in sorted(found, key=lambda pair: -pair[0].score):
        near = (c for c in clusters if overlap(next(iter(c.values())).box, each.box) >= _SAME)
        if (cluster := next(near, None)) is None:
            clusters.append(cluster := {})
        cluster.setdefault(number, each)
    merged = []
    for cluster in clusters:
        boxes, scores = zip(*((each.box, each.score) for each in cluster.values()), strict=True)
        box = tuple(np.average(boxes, 0, np.square(scores)).tolist())
        voters = max(sum(view.shows(box) for view, _ in looks) // 2, 1)
        merged.append(Detection(box, sum(scores[:voters]) / voters, 0))
    return sorted(merged, key=lambda each: -each.score)


def is_sure(found: Detection, neighbours: Sequence[Sequence[Detection]], sure: float) -> bool:
    """Neighbouring frames can vouch for a weak box, and a box that neither shows is in doubt."""
    support = [
        max((each.score for each in others if _is_nearby(found.box, each.box)), default=0.0)
        for others in neighbours
    ]
    if len(support) == 2 and min(support) >= sure:
        return found.score >= sure * _PROMOTED
    return found.score >= sure and (not support or max(support) >= sure / 2)


def _is_nearby(box: Box, other: Box) -> bool:
    return 0.6 < length(other) / length(box) < 1.7 and holds_centre(box, other, margin=1.0)
