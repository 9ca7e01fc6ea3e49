"""A video file: every frame, in order, decoded ahead of the pipeline on another thread."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from typing import cast

import cv2

from edgeear_runtime.errors import SourceError
from edgeear_runtime.images import Pixels
from edgeear_runtime.sources.capture import Address, frame_rate
from edgeear_runtime.sources.frame import Frame

_AHEAD = 4
# OpenCV reports a frame that it cannot decode just as it reports the end.
_RETRIES = 30


def read_video(
    address: Address, timeout: float, capture: cv2.VideoCapture | None = None
) -> Generator[Frame | SourceError, None, None]:
    try:
        capture = capture or address.open(timeout)
    except SourceError as error:
        yield error
        return
    name, fps, promised = str(address), frame_rate(capture), capture.get(cv2.CAP_PROP_FRAME_COUNT)
    pool, count, reached = ThreadPoolExecutor(1, "edgeear-video"), 0, 0.0
    try:
        ahead = deque(pool.submit(_read, capture) for _ in range(_AHEAD))
        while decoded := ahead.popleft().result():
            ahead.append(pool.submit(_read, capture))
            image, reached = decoded
            yield Frame(name, image, count, fps, is_cut=not count)
            count += 1
    finally:
        pool.shutdown(cancel_futures=True)
        capture.release()
    # Some formats only estimate their length, and a variable rate makes counts and times differ.
    if not count:
        yield SourceError(f"{name}: holds no frame that can be decoded")
    elif max(count, reached * fps) < 0.9 * promised - fps / 2:
        yield SourceError(f"{name}: cut short or damaged: {count} of {promised:.0f} frames read")


def _read(capture: cv2.VideoCapture) -> tuple[Pixels, float] | None:
    """The next frame, and its time in seconds."""
    for _ in range(_RETRIES):
        ok, image = capture.read()
        if ok:
            return cast(Pixels, image), capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
    return None
