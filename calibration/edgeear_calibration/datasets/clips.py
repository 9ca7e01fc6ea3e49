"""A video as unlabelled photos: frames spread evenly over it, each decoded when it is needed."""

import os
from functools import partial
from pathlib import Path
from typing import cast

import cv2

from edgeear_calibration.datasets.photo import Photo
from edgeear_runtime.errors import ImageError
from edgeear_runtime.images import Pixels
from edgeear_runtime.sources.capture import Address

_MAX_FRAMES = 400
_TIMEOUT = 30.0


def read_video(path: Path) -> list[Photo]:
    capture = Address(os.fspath(path)).open(_TIMEOUT)
    count = int(capture.get(cv2.CAP_PROP_FRAME_COUNT))
    if count <= 0:  # a raw stream does not say
        count = sum(1 for _ in iter(capture.grab, False))
    capture.release()
    return [
        Photo(path.with_name(f"{path.name}#{n}"), path.name, decode=partial(_frame, path, n))
        for n in range(0, count, -(-count // _MAX_FRAMES) or 1)
    ]


def _frame(path: Path, number: int) -> Pixels:
    capture = Address(os.fspath(path)).open(_TIMEOUT)
    capture.set(cv2.CAP_PROP_POS_FRAMES, number)
    ok, image = capture.read()
    capture.release()
    if not ok:
        raise ImageError(f"{path}: frame {number} cannot be decoded")
    return cast(Pixels, image)
