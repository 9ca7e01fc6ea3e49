from pathlib import Path

import pytest

from edgeear_calibration.datasets import GENDERS, LabelledEar, Photo
from edgeear_export.answers import Answer
from edgeear_export.evaluation import score
from edgeear_runtime.postprocess import Detection

EAR, ELSEWHERE = (10, 10, 30, 50), (100, 100, 120, 140)


def answer(found, gender=None, probabilities=(), ignored=()):
    photo = Photo(Path("a.jpg"), "set", (LabelledEar(EAR, gender=gender),), ignored)
    detections = [Detection(box, 0.9 - rank / 10, 0) for rank, box in enumerate(found)]
    return Answer(photo, detections, found, probabilities)


@pytest.mark.parametrize(
    ("found", "ignored", "ap50"),
    [([EAR], (), 1), ([ELSEWHERE, EAR], (), 0.5), ([ELSEWHERE, EAR], (ELSEWHERE,), 1), ([], (), 0)],
)
def test_average_precision_honours_ignored_regions(found, ignored, ap50):
    assert score([answer(found, ignored=ignored)], ["ear"], ()).ap50 == pytest.approx(ap50)


def test_gender_is_balanced_takes_the_best_ear_and_counts_a_miss_as_wrong():
    men = [answer([EAR, ELSEWHERE], "male", [[0.45, 0.55], [1.0, 0.0]])] * 6
    women = [answer([EAR], "female", [[0.9, 0.1]]), answer([], "female")]
    scores = score(men + women, ["ear"], GENDERS)
    assert (scores.gender_accuracy, scores.by_gender) == (0.75, {"female": 0.5, "male": 1.0})
