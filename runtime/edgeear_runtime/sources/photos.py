"""Photos, decoded ahead of the pipeline on other threads."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from edgeear_runtime.errors import ImageError
from edgeear_runtime.images import as_frame
from edgeear_runtime.sources.frame import Frame

_MAX_WORKERS = 4


def read_photos(paths: Sequence[Path]) -> Generator[Frame | ImageError, None, None]:
    """Each photo in order, or in its place the reason why it cannot be read."""
    workers = min(max((os.cpu_count() or 1) - 1, 1), _MAX_WORKERS)  # a core is left for inference
    pool = ThreadPoolExecutor(workers, "edgeear-photos")
    jobs = (pool.submit(_read, path) for path in paths)
    try:
        # Only a few ahead, so that memory does not grow with the folder.
        ahead = deque(islice(jobs, workers + 2))
        while ahead:
            yield ahead.popleft().result()
            ahead.extend(islice(jobs, 1))
    finally:
        pool.shutdown(cancel_futures=True)


def _read(path: Path) -> Frame | ImageError:
    try:
        return Frame(os.fspath(path), as_frame(path))
    except ImageError as error:
        return error
