"""How changed answers are counted, and where the limits lie."""

from hypothesis import given
from hypothesis import strategies as st

from edgeear_export.gate.agreement import Agreement
from edgeear_export.gate.tally import Tally, tally
from edgeear_runtime.postprocess import Detection, judged
from edgeear_runtime.stages import Topic

EARS = Topic("ears", ("ear",), 0.5)
GENDERS = Topic("genders", ("female", "male"), 0.7, min_length=20, locates=False)
BOX, SMALL = (0, 0, 20, 40), (0, 0, 5, 10)


def ear(score, left=0):
    return Detection((left, 0, left + 20, 40), score, 0)


def genders(*changes, box=BOX):
    """From pairs of the probability of "female", before and after."""
    answers = [[[judged(box, [p, 1 - p])] for p in change] for change in changes]
    return sum((tally(GENDERS, *pair) for pair in answers), Tally())


def faults(total):
    return Agreement(200, alone={"genders": total}).faults(0.01)


@given(st.lists(st.floats(0.05, 1), max_size=8))
def test_the_same_answers_change_nothing(scores):
    found = [ear(score, 50 * place) for place, score in enumerate(scores)]
    total = tally(EARS, found, found)
    assert (total.changed, total.expected, total.noise) == (0, 0, 0)
    assert total.answers == sum(score >= 0.5 for score in scores)


def test_a_tipped_answer_is_counted_but_is_not_past_the_margin():
    total = tally(EARS, [ear(0.51), ear(0.9, 50)], [ear(0.49), ear(0.8, 100)])
    assert (total.lost, total.added, total.past_margin) == (2, 1, 2)


def test_a_second_box_on_one_ear_is_a_change_but_no_fault():
    total = tally(EARS, [ear(0.9)], [ear(0.9), ear(0.8, 4)])
    assert (total.added, total.past_margin, total.expected) == (1, 0, 0)


def test_answers_that_turn_null_count():
    total = genders(*[(0.9, 0.9)] * 190, *[(0.85, 0.55)] * 10)
    assert (total.lost, total.relabelled) == (10, 0)
    assert faults(total)


def test_changes_to_one_side_fail_where_as_many_to_both_sides_pass():
    steady, up, down = [(0.99, 0.99)] * 170, [(0.66, 0.74)] * 15, [(0.74, 0.66)] * 15
    assert not faults(genders(*steady, *up, *down))
    assert faults(genders(*steady, *down, *down)) == ["the genders drift away from female"]


def test_ears_too_small_for_an_answer_are_no_evidence():
    assert genders((0.9, 0.1), box=SMALL) == Tally()


def test_nan_fails():
    assert faults(genders((0.9, float("nan"))))
