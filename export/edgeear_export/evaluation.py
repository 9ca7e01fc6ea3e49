"""Accuracy against labels, by source."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from edgeear_calibration.datasets import GENDERS, Photo
from edgeear_export.answers import Answer, answer_all
from edgeear_export.metrics import average_precision, balanced_accuracy, recalls
from edgeear_runtime.errors import DataError
from edgeear_runtime.pipeline import Pipeline

# The Face Research Lab London Set names each file after its view.
_SIDE_VIEW = re.compile(r"(left|right)_(profile|3quarter)")


@dataclass(frozen=True)
class Scores:
    """A figure is None where the photos have no labels for it."""

    photos: int
    ap50: float | None
    ap50_95: float | None
    gender_photos: int
    gender_accuracy: float | None  # balanced; each photo's best ear, and no ear counts as wrong
    by_gender: Mapping[str, float]


def evaluate(pipeline: Pipeline, photos: Sequence[Photo]) -> dict[str, Scores]:
    """Scores for each source, and within one for side views and each race where they are known."""
    labelled = [photo for photo in photos if photo.ears is not None]
    if not labelled:
        raise DataError(f"{photos[0].path.parent}: the photos have no labels to score against")
    answers = answer_all(labelled, pipeline.detector, pipeline.classifier, detect_in_crops=False)
    if missing := len(labelled) - len(answers):
        raise DataError(f"{missing} of {len(labelled)} photos cannot be read, so nothing is scored")
    groups = defaultdict(list)
    for answer in answers:
        photo = answer.photo
        groups[photo.source].append(answer)
        if _SIDE_VIEW.search(photo.path.name):
            groups[f"{photo.source}/side views"].append(answer)
        if photo.race:
            groups[f"{photo.source}/{photo.race}"].append(answer)
    genders = pipeline.classifier.spec.labels if pipeline.classifier else ()
    return {
        name: score(groups[name], pipeline.detector.spec.labels, genders) for name in sorted(groups)
    }


def score(answers: Sequence[Answer], labels: Sequence[str], genders: Sequence[str]) -> Scores:
    """`labels` are the detector's and `genders` the classifier's."""
    boxed = [a for a in answers if a.photo.ears is not None and not a.photo.is_crop]
    precision = average_precision([a.photo for a in boxed], [a.found for a in boxed], labels)
    pairs = []
    for answer in answers if set(genders) == set(GENDERS) else ():
        truths = {ear.gender for ear in answer.photo.ears or ()}
        if len(truths) == 1 and (truth := truths.pop()):
            pairs.append((truth, answer.gender(genders)))
    ap50, ap50_95 = precision or (None, None)
    return Scores(len(answers), ap50, ap50_95, len(pairs), balanced_accuracy(pairs), recalls(pairs))
