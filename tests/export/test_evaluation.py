import json
from pathlib import Path

import cv2
import pytest
from tests.support.tools import EDGEEAR, succeed

from edgeear_calibration.datasets import GENDERS, LabelledEar, Photo
from edgeear_export.scoring.answers import Answer
from edgeear_export.scoring.evaluation import Naming, score
from edgeear_export.scoring.plots import draw_plots
from edgeear_runtime import Pipeline
from edgeear_runtime.postprocess import Detection
from edgeear_runtime.specs import DetectorSpec
from edgeear_runtime.stages import DetectorStage

EAR, ELSEWHERE = (10, 10, 30, 50), (100, 100, 120, 140)
ONE_LABEL = DetectorSpec("", ("ear",))


def answer(found, gender=None, probabilities=(), ignored=()):
    photo = Photo(Path("a.jpg"), "set", (LabelledEar(EAR, gender=gender),), ignored)
    detections = [Detection(box, 0.9 - rank / 10, 0) for rank, box in enumerate(found)]
    return Answer(photo, detections, found, probabilities)


@pytest.mark.parametrize(
    ("found", "ignored", "ap50"),
    [([EAR], (), 1), ([ELSEWHERE, EAR], (), 0.5), ([ELSEWHERE, EAR], (ELSEWHERE,), 1), ([], (), 0)],
)
def test_average_precision_honours_ignored_regions(found, ignored, ap50):
    assert score([answer(found, ignored=ignored)], ONE_LABEL, ()).ap50 == pytest.approx(ap50)


def test_gender_is_balanced_takes_the_best_ear_and_counts_a_miss_as_wrong():
    men = [answer([EAR, ELSEWHERE], "male", [[0.45, 0.55], [1.0, 0.0]])] * 6
    women = [answer([EAR], "female", [[0.9, 0.1]]), answer([], "female")]
    scores = score(men + women, ONE_LABEL, GENDERS)
    assert (scores.gender_accuracy, scores.by_gender) == (0.75, {"female": 0.5, "male": 1.0})


def named(truth, label):
    """A photo of `truth`, whose ear gets that label or, with None, scores too low for any."""
    photo = Photo(Path("a.jpg"), "set", (LabelledEar(EAR, truth),))
    found = [Detection(EAR, 0.1 if label is None else 0.9, label or 0)]
    return Answer(photo, found, [] if label is None else [EAR])


NAMES = DetectorSpec("", ("$x^$", "_b"))
NAMED = [named("$x^$", 0), named("$x^$", 0), named("_b", 0), named("_b", None)]
NAMED += [named("stranger", 1), named("stranger", None), named("other", None)]


def test_names_are_counted_apart_for_known_people_and_strangers():
    naming = score(NAMED, NAMES, ()).naming
    assert naming == Naming(known=4, right=2, wrong=1, strangers=3, strangers_named=1)


def test_plots_take_labels_as_plain_text(tmp_path):
    files = draw_plots(tmp_path, NAMED, Pipeline(DetectorStage(NAMES, None)))
    assert [file.name for file in files] == ["precision-recall.png", "confusion-labels.png"]


def test_eval_draws_its_three_plots(tiny, tmp_path):
    report = succeed(*EDGEEAR, "eval", "--data", tiny, "--plots", tmp_path, "--json")
    assert json.loads(report)["sources"]["tiny"]["ap50"] > 0.99
    for name in ("precision-recall", "confusion", "t-sne"):
        assert cv2.imread(str(tmp_path / f"{name}.png")).std() > 10
