"""What the pipeline returns. Results are immutable, and hold none of an engine's memory."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, timezone
from functools import cached_property
from typing import Any

from edgeear_runtime.images import Pixels
from edgeear_runtime.preprocess import Box, Size
from edgeear_runtime.tracking import Presence
from edgeear_runtime.yuv import Picture, as_bgr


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


def shown_time(seconds: float, is_live: bool) -> float | str:
    """A time as the JSON has it: seconds into a file, or UTC in ISO 8601 for a live source."""
    if not is_live:
        return round(seconds, 3)
    moment = datetime.fromtimestamp(seconds, timezone.utc)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass(frozen=True)
class Result:
    """One photo or video frame, and what it shows.

    Attributes:
        source: A path, a camera, a name, or a URL without its secrets.
        frame: Counted from 0 in its source, dropped and damaged frames included.
        ears: Best first.
        picture: The frame as it was decoded, which may be YUV. `image` is always BGR.
        fps: The source's rate; None for a photo.
        dropped: How many frames a live source has skipped so far; None for any other.
        people: Best first; none without a finder.
        time: Seconds into a file, or Unix seconds for a live source; None for a photo.
        is_last: Whether its file ends with this frame.
        present: The confirmed people whose visits are under way, hidden ones too.
    """

    source: str
    frame: int
    ears: tuple[Ear, ...]
    picture: Picture = field(repr=False, compare=False)
    fps: float | None = None
    dropped: int | None = None
    people: tuple[Person, ...] = ()
    time: float | None = None
    is_last: bool = False
    present: tuple[Presence, ...] = field(default=(), repr=False)

    @cached_property
    def image(self) -> Pixels:
        """The frame, as uint8 BGR. A video's is converted when it is first asked for."""
        return as_bgr(self.picture)

    @property
    def size(self) -> Size:
        """The frame's width and height."""
        return self.picture.shape[1], self.picture.shape[0]

    @property
    def is_live(self) -> bool:
        return self.dropped is not None

    def as_json(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"source": self.source, "frame": self.frame}
        if self.time is not None:
            fields["time"] = shown_time(self.time, self.is_live)
        fields["people"] = [person.as_json() for person in self.people]
        fields["ears"] = [ear.as_json() for ear in self.ears]
        return fields | {"dropped": self.dropped} if self.is_live else fields
