"""Accuracy against labels, by source."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from edgeear_calibration.datasets import Photo, has_boxes, names_an_ear
from edgeear_export.scoring.answers import Answer, Topics, answer_all
from edgeear_export.scoring.metrics import Precision, average_precision, balanced_accuracy, recalls
from edgeear_export.scoring.named_folders import label_by_folder, person_of
from edgeear_export.scoring.persons import HeadScores, ear_rates, gender_pairs, score_heads
from edgeear_runtime.errors import DataError
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.stages.stage import EARS, OTHERS

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Naming:
    """What a detector of several labels calls a photo's best ear, at its working threshold."""

    known: int  # photos whose label it has
    right: int
    wrong: int  # the rest get no answer
    strangers: int  # photos whose label it lacks
    strangers_named: int


@dataclass(frozen=True)
class Scores:
    """A figure is None, or empty, where the photos have no labels for it."""

    photos: int
    ap50: float | None
    ap50_95: float | None
    gender_photos: int  # people of known gender with an ear in view
    gender_accuracy: float | None  # balanced; however unsure, and no ear found counts as wrong
    by_gender: Mapping[str, float]
    naming: Naming | None
    heads: HeadScores | None
    ear_found: Mapping[str, float]  # by gender, the share of people on whom an ear is found
    false_alarms: float | None  # the share of the photos of nobody that show a person or an ear


def evaluate(pipeline: Pipeline, photos: Sequence[Photo]) -> dict[str, Scores]:
    return score_by_source(answer_labelled(pipeline, photos), pipeline.chain.topics)


def answer_labelled(pipeline: Pipeline, photos: Sequence[Photo]) -> list[Answer]:
    """Folders that are named after a recogniser's labels label the photos in them."""
    labelled, topics = [photo for photo in photos if photo.ears is not None], pipeline.chain.topics
    folders, labels = {person_of(photo.path) for photo in photos}, topics[EARS].labels
    if len(labels) > 1 and folders & set(labels) and not has_boxes(photos):
        labelled = label_by_folder(photos)
    if not labelled:
        raise DataError(f"{photos[0].path.parent}: the photos have no labels to score against")
    classes = sorted({ear.label for photo in labelled for ear in photo.ears or ()})
    if (
        len(labels) == 1
        and classes
        and labels[0] not in classes
        and not any(map(names_an_ear, classes))
    ):
        log.warning("No class is named as an ear, so all count as ears: %s", ", ".join(classes[:8]))
    answers = answer_all(labelled, pipeline, topics)
    if missing := len(labelled) - len(answers):
        raise DataError(f"{missing} of {len(labelled)} photos cannot be read, so nothing is scored")
    return answers


def score_by_source(answers: Sequence[Answer], topics: Topics) -> dict[str, Scores]:
    """Scores for each source, and for each group within one."""
    groups = defaultdict(list)
    for answer in answers:
        source = answer.photo.source
        for name in (source, *(f"{source}/{group}" for group in answer.photo.groups)):
            groups[name].append(answer)
    return {name: score(groups[name], topics) for name in sorted(groups)}


def score(answers: Sequence[Answer], topics: Topics) -> Scores:
    """Whatever the answers' topics allow."""
    answers = [answer for answer in answers if EARS in answer.findings]
    precision = precision_of(answers, topics[EARS].labels) if answers else None
    pairs = gender_pairs(answers, topics)
    empty = [
        a for a in answers if a.photo.ears == a.photo.heads == () and not _has_ignored(a.photo)
    ]
    return Scores(
        photos=len(answers),
        ap50=precision.ap50 if precision else None,
        ap50_95=precision.ap50_95 if precision else None,
        gender_photos=len(pairs),
        gender_accuracy=balanced_accuracy(pairs),
        by_gender=recalls(pairs),
        naming=_naming(answers, topics),
        heads=score_heads(answers, topics),
        ear_found=ear_rates(answers, topics),
        false_alarms=sum(any(a.results(topics)) for a in empty) / len(empty) if empty else None,
    )


def _has_ignored(photo: Photo) -> bool:
    return bool(photo.ignored or photo.ignored_heads)


def precision_of(answers: Sequence[Answer], labels: Sequence[str]) -> Precision | None:
    boxed = [a for a in answers if a.photo.ears is not None and not a.photo.is_crop]
    found = [[*a.findings[EARS], *a.findings.get(OTHERS, ())] for a in boxed]
    return average_precision([a.photo for a in boxed], found, labels)


def name_pairs(answers: Sequence[Answer], topics: Topics) -> list[tuple[str, str | None]]:
    """With a detector of several labels, the truth and the answer for each photo of one label."""
    pairs = []
    for answer in answers if answers and len(topics[EARS].labels) > 1 else ():
        truths = {ear.label for ear in answer.photo.ears or () if ear.box}
        if len(truths) == 1:
            found = answer.findings[EARS]
            pairs.append((truths.pop(), topics[EARS].answer(found[0]) if found else None))
    return pairs


def _naming(answers: Sequence[Answer], topics: Topics) -> Naming | None:
    if not (pairs := name_pairs(answers, topics)):
        return None
    known = [(truth, name) for truth, name in pairs if truth in topics[EARS].labels]
    strangers = [name for truth, name in pairs if truth not in topics[EARS].labels]
    return Naming(
        known=len(known),
        right=sum(truth == name for truth, name in known),
        wrong=sum(name not in (truth, None) for truth, name in known),
        strangers=len(strangers),
        strangers_named=sum(name is not None for name in strangers),
    )
