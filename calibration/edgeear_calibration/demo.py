"""Two free photos with clear ears that other packages install, for exports that get no others.

They are matplotlib's portrait of Grace Hopper (public domain) and scikit-image's cameraman (CC0).
"""

from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import cast

import cv2
import numpy as np

from edgeear_calibration.datasets import Photo
from edgeear_runtime.images import Pixels, as_frame


def _installed(package: str, file: str) -> Path:
    spec = find_spec(package)  # not an import, which would take a second
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.origin).parent / file


def portrait() -> Path:
    return _installed("matplotlib", "mpl-data/sample_data/grace_hopper.jpg")


def cameraman() -> Path:
    return _installed("skimage", "data/camera.png")


def demo_photos() -> list[Photo]:
    """Both photos at three sizes, and mirrored."""
    return [
        Photo(path, "demo", decode=partial(_variant, path, scale, mirrored))
        for path in (portrait(), cameraman())
        for scale in (1.0, 0.7, 0.45)
        for mirrored in (False, True)
    ]


def demo_picture() -> Pixels:
    """Both heads, one above the other: the picture that a bundle records for `verify`."""
    heads = as_frame(portrait())[100:340, 140:380], as_frame(cameraman())[60:220, 130:290]
    return np.vstack([cv2.resize(head, (160, 160), interpolation=cv2.INTER_AREA) for head in heads])


def demo_frame(width: int, height: int, ears: int = 1) -> Pixels:
    """A frame for timing that shows the cameraman's head, which has one ear, `ears` times."""
    head = as_frame(cameraman())[60:220, 130:290]
    frame = np.full((height, width, 3), 200, np.uint8)
    columns = int(np.ceil(np.sqrt(ears * width / height))) or 1
    side = min(width // columns, height // max(-(-ears // columns), 1), height * 2 // 3)
    for index in range(ears):
        top, left = index // columns * side, index % columns * side
        frame[top : top + side, left : left + side] = cv2.resize(head, (side, side))
    return frame


def _variant(path: Path, scale: float, mirrored: bool) -> Pixels:
    frame = cv2.resize(as_frame(path), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return cast(Pixels, cv2.flip(frame, 1) if mirrored else frame)
