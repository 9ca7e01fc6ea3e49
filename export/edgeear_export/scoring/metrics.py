"""Average precision and balanced accuracy."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster

from edgeear_calibration.datasets import Photo, names_an_ear
from edgeear_runtime.images import Floats
from edgeear_runtime.postprocess import Detection
from edgeear_runtime.preprocess import Box

log = logging.getLogger(__name__)

# Average precision needs the weak detections too, far below any working threshold.
AP_MIN_SCORE = 0.05
_RIVAL_SCORE = 0.001


class Precision(NamedTuple):
    ap50: float
    ap50_95: float
    # For each label that the photos hold: precision at an overlap of 0.5, by recall from 0 to 1.
    curves: dict[str, Floats]


def average_precision(
    photos: Sequence[Photo], found: Sequence[Sequence[Detection]], labels: Sequence[str]
) -> Precision | None:
    """COCO's measures, or None if the photos hold no labelled ear.

    With one label for ears, every labelled ear counts as that, whatever the data calls it. Where
    labels compete for a box, it is a guess at each of them, with that label's score.
    """
    for_ears = [label for label in labels if len(labels) == 1 or names_an_ear(label)]
    any_ear = for_ears[0] if len(for_ears) == 1 else None
    truths: list[dict[str, Any]] = []
    guesses: list[dict[str, Any]] = []
    for image, (photo, detections) in enumerate(zip(photos, found, strict=True)):
        for ear in photo.ears or ():
            name = ear.label if ear.label in labels else any_ear
            if ear.box and name is not None:
                truths.append(_record(image, ear.box, labels.index(name), iscrowd=0))
        for other in photo.others:
            if other.box and other.label in labels:
                truths.append(_record(image, other.box, labels.index(other.label), iscrowd=0))
        for label in range(len(labels)):
            truths += [_record(image, box, label, iscrowd=1) for box in photo.ignored]
        for box, best, label, scores in detections:
            rivals = {other: score for other, score in enumerate(scores) if score >= _RIVAL_SCORE}
            guesses += [
                _record(image, box, k, score=s) for k, s in (rivals | {label: best}).items()
            ]
    held = sorted({truth["category_id"] for truth in truths if not truth["iscrowd"]})
    if not held:
        return None
    if not guesses:
        return Precision(0.0, 0.0, {labels[label]: np.zeros(101, np.float32) for label in held})
    truth = COCO(
        {
            "images": [{"id": image} for image in range(len(photos))],
            "categories": [{"id": index, "name": name} for index, name in enumerate(labels)],
            "annotations": [{**record, "id": id_} for id_, record in enumerate(truths, 1)],
        }
    )
    evaluation = COCOeval_faster(truth, truth.loadRes(guesses), "bbox", print_function=log.debug)
    evaluation.evaluate()
    evaluation.accumulate()
    evaluation.summarize()
    curves = {labels[label]: evaluation.eval["precision"][0, :, label, 0, -1] for label in held}
    return Precision(float(evaluation.stats[1]), float(evaluation.stats[0]), curves)


def recalls(answers: Iterable[tuple[str, str | None]]) -> dict[str, float]:
    """From (truth, answer) pairs, the share of each true label that was answered rightly."""
    outcomes = defaultdict(list)
    for truth, answer in answers:
        outcomes[truth].append(truth == answer)
    return {label: sum(right) / len(right) for label, right in sorted(outcomes.items())}


def balanced_accuracy(answers: Iterable[tuple[str, str | None]]) -> float | None:
    shares = recalls(answers).values()
    return sum(shares) / len(shares) if shares else None


def _record(image: int, box: Box, label: int, **extra: float) -> dict[str, Any]:
    width, height = box[2] - box[0], box[3] - box[1]
    bbox = [box[0], box[1], width, height]
    return {"image_id": image, "category_id": label, "bbox": bbox, "area": width * height, **extra}
