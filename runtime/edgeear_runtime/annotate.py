"""Draws people and ears on a frame."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import cv2

from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import overlap
from edgeear_runtime.preprocess import Box, Size
from edgeear_runtime.results import Ear, Person
from edgeear_runtime.yuv import Picture, Yuv

_COLOURS = {"female": (0, 160, 255), "male": (255, 180, 40)}
_OTHER = (80, 220, 80)
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_MAX_ROWS = 4  # any further from its box, a label could be another's


def annotate(frame: Picture, people: Iterable[Person], ears: Sequence[Ear]) -> Pixels:
    """A BGR copy of a frame with a box on each head and ear, and one label for each person."""
    image = frame.bgr() if isinstance(frame, Yuv) else frame.copy()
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
