"""What the pipeline returns. Results are immutable, and hold none of an engine's memory."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from edgeear_runtime.images import Pixels
from edgeear_runtime.preprocess import Box


@dataclass(frozen=True)
class Ear:
    """One ear.

    Attributes:
        box: x1, y1, x2, y2 in the pixels of the upright frame.
        score: How sure the detector is, from 0 to 1.
        label: The detector's name for it.
        gender: Its person's; None where the classifier is unsure or the ears are too small.
        gender_score: The probability of the likelier answer.
        track: On video, the same for one ear from frame to frame.
        person: An index into the frame's people; None without a finder, or if no head is its.
    """

    box: Box
    score: float
    label: str
    gender: str | None = None
    gender_score: float | None = None
    track: int | None = None
    person: int | None = None

    def as_json(self) -> dict[str, Any]:
        return _as_json(self, label=self.label) | {"person": self.person}


@dataclass(frozen=True)
class Person:
    """One person.

    Attributes:
        box: Their head's, or their ear's where no head is in view; as `Ear.box`.
        score: How sure the finder and the detector are that this is a person, from 0 to 1.
        ears: Those in view: none, one or two.
        gender: From their ears; None without a usable ear, or where the classifier is unsure.
        gender_score: The probability of the likelier answer; None without any ear.
        track: On video, the same for one person from frame to frame.
    """

    box: Box
    score: float
    ears: tuple[Ear, ...] = ()
    gender: str | None = None
    gender_score: float | None = None
    track: int | None = None

    def as_json(self) -> dict[str, Any]:
        return _as_json(self)


def _as_json(found: Ear | Person, **extra: str) -> dict[str, Any]:
    fields = {
        "box": [round(side, 1) for side in found.box],
        "score": round(found.score, 4),
        **extra,
        "gender": found.gender,
        "gender_score": found.gender_score and round(found.gender_score, 4),
    }
    return fields if found.track is None else fields | {"track": found.track}


@dataclass(frozen=True)
class Result:
    """One photo or video frame, and what it shows.

    Attributes:
        source: A path, a camera, or a URL without its password.
        frame: Counted from 0 in its source, dropped frames included.
        ears: Best first.
        image: The frame, as uint8 BGR.
        fps: The source's rate; None for a photo.
        dropped: How many frames a live source has skipped so far.
        people: Best first; none without a finder.
    """

    source: str
    frame: int
    ears: tuple[Ear, ...]
    image: Pixels = field(repr=False, compare=False)
    fps: float | None = None
    dropped: int | None = None
    people: tuple[Person, ...] = ()

    def as_json(self) -> dict[str, Any]:
        fields = {
            "source": self.source,
            "frame": self.frame,
            "people": [person.as_json() for person in self.people],
            "ears": [ear.as_json() for ear in self.ears],
        }
        return fields if self.dropped is None else fields | {"dropped": self.dropped}
