"""A head's coarse colours, which tell it from its neighbours for as long as its track lasts."""

from __future__ import annotations

import cv2
import numpy as np

from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.preprocess import Box, cut_window, length

_SIDE = 12  # cells across a patch
_MARGIN = 6  # cells that a search reaches to each side
_SAMPLES = 2  # across a cell, so that fine texture does not flicker
_NOISE = _SIDE * _SIDE * 3 * 6.0**2  # keeps two blank patches alike


def patch_of(frame: Pixels, box: Box, context: float = 1.0) -> Floats:
    """The square around `box` as [12, 12, 3], levelled so that exposure does not matter."""
    cells = _cells(frame, box, context, _SIDE)
    cells -= cells.sum() / cells.size
    cells /= (float(np.vdot(cells, cells)) + _NOISE) ** 0.5
    return cells


def difference(a: Floats, b: Floats) -> float:
    """0 for equal patches, and about 1 for unrelated ones."""
    change = a - b
    return float(np.vdot(change, change)) / 2


def search(frame: Pixels, box: Box, patch: Floats) -> Box:
    """`box`, moved by up to half its length to where the frame is most like `patch`."""
    side = _SIDE + 2 * _MARGIN
    likeness = cv2.matchTemplate(
        _cells(frame, box, side / _SIDE, side), patch, cv2.TM_CCOEFF_NORMED
    )
    column, row = cv2.minMaxLoc(likeness)[3]
    across, down = ((cell - _MARGIN) * length(box) / _SIDE for cell in (column, row))
    return box[0] + across, box[1] + down, box[2] + across, box[3] + down


def _cells(frame: Pixels, box: Box, context: float, side: int) -> Floats:
    window = np.empty((side * _SAMPLES, side * _SAMPLES, 3), np.uint8)
    cut_window(frame, box, context, window)
    return cv2.resize(window, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32)
