"""A photo seen from another distance and angle, with its boxes."""

import math
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from edgeear.training.augment import log_uniform, vary_light
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.preprocess import PAD, Size

IGNORE = -1  # in place of a label


@dataclass
class Scene:
    pixels: Pixels
    boxes: Floats  # [n, 5]: x1, y1, x2, y2, then a label's index or IGNORE

    @property
    def lengths(self) -> Floats:
        return (self.boxes[:, 2:4] - self.boxes[:, :2]).max(1)


def view(
    frame: Pixels,
    boxes: Floats,
    size: Size,
    scale: float,
    centre: np.ndarray,
    rng: np.random.Generator,
    *,
    fill: bool,
    slack: float = 0.7,
    smooth: float = 0.7,
    least_visible: float = 0.5,
) -> Scene:
    """`frame` scaled, perhaps mirrored and tilted, with `centre` within `slack` of the middle.

    With `fill`, the view slides so that it shows as little as it can from beyond the photo.
    `smooth` is the chance that shrinking averages pixels; otherwise it skips them, as the runtime
    does. A box with less than `least_visible` of it in view is ignored.
    """
    extent, window = np.array(frame.shape[1::-1]), np.array(size)
    scales = scale * log_uniform(rng, 0.9, 1.1) ** np.array([1, -1])
    reach = window / scales / 2
    centre = centre + rng.uniform(-slack, slack, 2) * reach
    if fill:
        centre = centre.clip(np.minimum(reach, extent - reach), np.maximum(reach, extent - reach))
    angle = rng.normal(0, 0.25) if rng.random() < 0.4 else 0.0
    cos, sin = math.cos(angle), math.sin(angle)
    linear = np.array([[cos, -sin], [sin, cos]]) * scales * (rng.choice((-1, 1)), 1)
    shift = window / 2 - linear @ centre

    # Only the part in view is recoloured and shrunk: a whole photo would cost ten times as much.
    margin = np.abs(np.linalg.inv(linear)) @ window / 2 + 2
    x1, y1 = (centre - margin).clip(0, extent - 1).astype(int)
    x2, y2 = (centre + margin).clip((x1 + 1, y1 + 1), extent).astype(int)
    part = frame[y1:y2, x1:x2]
    if scale < 0.6 and rng.random() < smooth:
        smaller = math.ceil((x2 - x1) * scale * 1.3), math.ceil((y2 - y1) * scale * 1.3)
        part = cast(Pixels, cv2.resize(part, smaller, interpolation=cv2.INTER_AREA))
    to_view = linear * (np.array([x2 - x1, y2 - y1]) / part.shape[1::-1])
    # OpenCV counts from pixel centres, and boxes from pixel corners.
    offset = shift + linear @ (x1, y1) + to_view.sum(1) / 2 - 0.5
    matrix = np.column_stack([to_view, offset])
    pixels = cv2.warpAffine(vary_light(part, rng), matrix, size, borderValue=(PAD,) * 3)
    return Scene(cast(Pixels, pixels), _move_boxes(boxes, linear, shift, size, least_visible))


def _move_boxes(
    boxes: Floats, linear: np.ndarray, shift: np.ndarray, size: Size, least_visible: float
) -> Floats:
    centres = (boxes[:, :2] + boxes[:, 2:4]) / 2 @ linear.T + shift
    # An ear is nearer to an ellipse than to a rectangle, whose box would swell when tilted.
    halves = np.sqrt(((boxes[:, 2:4] - boxes[:, :2]) / 2) ** 2 @ (linear**2).T)
    moved = np.column_stack([centres - halves, centres + halves, boxes[:, 4]]).astype(np.float32)
    visible = shares_inside(moved, np.array([0, 0, *size]))
    moved[(visible < least_visible) & (moved[:, 4] >= 0), 4] = IGNORE
    moved[:, :4] = moved[:, :4].clip(0, size * 2)
    return moved[visible > 0]


def shares_inside(boxes: Floats, area: np.ndarray) -> np.ndarray:
    sides = np.minimum(boxes[:, 2:4], area[2:]) - np.maximum(boxes[:, :2], area[:2])
    return sides.clip(0).prod(1) / (boxes[:, 2:4] - boxes[:, :2]).prod(1).clip(1e-6)


def within_photo(pixels: Pixels) -> Pixels:
    """255 where a view shows its photo, and 0 where it is padding."""
    return cast(Pixels, 255 - cv2.inRange(pixels, np.full(3, PAD), np.full(3, PAD)))
