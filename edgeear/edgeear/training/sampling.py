"""Choosing photos to train on, and those to hold out."""

import zlib
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path

import numpy as np

from edgeear_calibration.datasets import Photo
from edgeear_runtime.errors import DataError
from edgeear_runtime.images import Pixels

_CACHE_BYTES = 2 << 30
_HELD_OUT_SHARE = 20


def hold_out(photos: Sequence[Photo]) -> tuple[list[Photo], list[Photo]]:
    """Split off a twentieth of each source, by person where that is known, for validation."""
    held: set[str] = set()
    for source in {photo.source for photo in photos}:
        groups = {_group(photo) for photo in photos if photo.source == source}
        shuffled = sorted(groups, key=lambda group: (zlib.crc32(Path(group).name.encode()), group))
        held.update(shuffled[: min(max(len(groups) // _HELD_OUT_SHARE, 1), len(groups) - 1)])
    if not held:
        raise DataError("too few photos to hold any out for validation; add more, or pass --val")
    return [p for p in photos if _group(p) not in held], [p for p in photos if _group(p) in held]


def _group(photo: Photo) -> str:
    return str(photo.subject or photo.path)


class Sampler:
    """Draws photos so that each source gets its share, evenly over the values of `balance`."""

    def __init__(
        self,
        photos: Sequence[Photo],
        shares: Mapping[str, float],
        balance: Callable[[Photo], Hashable] = lambda photo: None,
    ) -> None:
        self._photos = photos
        sizes = Counter((photo.source, balance(photo)) for photo in photos)
        parts = Counter(source for source, _ in sizes)
        self._cumulative = np.cumsum(
            [
                shares.get(photo.source, 1.0)
                / (sizes[photo.source, balance(photo)] * parts[photo.source])
                for photo in photos
            ]
        )
        self._decoded: dict[Path, Pixels] = {}
        self._room = _CACHE_BYTES

    def draw(self, rng: np.random.Generator) -> tuple[Photo, Pixels]:
        index = np.searchsorted(self._cumulative, rng.random() * self._cumulative[-1], "right")
        photo = self._photos[index]
        frame = self._decoded.get(photo.path)
        if frame is None:
            frame = photo.read()
            if frame.nbytes <= self._room:
                self._decoded[photo.path] = frame
                self._room -= frame.nbytes
        return photo, frame
