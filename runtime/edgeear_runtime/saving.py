"""Writes annotated copies of photos and video."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

import cv2

from edgeear_runtime.annotate import annotate
from edgeear_runtime.errors import SourceError, first_line
from edgeear_runtime.images import Pixels
from edgeear_runtime.results import Result

SEGMENT_SECONDS = 600  # of a live source in one file
_MAX_PAUSE = 10  # seconds without a frame, after which a live source gets a new file
_TICKS = 60_000  # in a second; the usual frame rates divide it, and MPEG-4 allows 65,535
_MAX_SIDE = 8191  # of MPEG-4
# Each half second is written out whole, so the file plays whenever the writing stops.
_FRAGMENTS = {
    "movflags": "empty_moov+default_base_moof",
    "frag_duration": "500000",
    "flush_packets": "1",
}
_QUALITY = {"qmin": "3", "qmax": "3"}


class Saver:
    """Writes results into a folder. It overwrites nothing: a name that is taken gets a number.

    Args:
        folder: It is made if need be.
        segment_seconds: How much of a live source goes into one file.
    """

    def __init__(
        self, folder: str | os.PathLike[str], segment_seconds: float = SEGMENT_SECONDS
    ) -> None:
        self._folder, self._segment_seconds = Path(folder), segment_seconds
        self._videos: dict[str, _Video] = {}  # by source
        self._numbers: dict[str, Iterator[int]] = {}
        with _explained(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)

    def save(self, result: Result) -> None:
        image = annotate(result.picture, result.people, result.ears)
        if result.time is None:
            suffix = Path(result.source).suffix
            suffix = suffix if suffix.lower() in (".png", ".jpg", ".jpeg") else ".jpg"
            with _explained(self._folder):
                self._claim(result, suffix).write_bytes(cv2.imencode(suffix, image)[1].tobytes())
            return
        if (video := self._videos.get(result.source)) and result.is_live:
            follows = -1 < result.time - video.newest < _MAX_PAUSE
            if not follows or result.time - video.start >= self._segment_seconds:
                self._videos.pop(result.source).close()
        if result.source not in self._videos:
            if max(result.size) > _MAX_SIDE:
                raise SourceError(
                    f"{result.source}: cannot save video over {_MAX_SIDE} pixels wide"
                )
            self._videos[result.source] = _Video(self._claim(result, ".mp4"), result, result.time)
        self._videos[result.source].add(image, result.time)
        if result.is_last:
            self._videos.pop(result.source).close()

    def close(self) -> None:
        with ExitStack() as stack:
            while self._videos:
                stack.callback(self._videos.popitem()[1].close)

    def _claim(self, result: Result, suffix: str) -> Path:
        stem = Path(result.source).stem
        if result.is_live or "://" in result.source:
            stem = re.sub(r"\W+", "-", result.source).strip("-")[-80:]
        numbers = self._numbers.get(stem + suffix) or itertools.count(1)
        while True:
            number = next(numbers)
            path = self._folder / (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix)
            with _explained(self._folder), suppress(FileExistsError):
                path.touch(exist_ok=False)
                return path
            # Remembered, or many folders that each hold "1.jpg" would take quadratic time.
            self._numbers[stem + suffix] = numbers


class _Video:
    """A fragmented MP4 in which each frame has its own time."""

    def __init__(self, path: Path, first: Result, start: float) -> None:
        from edgeear_runtime.sources.libav import VideoReformatter, av, file_url

        self._path, self._av, self._reformatter = path, av, VideoReformatter()
        self.start = self.newest = start
        self._stamp, self._has_failed = -1, False
        rate = Fraction(first.fps or 1).limit_denominator(1001)
        self._duration = round(_TICKS / rate)
        with self._writing():
            self._container = av.open(file_url(path), "w", "mp4", container_options=_FRAGMENTS)
            self._stream: Any = self._container.add_stream("mpeg4", rate, _QUALITY)
        self._codec = self._stream.codec_context
        self._codec.width, self._codec.height = first.size
        self._codec.pix_fmt, self._codec.time_base = "yuv420p", Fraction(1, _TICKS)

    def add(self, image: Pixels, time: float) -> None:
        frame = self._av.VideoFrame.from_numpy_buffer(image, "bgr24")
        # With its size, since a stream can come back at another.
        frame = self._reformatter.reformat(frame, self._codec.width, self._codec.height, "yuv420p")
        self.newest = time
        self._stamp = max(round((time - self.start) * _TICKS), self._stamp + 1)
        frame.pts, frame.time_base = self._stamp, Fraction(1, _TICKS)
        with self._writing():
            self._write(frame)

    def close(self) -> None:
        if self._has_failed:  # which has been reported
            with suppress(self._av.FFmpegError):
                self._container.close()
            return
        with self._writing(), self._container:
            self._write(None)

    def _write(self, frame: Any) -> None:
        for packet in self._stream.encode(frame):
            packet.duration = self._duration  # it counts only for the last frame
            self._container.mux(packet)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except self._av.FFmpegError as error:
            self._has_failed = True
            raise SourceError(f"{self._path}: cannot save: {error.strerror}") from error


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SourceError(f"{folder}: cannot save there: {first_line(error)}") from error
