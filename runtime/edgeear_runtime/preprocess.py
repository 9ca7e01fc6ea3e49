"""From a frame to the networks' inputs. Training, calibration and every engine use this alone."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from edgeear_runtime.images import Pixels

Size = tuple[int, int]  # width, height
Box = tuple[float, float, float, float]  # x1, y1, x2, y2

PAD = 114
MAX_SIDE = 4096  # of a network's input
SIDE_STEP = 32  # every side of a detector's input is a multiple of this
# The side of the square that a detector sees behind a finder, in lengths of what was found.
HEAD_WINDOW, EAR_WINDOW = 1.2, 2.4


def shapes_for(long_side: int) -> tuple[Size, ...]:
    """Input shapes for small, 16:9, 4:3 and square frames, either way up, smallest first."""
    small, wide, standard = (round_up(long_side * share) for share in (2 / 5, 9 / 16, 3 / 4))
    return either_way_up([(small, small), *((long_side, s) for s in (wide, standard, long_side))])


def either_way_up(shapes: Sequence[Size]) -> tuple[Size, ...]:
    """The shapes and their transposes, smallest first."""
    both = {*shapes, *((height, width) for width, height in shapes)}
    return tuple(sorted(both, key=lambda shape: (shape[0] * shape[1], shape)))


def round_up(side: float) -> int:
    """To the next side that a detector's input may have."""
    return math.ceil(round(side, 6) / SIDE_STEP) * SIDE_STEP


class Placement(NamedTuple):
    """Where a frame goes in a detector's input."""

    shape: tuple[int, int, int, int]  # of the input: 1, height, width, 3
    size: Size  # of the frame, once resized
    left: int = 0
    top: int = 0


@lru_cache(maxsize=64)
def fit(
    frame: Size, shapes: tuple[Size, ...], centred: bool = False, enough: float = 1.0
) -> Placement:
    """Place a frame in the first of `shapes` that holds it at the scale `enough`, or else best.

    It goes top left and is never enlarged, which would cost time and add nothing. With `centred`
    it is enlarged and goes in the middle, as models from YOLO's tools expect.
    """
    scales = [min(width / frame[0], height / frame[1]) for width, height in shapes]
    needed = max(scales) if centred else min(max(scales), enough)
    (width, height), room = next(
        pair for pair in zip(shapes, scales, strict=True) if pair[1] >= needed
    )
    scale = room if centred else min(room, 1.0)
    size = max(1, round(frame[0] * scale)), max(1, round(frame[1] * scale))
    margins = ((width - size[0]) // 2, (height - size[1]) // 2) if centred else (0, 0)
    return Placement((1, height, width, 3), size, *margins)


def letterbox(frame: Pixels, placement: Placement, out: Pixels) -> None:
    """Resize `frame` into its place in `out` [height, width, 3], and fill the rest with grey."""
    _, (width, height), left, top = placement
    rows = out[top : top + height]
    # Straight into the engine's tensor, which saves an allocation and a copy for each frame.
    cv2.resize(frame, (width, height), dst=rows[:, left : left + width])
    out[:top] = out[top + height :] = rows[:, :left] = rows[:, left + width :] = PAD


def length(box: Sequence[float] | np.ndarray) -> float:
    """An ear's or a head's length: the longer side of its box."""
    return max(box[2] - box[0], box[3] - box[1])


def cut_ear(frame: Pixels, box: Sequence[float], context: float, out: Pixels) -> None:
    """Fill `out` with the window around `box` that is `context` times the ear's length tall.

    The window has the proportions of `out` and stops at the frame's edge, so a photo that is
    already a tight crop of one ear is used whole.
    """
    x1, y1, x2, y2 = box
    half_height = length(box) * context / 2
    half_width = half_height * out.shape[1] / out.shape[0]
    rows, top, down = _span((y1 + y2) / 2, half_height, frame.shape[0], out.shape[0])
    columns, left, across = _span((x1 + x2) / 2, half_width, frame.shape[1], out.shape[1])
    # Not rounded to whole pixels, or the slightest change in a box could turn an answer round.
    matrix = np.array([[across, 0, left], [0, down, top]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    cv2.warpAffine(frame[rows, columns], matrix, out.shape[1::-1], out, flags, cv2.BORDER_REPLICATE)


def _span(centre: float, half: float, limit: int, samples: int) -> tuple[slice, float, float]:
    """Along one axis: the pixels needed, the first sample's place in them, and the step."""
    start = min(max(centre - half, 0), limit - 1)
    end = min(max(centre + half, start + 1), limit)
    first, step = max(int(start) - 1, 0), (end - start) / samples
    return slice(first, int(end) + 2), start - first + (step - 1) / 2, step


def cut_window(
    frame: Pixels, box: Sequence[float], context: float, out: Pixels
) -> tuple[float, float, float]:
    """Fill `out` with the square around `box` whose side is `context` times the box's length.

    What lies beyond the frame is grey. Returns the square's left and top in the frame, and the
    frame's pixels to one of `out`.
    """
    side = length(box) * context
    left, top, step = (box[0] + box[2] - side) / 2, (box[1] + box[3] - side) / 2, side / len(out)
    x, y = max(int(left) - 1, 0), max(int(top) - 1, 0)
    part = frame[y : int(top + side) + 2, x : int(left + side) + 2]
    # OpenCV counts from pixel centres, and boxes from pixel corners.
    matrix = np.array([[step, 0, left - x + (step - 1) / 2], [0, step, top - y + (step - 1) / 2]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    cv2.warpAffine(part, matrix, out.shape[1::-1], out, flags, cv2.BORDER_CONSTANT, (PAD,) * 3)
    return left, top, step
