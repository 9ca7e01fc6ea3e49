"""Follows people and ears from frame to frame, and decides each gender over a whole track."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from edgeear_runtime.postprocess import Detection, judged, pair_up
from edgeear_runtime.preprocess import Box, length
from edgeear_runtime.stages import Topic

_MAX_UNSEEN = 10  # frames that a track outlives its box, which bridges missed detections
_FIRST_LOOKS = 3  # a new track is classified in this many frames in a row,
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
    looked: int = 0  # what `seen` was at the last answer

    @property
    def is_due(self) -> bool:
        return len(self.answers) < _FIRST_LOOKS or self.seen - self.looked >= _LOOK_EVERY

    def observe(self, answer: Detection, topic: Topic) -> None:
        self.answers.append(answer.scores)
        self.looked = self.seen
        # A mean, not a product: frames of one ear are alike, so they add little certainty.
        columns = zip(*self.answers, strict=True)
        mean = judged(answer.box, [sum(column) / len(self.answers) for column in columns])
        if self.gender is not None:
            self.gender_score = mean.scores[topic.labels.index(self.gender)]
            if self.gender_score >= max(topic.threshold, min(mean.score, 0.5)) - _HOLD:
                return
        self.gender, self.gender_score = topic.answer(mean), mean.score


class Tracker:
    """The state of one video. Each source needs its own.

    Args:
        after: Another tracker, whose ids this one continues.
    """

    def __init__(self, after: Tracker | None = None) -> None:
        self.people: Tracks = Tracks(after.people if after else None)
        self.ears: Tracks = Tracks(after.ears if after else None)


class Tracks:
    """The tracks of one kind of box."""

    def __init__(self, after: Tracks | None = None) -> None:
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
    """1 for the same box, 0 from one box's length away or at twice the size.

    Not overlap: an ear is so narrow that a turning head leaves none between two frames.
    """
    first, second = length(a), length(b)
    distance = math.hypot(a[0] + a[2] - b[0] - b[2], a[1] + a[3] - b[1] - b[3]) / 2
    return 1 - distance / max(first, second) - abs(math.log2(first / second))
