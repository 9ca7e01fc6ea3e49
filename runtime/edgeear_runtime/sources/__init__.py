"""Frames from photos, folders, globs, video files, cameras and streams."""

from __future__ import annotations

import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from edgeear_runtime.errors import EdgeEarError
from edgeear_runtime.sources.address import Named
from edgeear_runtime.sources.frame import Frame
from edgeear_runtime.sources.inputs import VIDEO_SUFFIXES, Input, Source, find_inputs, is_photo
from edgeear_runtime.sources.photos import read_photos

__all__ = [
    "MAX_TIMEOUT",
    "VIDEO_SUFFIXES",
    "Frame",
    "Input",
    "Named",
    "Source",
    "find_inputs",
    "is_photo",
    "process_frames",
    "read_frames",
]

T = TypeVar("T")

MAX_TIMEOUT = 86_400


def process_frames(
    inputs: Sequence[Input],
    new_processor: Callable[[], Callable[[Frame], T]],
    on_error: Callable[[EdgeEarError], None] | None,
    timeout: float,
    on_state: Callable[[str, bool], None] | None = None,
    stop: threading.Event | None = None,
) -> Generator[T, None, None]:
    """What a processor makes of each frame. Sources that run side by side get one each."""
    if not 0 < timeout <= MAX_TIMEOUT:
        raise ValueError(f"timeout must be above 0 and at most {MAX_TIMEOUT}, not {timeout}")
    stop = stop or threading.Event()
    if all(map(is_photo, inputs)):
        outcomes = _process_photos(inputs, new_processor(), stop)
    else:
        from edgeear_runtime.sources.live import SideBySide

        outcomes = SideBySide(inputs, new_processor, timeout, on_state).run(stop)
    with closing(outcomes):
        for outcome in outcomes:
            if not isinstance(outcome, EdgeEarError):
                yield outcome
            elif on_error:
                on_error(outcome)
            else:
                raise outcome


def read_frames(
    inputs: Sequence[Input], on_error: Callable[[EdgeEarError], None] | None, timeout: float
) -> Generator[Frame, None, None]:
    return process_frames(inputs, lambda: lambda frame: frame, on_error, timeout)


def _process_photos(
    inputs: Sequence[Input], process: Callable[[Frame], T], stop: threading.Event
) -> Generator[T | EdgeEarError, None, None]:
    with closing(read_photos([item for item in inputs if isinstance(item, Path)])) as items:
        for item in items:
            if stop.is_set():
                return
            yield process(item) if isinstance(item, Frame) else item
