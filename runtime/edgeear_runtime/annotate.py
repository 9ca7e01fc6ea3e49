"""Annotated copies of photos and video."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import cast

import cv2

from edgeear_runtime.errors import SourceError, first_line
from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import overlap
from edgeear_runtime.preprocess import Box, Size
from edgeear_runtime.results import Ear, Person, Result

_COLOURS = {"female": (0, 160, 255), "male": (255, 180, 40)}
_OTHER = (80, 220, 80)
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_MAX_ROWS = 4  # any further from its box, a label could be another's


def annotate(frame: Pixels, people: Iterable[Person], ears: Sequence[Ear]) -> Pixels:
    """A copy of a BGR frame with a box on each head and ear, and one label for each person."""
    image = frame.copy()
    scale = max(max(image.shape) / 2200, 0.4)
    line = max(round(scale * 2), 1)
    captions: list[tuple[Person | Ear, str]] = [
        (person, _caption(person, "person")) for person in people
    ]
    captions += [
        (ear, _caption(ear, ear.label)) for ear in ears if ear.person is None or ear.label != "ear"
    ]
    for found in [*(found for found, _ in captions), *ears]:
        x1, y1, x2, y2 = map(round, found.box)
        cv2.rectangle(image, (x1, y1), (x2, y2), _colour(found), line)
    taken: list[Box] = []
    for found, text in captions:
        (width, height), base = cv2.getTextSize(text, _FONT, scale, line)
        if place := place_label(
            found.box, (width, height + base), (image.shape[1], image.shape[0]), taken
        ):
            taken.append(place)
            left, top, right, bottom = map(int, place)
            cv2.rectangle(image, (left, top), (right - 1, bottom - 1), _colour(found), cv2.FILLED)
            cv2.putText(
                image, text, (left, top + height), _FONT, scale, (0, 0, 0), line, cv2.LINE_AA
            )
    return image


def place_label(box: Box, label: Size, frame: Size, taken: Sequence[Box]) -> Box | None:
    """The nearest free row above or below `box` for a label of that size; None if there is none."""
    width, height = label
    left = max(min(round(box[0]), frame[0] - width), 0)
    for row in range(_MAX_ROWS):
        for top in (round(box[1]) - (row + 1) * height, round(box[3]) + row * height):
            top = max(min(top, frame[1] - height), 0)
            place = left, top, left + width, top + height
            if not any(overlap(place, other) for other in taken):
                return place
    return None


def _caption(found: Person | Ear, name: str) -> str:
    words = [] if found.track is None else [f"#{found.track}"]
    if found.gender is None or name not in ("person", "ear"):
        words.append(f"{name} {found.score:.2f}")
    if found.gender is not None:
        words.append(f"{found.gender} {found.gender_score:.2f}")
    return " ".join(words)


def _colour(found: Person | Ear) -> tuple[int, int, int]:
    return _COLOURS.get(found.gender or "", _OTHER)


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
        image = annotate(result.image, result.people, result.ears)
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
