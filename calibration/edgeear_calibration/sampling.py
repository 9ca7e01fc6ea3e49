"""Choosing photos for calibration and for the gate."""

import logging
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest

import numpy as np

from edgeear_calibration.datasets import LabelledEar, Photo
from edgeear_runtime.errors import ImageError
from edgeear_runtime.images import Pixels

log = logging.getLogger(__name__)

CALIBRATION_PHOTOS = 150
GATE_PHOTOS = 200
_MAX_VIEWS = 8


def split(photos: Sequence[Photo], seed: int = 0) -> tuple[list[Photo], list[Photo]]:
    """A seeded sample, even over the sources: photos to calibrate on, and others to judge by."""
    rng = random.Random(seed)
    by_source = defaultdict(list)
    for photo in photos:
        if not photo.test_only:
            by_source[photo.source].append(photo)
    for group in by_source.values():
        rng.shuffle(group)

    def in_turn(first: int) -> list[Photo]:
        rounds = zip_longest(*(group[first::2] for group in by_source.values()))
        return [photo for photo in chain.from_iterable(rounds) if photo]

    return in_turn(0)[:CALIBRATION_PHOTOS], in_turn(1)[:GATE_PHOTOS]


def readable(photos: Iterable[Photo]) -> Iterator[tuple[Photo, Pixels]]:
    """Decode one photo at a time. One that cannot be read is logged and left out."""
    for photo in photos:
        try:
            yield photo, photo.read()
        except ImageError as error:
            log.warning("Skipped %s", error)


def more_views(photos: Sequence[Photo]) -> list[Photo]:
    """Where photos are few, shifted and mirrored copies, in which rounding falls otherwise."""
    views = range(1, min(GATE_PHOTOS // max(len(photos), 1), _MAX_VIEWS))
    return [_copy(photo, view) for view in views for photo in photos]


def _copy(photo: Photo, view: int) -> Photo:
    def decode() -> Pixels:
        frame, shift = photo.read(), view // 2
        moved = np.pad(frame, ((shift, 0), (shift, 0), (0, 0)), "edge")[
            : len(frame), : frame.shape[1]
        ]
        return np.ascontiguousarray(moved[:, ::-1] if view % 2 else moved)

    return Photo(
        photo.path, photo.source, (LabelledEar(None),) if photo.is_crop else None, decode=decode
    )
