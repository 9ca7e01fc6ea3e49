"""Scores that are about people: are they found, is an ear found on them, is their gender right?"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from edgeear_calibration.datasets import GENDERS as KNOWN_GENDERS
from edgeear_export.scoring.answers import Answer, Topics
from edgeear_runtime.postprocess import holds_centre, overlap, pair_up
from edgeear_runtime.preprocess import length
from edgeear_runtime.results import Ear
from edgeear_runtime.stages.stage import GENDERS, HEADS

MIN_HEAD = 40  # pixels: smaller heads count neither for nor against
_SAME_HEAD = 0.5  # overlap


@dataclass(frozen=True)
class HeadScores:
    """At the working threshold."""

    heads: int
    recall: float
    precision: float


def score_heads(answers: Sequence[Answer], topics: Topics) -> HeadScores | None:
    labelled = right = wrong = 0
    for answer in (a for a in answers if a.photo.heads is not None and HEADS in a.findings):
        truths = [head.box for head in answer.photo.heads or ()]
        found = [head.box for head in answer.working(topics)[HEADS]]
        pairs = pair_up(
            (shared, i, j)
            for i, box in enumerate(found)
            for j, truth in enumerate(truths)
            if (shared := overlap(box, truth)) >= _SAME_HEAD
        )
        labelled += sum(length(truth) >= MIN_HEAD for truth in truths)
        right += sum(length(truths[j]) >= MIN_HEAD for j in pairs.values())
        wrong += sum(
            length(box) >= MIN_HEAD
            and not any(holds_centre(region, box) for region in answer.photo.ignored_heads)
            for i, box in enumerate(found)
            if i not in pairs
        )
    if not labelled:
        return None
    return HeadScores(labelled, right / labelled, right / max(right + wrong, 1))


class _Subject(NamedTuple):
    """A person of known gender."""

    gender: str
    shows_an_ear: bool
    ear: Ear | None  # the best that was found on them
    answer: str | None


def gender_pairs(answers: Sequence[Answer], topics: Topics) -> list[tuple[str, str | None]]:
    """The truth and the answer, however unsure, for each person with an ear in view."""
    if GENDERS not in topics or set(topics[GENDERS].labels) != set(KNOWN_GENDERS):
        return []
    subjects = (s for a in answers if GENDERS in a.findings for s in _subjects(a, topics))
    return [(subject.gender, subject.answer) for subject in subjects if subject.shows_an_ear]


def ear_rates(answers: Sequence[Answer], topics: Topics) -> dict[str, float]:
    found = defaultdict(list)
    for subject in (subject for answer in answers for subject in _subjects(answer, topics)):
        found[subject.gender].append(subject.ear is not None)
    return {gender: fmean(found[gender]) for gender in sorted(found)}


def _subjects(answer: Answer, topics: Topics) -> Iterator[_Subject]:
    photo = answer.photo
    if GENDERS in topics:
        topics = {**topics, GENDERS: topics[GENDERS]._replace(threshold=0, min_length=0)}
    heads = [(index, head) for index, head in enumerate(photo.heads or ()) if head.gender]
    ears = answer.results(topics)[1] if heads or photo.gender else []
    for index, head in heads:
        assert head.gender
        own = [ear.box for ear in photo.ears or () if ear.head == index and ear.box]
        # Another person's ear can lie within this head's box, so a labelled ear decides first.
        on_them = [ear for ear in ears if any(overlap(ear.box, box) for box in own)]
        on_them += [ear for ear in ears if holds_centre(head.box, ear.box)]
        best = next(iter(on_them), None)
        yield _Subject(head.gender, bool(own), best, best.gender if best else None)
    if photo.gender and not heads:
        best = next(iter(ears), None)
        said = best.gender if best else None
        if photo.is_crop and GENDERS in answer.findings:
            said = topics[GENDERS].answer(answer.findings[GENDERS][0])
        yield _Subject(photo.gender, True, best, said)
