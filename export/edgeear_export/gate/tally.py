"""Counts how one topic's answers differ between two runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from edgeear_runtime.postprocess import Detection, overlap, pair_up
from edgeear_runtime.preprocess import length
from edgeear_runtime.stages import Topic

MARGIN = 0.25  # a changed answer whose score moved this far did not just tip over its threshold
_SAME_THING = 0.3  # overlap
_RAMP = 0.2  # see _certainty


@dataclass
class Tally:
    """Sums over photos, which add up with `+`."""

    subjects: int = 0  # things that the source could answer for, such as ears long enough
    answers: int = 0  # that the source gives
    lost: int = 0  # these three count every answer that changed at all
    added: int = 0
    relabelled: int = 0
    past_margin: int = 0
    expected: float = 0.0  # the number of changes, less the luck of where scores happen to lie
    gains: Counter[str] = field(default_factory=Counter)  # the same by label, with its sign
    pairs: int = 0  # things that both runs find; the sums below are over them
    overlap: float = 0.0
    shift: float = 0.0  # in the score, with its sign
    noise: float = 0.0  # and without

    def __add__(self, other: "Tally") -> "Tally":
        names = [part.name for part in fields(self) if part.name != "gains"]
        total = Tally(**{name: getattr(self, name) + getattr(other, name) for name in names})
        total.gains.update(self.gains)  # adding counters would drop what is below zero
        total.gains.update(other.gains)
        return total

    @property
    def changed(self) -> int:
        return self.lost + self.added + self.relabelled

    def figures(self) -> dict[str, Any]:
        """What the manifest records and people are shown."""
        counts = ("answers", "lost", "added", "relabelled", "past_margin")
        means = {name: round(self.mean(name), 4) for name in ("overlap", "shift", "noise")}
        return {name: getattr(self, name) for name in counts} | means

    def mean(self, name: str) -> float:
        return float(getattr(self, name) / self.pairs) if self.pairs else float(name == "overlap")


def tally(topic: Topic, source: Sequence[Detection], compiled: Sequence[Detection]) -> Tally:
    """For one photo."""
    total = Tally(answers=sum(topic.answer(found) is not None for found in source))
    total.subjects = total.answers
    if not topic.locates:
        total.subjects = sum(length(found.box) >= topic.min_length for found in source)
    for before, after in _counterparts(topic, source, compiled):
        was, now = (found and topic.answer(found) for found in (before, after))
        total.lost += was is not None and now is None
        total.added += was is None and now is not None
        total.relabelled += None not in (was, now) and was != now
        if _is_comparable(topic, before, after, source, compiled):
            _measure(total, topic, before, after)
    return total


def _counterparts(
    topic: Topic, source: Sequence[Detection], compiled: Sequence[Detection]
) -> Iterator[tuple[Detection | None, Detection | None]]:
    """Each thing that is near the threshold or above it, as the two runs see it."""

    def matters(found: Detection) -> bool:
        return not topic.locates or _certainty(topic, found.score) > 0

    strong = [(j, found) for j, found in enumerate(compiled) if matters(found)]
    # Stronger pairs first, so that a weak second box on the same ear takes no strong one's place.
    pairs = pair_up(
        (shared + (a.score + b.score if topic.locates else 0), i, j)
        for i, a in enumerate(source)
        for j, b in (enumerate(compiled) if matters(a) else strong)
        if (shared := overlap(a.box, b.box)) >= _SAME_THING
    )
    yield from ((source[i], compiled[j]) for i, j in pairs.items())
    if topic.locates:  # else the box was lost or added by an earlier stage, and counts there
        taken = set(pairs.values())
        yield from ((a, None) for i, a in enumerate(source) if i not in pairs and matters(a))
        yield from ((None, b) for j, b in strong if j not in taken)


def _is_comparable(
    topic: Topic,
    before: Detection | None,
    after: Detection | None,
    source: Sequence[Detection],
    compiled: Sequence[Detection],
) -> bool:
    if before and after:
        return min(length(before.box), length(after.box)) >= topic.min_length
    # NMS may leave one box or two on an ear, and the ear is found either way.
    alone, others = before or after, compiled if before else source
    assert alone
    return not any(
        other.score >= alone.score - MARGIN and overlap(alone.box, other.box) >= _SAME_THING
        for other in others
    )


def _measure(total: Tally, topic: Topic, before: Detection | None, after: Detection | None) -> None:
    labels = [found.label for found in (before, after) if found]
    moves, gains = {}, {}
    for label in labels:
        was, now = _score(before, label), _score(after, label)
        moves[label] = now - was
        gains[topic.labels[label]] = _certainty(topic, now) - _certainty(topic, was)
    total.gains.update(gains)
    total.expected += max(map(abs, gains.values()))
    if (before and topic.answer(before)) != (after and topic.answer(after)):
        total.past_margin += not max(map(abs, moves.values())) <= MARGIN
    if before and after:
        total.pairs += 1
        total.overlap += overlap(before.box, after.box)
        total.shift += moves[before.label]
        total.noise += abs(moves[before.label])


def _score(found: Detection | None, label: int) -> float:
    if found is None:
        return 0.0
    if found.label == label:
        return found.score
    return found.scores[label] if found.scores else 0.0


def _certainty(topic: Topic, score: float) -> float:
    """The share of the thresholds near the topic's own that `score` reaches.

    Changes counted over all those thresholds vary far less from one draw of photos to the next
    than those at one threshold.
    """
    reach = max(min(_RAMP, topic.threshold / 2, 1 - topic.threshold), 0.01)
    return min(max((score - topic.threshold + reach) / (2 * reach), 0.0), 1.0)
