"""Crowd frames: six everyday photos in a 3x2 grid of 1920x1080, each at its own scale."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from edgeear_calibration.datasets import Photo
from edgeear_runtime.preprocess import PAD

CELL = WIDTH, HEIGHT = 640, 540
CORNERS = [(x * WIDTH, y * HEIGHT) for y in range(2) for x in range(3)]


def crowd_frames(photos, zoom=1):
    """With their labels. A `zoom` of 2 gives the same frames in 4K."""
    photos = [photo for photo in photos if photo.source == "coco"]
    return [_crowd(photos[first : first + 6], zoom) for first in range(0, len(photos) - 5, 6)]


def _crowd(photos, zoom):
    kept, ignored = {"ears": [], "heads": []}, {"ears": [], "heads": []}
    for photo, corner in zip(photos, CORNERS, strict=True):

        def moved(box, corner=corner):
            return tuple(((np.minimum(box, CELL * 2) + corner * 2) * zoom).tolist())

        for kind, unsure in (("ears", photo.ignored), ("heads", photo.ignored_heads)):
            ignored[kind] += map(moved, unsure)
            for thing in getattr(photo, kind) or ():
                if thing.box[2] <= WIDTH and thing.box[3] <= HEIGHT:
                    kept[kind].append(replace(thing, box=moved(thing.box)))
                else:  # it is cut off
                    ignored[kind].append(moved(thing.box))
    return Photo(
        photos[0].path,
        f"crowd {1080 * zoom}p",
        tuple(replace(ear, head=None) for ear in kept["ears"]),
        tuple(ignored["ears"]),
        decode=partial(_draw, photos, zoom),
        heads=tuple(kept["heads"]),
        ignored_heads=tuple(ignored["heads"]),
    )


def _draw(photos, zoom):
    frame = np.full((2 * HEIGHT, 3 * WIDTH, 3), PAD, np.uint8)
    for photo, (left, top) in zip(photos, CORNERS, strict=True):
        part = photo.read()[:HEIGHT, :WIDTH]
        frame[top : top + part.shape[0], left : left + part.shape[1]] = part
    return cv2.resize(frame, None, fx=zoom, fy=zoom)
