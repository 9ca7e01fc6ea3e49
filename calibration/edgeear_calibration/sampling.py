"""Choosing photos for calibration and for the gate, and turning them into networks' inputs."""

import logging
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest

import numpy as np

from edgeear_calibration.datasets import Photo
from edgeear_runtime.errors import ImageError
from edgeear_runtime.images import Pixels
from edgeear_runtime.preprocess import cut_ear, fit, letterbox
from edgeear_runtime.specs import ClassifierSpec, DetectorSpec

log = logging.getLogger(__name__)

CALIBRATION_PHOTOS = 150
GATE_PHOTOS = 200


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


def detector_input(frame: Pixels, spec: DetectorSpec) -> Pixels:
    placement = fit((frame.shape[1], frame.shape[0]), spec.shapes, spec.centred)
    pixels = np.empty(placement.shape, np.uint8)
    letterbox(frame, placement, pixels[0])
    return pixels


def classifier_input(frame: Pixels, box: Sequence[float], spec: ClassifierSpec) -> Pixels:
    pixels = np.empty(spec.input_shapes()[0], np.uint8)
    cut_ear(frame, box, spec.context, pixels[0])
    return pixels
