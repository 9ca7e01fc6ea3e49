"""Annotated copies of photos and video."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import cast

import cv2

from edgeear_runtime.errors import SourceError, first_line
from edgeear_runtime.images import Pixels
from edgeear_runtime.results import Ear, Result

_COLOURS = {"female": (0, 160, 255), "male": (255, 180, 40)}
_OTHER = (80, 220, 80)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def annotate(frame: Pixels, ears: Iterable[Ear]) -> Pixels:
    """A copy of a BGR frame with each ear's box and answers drawn on it."""
    image = frame.copy()
    scale = max(max(image.shape) / 1400, 0.4)
    line = max(round(scale * 2), 1)
    for ear in ears:
        x1, y1, x2, y2 = map(round, ear.box)
        colour = _COLOURS.get(ear.gender or "", _OTHER)
        text = f"{ear.label} {ear.score:.2f}" + (f" {ear.gender}" if ear.gender else "")
        text = text if ear.track is None else f"#{ear.track} {text}"
        (width, height), base = cv2.getTextSize(text, _FONT, scale, line)
        left, top = max(min(x1, image.shape[1] - width), 0), max(y1 - height - base, 0)
        cv2.rectangle(image, (x1, y1), (x2, y2), colour, line + 1)
        cv2.rectangle(image, (left, top), (left + width, top + height + base), colour, cv2.FILLED)
        cv2.putText(image, text, (left, top + height), _FONT, scale, (0, 0, 0), line, cv2.LINE_AA)
    return image


class Saver:
    """Writes results into a folder. It overwrites nothing: a name that is taken gets a number."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self._folder = Path(folder)
        self._video: cv2.VideoWriter | None = None
        self._last: tuple[str, int] = ("", 0)
        self._size = (0, 0)
        self._numbers: dict[str, Iterable[int]] = {}
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SourceError(f"{folder}: cannot save there: {first_line(error)}") from error

    def save(self, result: Result) -> None:
        image = annotate(result.image, result.ears)
        if result.source != self._last[0] or result.frame <= self._last[1]:
            self.close()
        self._last = result.source, result.frame
        try:
            if result.fps is None:
                suffix = Path(result.source).suffix
                suffix = suffix if suffix.lower() in (".png", ".jpg", ".jpeg") else ".jpg"
                self._claim(result, suffix).write_bytes(cv2.imencode(suffix, image)[1].tobytes())
            else:
                self._add_frame(result, image, result.fps)
        except OSError as error:
            raise SourceError(f"{self._folder}: cannot save: {first_line(error)}") from error

    def close(self) -> None:
        if self._video is not None:
            self._video.release()
            self._video = None

    def _add_frame(self, result: Result, image: Pixels, fps: float) -> None:
        if self._video is None:
            path, self._size = self._claim(result, ".mp4"), (image.shape[1], image.shape[0])
            codec = cv2.VideoWriter.fourcc(*"mp4v")
            self._video = cv2.VideoWriter(os.path.abspath(path), codec, fps, self._size)
            if not self._video.isOpened():
                path.unlink(missing_ok=True)
                raise SourceError(f"{path}: this OpenCV cannot write MPEG-4 video of that size")
        if image.shape[1::-1] != self._size:  # a stream can come back at another size
            image = cast(Pixels, cv2.resize(image, self._size))
        if cast(object, self._video.write(image)) is False:  # OpenCV 4 returns nothing
            raise SourceError(f"{self._folder}: cannot save: is the disk full?")

    def _claim(self, result: Result, suffix: str) -> Path:
        stem = Path(result.source).stem
        if result.dropped is not None or "://" in result.source:
            stem = re.sub(r"\W+", "-", result.source).strip("-")[:80]
        numbers = iter(self._numbers.get(stem + suffix) or itertools.count(1))
        while True:
            number = next(numbers)
            path = self._folder / (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix)
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                # Remembered, or many folders that each hold "1.jpg" would take quadratic time.
                self._numbers[stem + suffix] = numbers
            else:
                return path
