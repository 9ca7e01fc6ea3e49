import json
from pathlib import Path

import cv2
import pytest
from tests.support.tools import EDGEEAR, succeed

from edgeear_calibration.datasets import GENDERS, LabelledEar, LabelledHead, Photo
from edgeear_export.scoring.answers import Answer
from edgeear_export.scoring.evaluation import Naming, score
from edgeear_export.scoring.plots import draw_plots
from edgeear_runtime.postprocess import Detection, judged
from edgeear_runtime.stages import ClassifierStage, DetectorStage

EAR, ELSEWHERE = (10, 10, 30, 50), (100, 100, 120, 140)
TOPICS = {
    topic.name: topic
    for stage in (DetectorStage(), ClassifierStage(labels=GENDERS, size=(8, 8)))
    for topic in stage.topics
}


def answer(found, gender=None, probabilities=(), ignored=()):
    photo = Photo(Path("a.jpg"), "set", (LabelledEar(EAR, gender=gender),), ignored)
    ears = [Detection(box, 0.9 - rank / 10, 0) for rank, box in enumerate(found)]
    return Answer(photo, {"ears": ears, "genders": list(map(judged, found, probabilities))})


@pytest.mark.parametrize(
    ("found", "ignored", "ap50"),
    [([EAR], (), 1), ([ELSEWHERE, EAR], (), 0.5), ([ELSEWHERE, EAR], (ELSEWHERE,), 1), ([], (), 0)],
)
def test_average_precision_honours_ignored_regions(found, ignored, ap50):
    assert score([answer(found, ignored=ignored)], TOPICS).ap50 == pytest.approx(ap50)


def test_gender_is_balanced_takes_the_best_ear_and_counts_a_miss_as_wrong():
    men = [answer([EAR, ELSEWHERE], "male", [[0.45, 0.55], [1.0, 0.0]])] * 6
    women = [answer([EAR], "female", [[0.9, 0.1]]), answer([], "female")]
    scores = score(men + women, TOPICS)
    assert (scores.gender_accuracy, scores.by_gender) == (0.75, {"female": 0.5, "male": 1.0})


def test_people_are_scored_by_their_own_heads_and_ears():
    woman, man, tiny, doubtful = ((left, 0, left + 90, 90) for left in (0, 200, 400, 600))
    tiny, nobody = (*tiny[:2], 420, 20), (800, 0, 890, 90)
    heads = LabelledHead(woman, "female"), LabelledHead(man, "male"), LabelledHead(tiny)
    ears = (LabelledEar(EAR, gender="female", head=0),)
    photo = Photo(Path("a.jpg"), "set", ears, heads=heads, ignored_heads=(doubtful,))
    found = {"ears": [Detection(EAR, 0.9, 0)], "genders": [judged(EAR, [0.6, 0.4])]}
    found["heads"] = [Detection(box, 0.9, 1) for box in (woman, doubtful, nobody)]
    empty = Photo(Path("b.jpg"), "set", (), heads=())
    scores = score([Answer(photo, found), Answer(empty, {"ears": [], "heads": []})], TOPICS)
    assert (scores.heads.heads, scores.heads.recall, scores.heads.precision) == (2, 0.5, 0.5)
    assert (scores.by_gender, scores.ear_found) == ({"female": 1}, {"female": 1, "male": 0})
    assert scores.false_alarms == 0


def named(truth, label):
    """A photo of `truth`, whose ear gets that label or, with None, scores too low for any."""
    photo = Photo(Path("a.jpg"), "set", (LabelledEar(EAR, truth),))
    found = [Detection(EAR, 0.1 if label is None else 0.9, label or 0)]
    return Answer(photo, {"ears": found})


NAMES = {topic.name: topic for topic in DetectorStage(labels=("$x^$", "_b")).topics}
NAMED = [named("$x^$", 0), named("$x^$", 0), named("_b", 0), named("_b", None)]
NAMED += [named("stranger", 1), named("stranger", None), named("other", None)]


def test_names_are_counted_apart_for_known_people_and_strangers():
    naming = score(NAMED, NAMES).naming
    assert naming == Naming(known=4, right=2, wrong=1, strangers=3, strangers_named=1)


def test_plots_take_labels_as_plain_text(tmp_path):
    files = draw_plots(tmp_path, NAMED, NAMES)
    assert [file.name for file in files] == ["precision-recall.png", "confusion-labels.png"]


def test_eval_draws_its_three_plots(tiny, tmp_path):
    report = succeed(*EDGEEAR, "eval", "--data", tiny, "--plots", tmp_path, "--json")
    assert json.loads(report)["sources"]["tiny"]["ap50"] > 0.99
    for name in ("precision-recall", "confusion", "t-sne"):
        assert cv2.imread(str(tmp_path / f"{name}.png")).std() > 10
