"""What every source yields."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator
from typing import NamedTuple, Protocol

from edgeear_runtime.errors import EdgeEarError
from edgeear_runtime.images import Pixels
from edgeear_runtime.yuv import Picture, as_bgr

DEFAULT_FPS, MAX_FPS = 25.0, 1000  # a stream may report 0, or its 90 kHz clock


class Frame(NamedTuple):
    source: str
    picture: Picture
    number: int = 0
    fps: float | None = None  # None for a photo
    time: float | None = None  # seconds into a file, or Unix seconds if live; None for a photo
    dropped: int | None = None  # None unless the source is live
    is_cut: bool = True  # nothing in it follows on from the frame before
    is_last: bool = False
    is_hurried: bool = False  # it is live, and other sources are waiting for a core

    @property
    def image(self) -> Pixels:
        return as_bgr(self.picture)


Frames = Generator[Frame | EdgeEarError, None, None]


class Decoded(NamedTuple):
    picture: Picture
    seconds: float | None  # on the source's own clock


class Connection(Protocol):
    """An open video, stream or camera."""

    fps: float
    is_live: bool
    is_playlist: bool  # such a stream says when it is over
    patience: float  # seconds for which a live frame is worth waiting

    def frames(self) -> Frames:
        """Every frame of one that is not live, and then its error if it has one."""

    def packets(self) -> Iterator[tuple[object, bool]]:
        """A live one's frames, not yet decoded, each with whether decoding can start from it."""

    def decode(self, packet: object, after_gap: bool) -> list[Decoded]:
        """Another thread may call this, and after `close` too."""

    def close(self) -> None: ...


def with_last_marked(frames: Iterator[Frame | EdgeEarError]) -> Frames:
    """One video's frames, of which the last has `is_last`. An error can only follow them all."""
    held = None
    for item in frames:
        if held:
            yield held._replace(is_last=not isinstance(item, Frame))
        held = item if isinstance(item, Frame) else None
        if held is None:
            yield item
    if held:
        yield held._replace(is_last=True)


def frame_rate(reported: float) -> float:
    return reported if 0 < reported <= MAX_FPS else DEFAULT_FPS


def count_cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
