"""Accuracy against labels, by source."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from edgeear_calibration.datasets import GENDERS, Photo
from edgeear_calibration.datasets.people import has_boxes, label_by_folder, person_of
from edgeear_export.answers import Answer, answer_all
from edgeear_export.metrics import Precision, average_precision, balanced_accuracy, recalls
from edgeear_runtime.errors import DataError
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.specs import DetectorSpec

# The Face Research Lab London Set names each file after its view.
_SIDE_VIEW = re.compile(r"(left|right)_(profile|3quarter)")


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
    """A figure is None where the photos have no labels for it."""

    photos: int
    ap50: float | None
    ap50_95: float | None
    gender_photos: int
    gender_accuracy: float | None  # balanced; each photo's best ear, and no ear counts as wrong
    by_gender: Mapping[str, float]
    naming: Naming | None


def evaluate(pipeline: Pipeline, photos: Sequence[Photo]) -> dict[str, Scores]:
    return score_by_source(answer_labelled(pipeline, photos), pipeline)


def answer_labelled(pipeline: Pipeline, photos: Sequence[Photo]) -> list[Answer]:
    """Folders that are named after a recogniser's labels label the photos in them."""
    labelled = [photo for photo in photos if photo.ears is not None]
    folders, labels = {person_of(photo.path) for photo in photos}, pipeline.detector.spec.labels
    if len(labels) > 1 and folders & set(labels) and not has_boxes(photos):
        labelled = label_by_folder(photos)
    if not labelled:
        raise DataError(f"{photos[0].path.parent}: the photos have no labels to score against")
    answers = answer_all(labelled, pipeline.detector, pipeline.classifier, detect_in_crops=False)
    if missing := len(labelled) - len(answers):
        raise DataError(f"{missing} of {len(labelled)} photos cannot be read, so nothing is scored")
    return answers


def score_by_source(answers: Sequence[Answer], pipeline: Pipeline) -> dict[str, Scores]:
    """Scores for each source, and within one for side views and each race where they are known."""
    groups = defaultdict(list)
    for answer in answers:
        photo = answer.photo
        groups[photo.source].append(answer)
        if _SIDE_VIEW.search(photo.path.name):
            groups[f"{photo.source}/side views"].append(answer)
        if photo.race:
            groups[f"{photo.source}/{photo.race}"].append(answer)
    genders = pipeline.classifier.spec.labels if pipeline.classifier else ()
    return {name: score(groups[name], pipeline.detector.spec, genders) for name in sorted(groups)}


def score(answers: Sequence[Answer], detector: DetectorSpec, genders: Sequence[str]) -> Scores:
    """`genders` are the classifier's labels."""
    precision = precision_of(answers, detector.labels)
    ap50, ap50_95 = precision[:2] if precision else (None, None)
    pairs, naming = gender_pairs(answers, genders), None
    if names := name_pairs(answers, detector):
        known = [(truth, answer) for truth, answer in names if truth in detector.labels]
        right = sum(truth == answer for truth, answer in known)
        named, all_named = (sum(bool(answer) for _, answer in part) for part in (known, names))
        naming = Naming(
            len(known), right, named - right, len(names) - len(known), all_named - named
        )
    accuracy = balanced_accuracy(pairs)
    return Scores(len(answers), ap50, ap50_95, len(pairs), accuracy, recalls(pairs), naming)


def precision_of(answers: Sequence[Answer], labels: Sequence[str]) -> Precision | None:
    boxed = [a for a in answers if a.photo.ears is not None and not a.photo.is_crop]
    return average_precision([a.photo for a in boxed], [a.found for a in boxed], labels)


def gender_pairs(answers: Sequence[Answer], genders: Sequence[str]) -> list[tuple[str, str | None]]:
    """The truth and the answer, for each photo of one known gender."""
    if set(genders) != set(GENDERS):
        return []
    return [(truth, a.gender(genders)) for a in answers if (truth := a.photo.gender)]


def name_pairs(answers: Sequence[Answer], detector: DetectorSpec) -> list[tuple[str, str | None]]:
    """The same for a detector of several labels, for each photo whose boxes have one label."""
    pairs = []
    for answer in answers if len(detector.labels) > 1 else ():
        truths = {ear.label for ear in answer.photo.ears or () if ear.box}
        if len(truths) == 1:
            name = detector.labels[answer.found[0].label] if answer.ears else None
            pairs.append((truths.pop(), name))
    return pairs
