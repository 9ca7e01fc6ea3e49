"""What the pipeline returns. Results are immutable, and hold none of an engine's memory."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from edgeear_runtime.images import Pixels
from edgeear_runtime.preprocess import Box


@dataclass(frozen=True)
class Ear:
    box: Box  # x1, y1, x2, y2 in the pixels of the upright frame
    score: float
    label: str
    gender: str | None = None  # None where the classifier is unsure or the ear too small
    gender_score: float | None = None  # the probability of the likelier answer
    track: int | None = None  # on video, the same for one ear from frame to frame

    def as_json(self) -> dict[str, Any]:
        return {
            "box": [round(side, 1) for side in self.box],
            "score": round(self.score, 4),
            "label": self.label,
            "gender": self.gender,
            "gender_score": self.gender_score and round(self.gender_score, 4),
        } | ({} if self.track is None else {"track": self.track})


@dataclass(frozen=True)
class Result:
    """One photo or video frame, and its ears."""

    source: str  # a path, a camera, or a URL without its password
    frame: int  # counted from 0 in its source, dropped frames included
    ears: tuple[Ear, ...]
    image: Pixels = field(repr=False, compare=False)  # BGR
    fps: float | None = None  # the source's rate; None for a photo
    dropped: int | None = None  # how many frames a live source has skipped so far

    def as_json(self) -> dict[str, Any]:
        ears = [ear.as_json() for ear in self.ears]
        fields = {"source": self.source, "frame": self.frame, "ears": ears}
        return fields | ({} if self.dropped is None else {"dropped": self.dropped})
