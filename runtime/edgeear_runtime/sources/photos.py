"""Photos, decoded ahead of the pipeline on other threads."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from edgeear_runtime.errors import EdgeEarError, ImageError
from edgeear_runtime.images import read_pages
from edgeear_runtime.sources.frame import Frame, Frames, count_cores, with_last_marked

_MAX_WORKERS = 6


def read_photos(paths: Sequence[Path]) -> Frames:
    """Each photo in order, or in its place the reason why it cannot be read."""
    if len(paths) == 1:  # threads would only slow the start
        yield from _begin(paths[0])
        return
    from concurrent.futures import ThreadPoolExecutor

    workers = min(count_cores(), _MAX_WORKERS)
    pool = ThreadPoolExecutor(workers, "edgeear-photos")
    jobs = (pool.submit(_begin, path) for path in paths)
    try:
        # Only a few ahead, so that memory does not grow with the folder.
        ahead = deque(islice(jobs, workers + 1))
        while ahead:
            frames = ahead.popleft().result()
            ahead.extend(islice(jobs, 1))
            yield from frames
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(path: Path) -> Iterator[Frame | EdgeEarError]:
    """A file's frames, with the first one decoded and a plain photo's file closed again."""
    frames = with_last_marked(_read(path))
    return chain(list(islice(frames, 1)), frames)


def _read(path: Path) -> Iterator[Frame | ImageError]:
    name, time = os.fspath(path), 0.0
    try:
        for number, (image, seconds) in enumerate(read_pages(path)):
            if seconds is None:
                yield Frame(name, image, number)
            else:
                yield Frame(name, image, number, 1 / seconds, time, is_cut=not number)
                time += seconds
    except ImageError as error:
        yield error
