"""Follows ears from frame to frame, and decides each one's gender over its whole track."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from edgeear_runtime.postprocess import pair_up
from edgeear_runtime.preprocess import Box, length
from edgeear_runtime.specs import ClassifierSpec

_MAX_UNSEEN = 10  # frames that a track outlives its ear, which bridges missed detections
_FIRST_LOOKS = 3  # a new ear is classified in this many frames in a row,
_LOOK_EVERY = 8  # and then once in this many
_MEMORY = 12  # answers in the mean: few enough to recover if the track passes to another person
_HOLD = 0.1  # how far an answer's score may sink below the threshold before it is withdrawn


@dataclass
class Track:
    id: int
    box: Box
    gender: str | None = None
    gender_score: float | None = None
    seen: int = 0
    unseen: int = 0
    answers: deque[Sequence[float]] = field(default_factory=lambda: deque(maxlen=_MEMORY))

    @property
    def is_due(self) -> bool:
        return len(self.answers) < _FIRST_LOOKS or self.seen % _LOOK_EVERY == 0

    def observe(self, probabilities: Sequence[float], spec: ClassifierSpec) -> None:
        self.answers.append(probabilities)
        # A mean, not a product: frames of one ear are alike, so they add little certainty.
        mean = [sum(column) / len(self.answers) for column in zip(*self.answers, strict=True)]
        if self.gender is not None:
            self.gender_score = mean[spec.labels.index(self.gender)]
            if self.gender_score >= max(spec.min_score or 0.0, min(max(mean), 0.5)) - _HOLD:
                return
        self.gender, self.gender_score = spec.decide(self.box, mean), max(mean)


class Tracker:
    """The state of one video. Each source needs its own; `after` continues another's ids."""

    def __init__(self, after: Tracker | None = None) -> None:
        self._tracks: list[Track] = []
        self._last_id: int = after._last_id if after else 0
        self._judge: object = None

    def match(self, boxes: Sequence[Box], judge: object = None) -> list[Track]:
        """The track of each box in the next frame. Answers are forgotten when `judge` changes."""
        if judge is not self._judge:
            self._tracks = [Track(track.id, track.box) for track in self._tracks]
            self._judge = judge
        pairs = pair_up(
            (closeness, index, number)
            for index, box in enumerate(boxes)
            for number, track in enumerate(self._tracks)
            if (closeness := _closeness(box, track.box)) > 0
        )
        for track in self._tracks:
            track.unseen += 1
        matched = []
        for index, box in enumerate(boxes):
            if index not in pairs:
                self._last_id += 1
                self._tracks.append(Track(self._last_id, box))
            track = self._tracks[pairs.get(index, -1)]
            track.box, track.seen, track.unseen = box, track.seen + 1, 0
            matched.append(track)
        self._tracks = [track for track in self._tracks if track.unseen <= _MAX_UNSEEN]
        return matched


def _closeness(a: Box, b: Box) -> float:
    """1 for the same box, 0 from one ear's length away or at twice the size.

    Not overlap: an ear is so narrow that a turning head leaves none between two frames.
    """
    first, second = length(a), length(b)
    distance = math.hypot(a[0] + a[2] - b[0] - b[2], a[1] + a[3] - b[1] - b[3]) / 2
    return 1 - distance / max(first, second) - abs(math.log2(first / second))
