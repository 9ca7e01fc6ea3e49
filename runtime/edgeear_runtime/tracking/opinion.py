"""One person's gender, from many looks at their ears."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from edgeear_runtime.postprocess import Detection, judged
from edgeear_runtime.preprocess import length
from edgeear_runtime.stages import Topic

_FIRST_LOOKS = 3  # a new track is classified in this many frames in a row,
_LOOK_EVERY = 0.5  # and then once in this many seconds,
_BETTER = 1.25  # or at once if the view is this much better than any before
_RECENT = 12  # looks behind the gender of a frame
_BEST = 16  # looks behind the gender of a visit
_HOLD = 0.1  # how far an answer's score may sink below the threshold before it is withdrawn
_CONTRARY = 0.6  # a look that takes this much from a gender's probability contradicts it

Gender = tuple[str | None, float | None]  # with its score


class _Look(NamedTuple):
    quality: float
    answer: Detection


def quality_of(ear: Detection) -> float:
    """A wide ear is near and side-on, and one that scores well is sharp and uncovered."""
    return (ear.box[2] - ear.box[0]) * ear.score


class Opinion:
    """`current` follows the latest looks, and `overall` the best ones, whenever they were."""

    def __init__(self) -> None:
        self.current: Gender = None, None
        self.overall: Gender = None, None
        self._recent: deque[_Look] = deque(maxlen=_RECENT)
        self._best: list[_Look] = []
        self._looked = -math.inf
        self._contrary_looks = 0  # in a row

    def is_due(self, now: float, quality: float) -> bool:
        return (
            len(self._recent) < _FIRST_LOOKS
            or self._contrary_looks > 0
            or now - self._looked >= _LOOK_EVERY
            or quality > _BETTER * self._best[0].quality
        )

    def doubt(self) -> None:
        """This may be someone else, so give no gender until their ears have been seen."""
        self._recent.clear()
        self.current, self._contrary_looks = (None, None), 0

    def is_refuted_by(self, answer: Detection, topic: Topic) -> bool:
        """Is this the other gender beyond doubt, where the best looks so far were sure?"""
        return _contradicts(answer, self.overall, topic)

    def observe(self, answer: Detection, quality: float, now: float, topic: Topic) -> None:
        look, self._looked = _Look(quality, answer), now
        is_contrary = _contradicts(answer, self.current, topic)
        self._contrary_looks = self._contrary_looks + 1 if is_contrary else 0
        self._recent.append(look)
        if self._contrary_looks == _FIRST_LOOKS:
            self._recent = deque(list(self._recent)[-_FIRST_LOOKS:], _RECENT)
            self._contrary_looks = 0
        self.current = _steadied(self.current[0], _mean(self._recent), topic)
        # The newest goes first, so that among equal looks the first frames do not stay for ever.
        self._best = sorted([look, *self._best], key=lambda look: -look.quality)[:_BEST]
        mean = _mean(self._best)
        self.overall = topic.answer(mean), mean.score


def _contradicts(answer: Detection, known: Gender, topic: Topic) -> bool:
    gender, score = known
    if gender is None or score is None or topic.answer(answer) in (None, gender):
        return False
    return score - answer.scores[topic.labels.index(gender)] >= _CONTRARY


def _mean(looks: Collection[_Look]) -> Detection:
    """With the longest ear's box. Not a product: frames are alike, so they add little certainty."""
    weights = [look.quality + 1e-6 for look in looks]
    columns = zip(*(look.answer.scores for look in looks), strict=True)
    sums = [sum(p * weight for p, weight in zip(c, weights, strict=True)) for c in columns]
    box = max((look.answer.box for look in looks), key=length)
    return judged(box, [own / sum(weights) for own in sums])


def _steadied(gender: str | None, mean: Detection, topic: Topic) -> Gender:
    """A gender that was given stays until it is well below the threshold, against flicker."""
    if gender is not None:
        score = mean.scores[topic.labels.index(gender)]
        if score >= max(topic.threshold, min(mean.score, 0.5)) - _HOLD:
            return gender, score
    return topic.answer(mean), mean.score
