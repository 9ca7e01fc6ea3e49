"""Tracking, on painted heads with a detector and a classifier that say what the test tells them."""

from dataclasses import dataclass

import cv2
import numpy as np
import pytest

from edgeear_runtime.postprocess import Detection, judged
from edgeear_runtime.reading import Reading
from edgeear_runtime.stages import ClassifierStage, DetectorStage
from edgeear_runtime.stages.finding import HEAD
from edgeear_runtime.stages.stage import EARS, GENDERS, HEADS, REGIONS
from edgeear_runtime.tracking import Tracker

CLASSIFIER = ClassifierStage(labels=("female", "male"), size=(48, 64), min_ear=8)
TOPICS = {topic.name: topic for stage in (DetectorStage(), CLASSIFIER) for topic in stage.topics}
SIDE = 60  # of a head, in pixels
WALK = 6 * SIDE  # pixels a second: 1.4 metres
RATES = [5, 10, 15, 30]
WOMAN, MAN = 0.99, 0.02


@dataclass
class Head:
    x: float
    y: float = 150
    face: int = 0  # seeds its colours
    female: float | None = WOMAN  # what the classifier says of its ears; None hides them
    sign: str = "found"  # or "faint": the finder alone sees it; or "missed": nobody does
    ear_width: float = 8
    score: float = 0.9

    @property
    def box(self):
        return self.x, self.y, self.x + SIDE, self.y + SIDE

    @property
    def ears(self):
        lefts = () if self.female is None else (self.x + 2, self.x + SIDE - 2 - self.ear_width)
        return [(left, self.y + 24, left + self.ear_width, self.y + 38) for left in lefts]


def colours(face):
    """Faces 0 to 9 are unrelated. 10 more gives one that is much like it, as a twin's is."""
    cells = np.random.default_rng(face % 10).uniform(0, 255, (4, 4, 3))
    if face >= 10:
        cells = 0.7 * cells + 0.3 * np.random.default_rng(face).uniform(0, 255, (4, 4, 3))
    return cv2.resize(cells.astype(np.uint8), (SIDE, SIDE))


class Camera:
    def __init__(self, fps=15, has_finder=True, jitter=0.0):
        self.tracker, self.fps, self.has_finder, self.jitter = Tracker(), fps, has_finder, jitter
        self.topics, self.count, self.looks, self.visits = TOPICS, 0, 0, {}
        self._random = np.random.default_rng(0)

    def show(self, *heads):
        frame = np.full((360, 1600, 3), 128, np.uint8)
        for head in heads:
            left, top = round(head.x), round(head.y)
            frame[top : top + SIDE, left : left + SIDE] = colours(head.face)
        if self.fps:
            self.tracker.advance(self.count / self.fps)
        self.count += 1
        found = [head for head in heads if head.sign == "found"]
        says = {ear: head.female for head in found for ear in head.ears}
        findings = {EARS: [Detection(ear, 0.9, 0) for ear in says]}
        if self.has_finder:
            findings[HEADS] = [
                Detection(self._shaken(head.box), head.score, HEAD) for head in found
            ]
            faint = [Detection(head.box, 0.3, HEAD) for head in heads if head.sign == "faint"]
            findings[REGIONS] = findings[HEADS] + faint
        reading = Reading(self.topics, self.tracker, frame)
        reading.add(findings)
        due = [ear.box for ear in reading.input_for(CLASSIFIER)[EARS]]
        reading.add({GENDERS: [judged(box, [says[box], 1 - says[box]]) for box in due]})
        self.looks += bool(due)
        people, self.ears = reading.results()
        self.visits |= {person.track: person for person in self.tracker.present()}
        return people

    def play(self, seconds, scene):
        """The people in each frame. `scene` gives the heads at a time, counted from now."""
        return [self.show(*scene(n / self.fps)) for n in range(round(seconds * self.fps))]

    def _shaken(self, box):
        return tuple((box + self._random.normal(0, self.jitter * SIDE, 4)).tolist())


def ids(frames):
    return {tuple(person.track for person in people) for people in frames if people}


def nobody(seconds):
    return []


@pytest.mark.parametrize("fps", RATES)
def test_a_walker_and_their_ears_keep_their_ids(fps):
    camera = Camera(fps, jitter=0.03)
    frames = camera.play(4, lambda t: [Head(WALK * t, 150 + 6 * np.sin(12 * t))])
    assert ids(frames) == {(1,)}
    assert {tuple(ear.track for ear in people[0].ears) for people in frames} == {(1, 2)}
    (visit,) = camera.visits.values()
    assert (visit.start, visit.end, visit.gender) == (0, pytest.approx(4 - 1 / fps), "female")


@pytest.mark.parametrize("fps", RATES)
def test_someone_who_stops_dead_and_turns_back_is_one_person(fps):
    frames = Camera(fps).play(4, lambda t: [Head(WALK * min(t, 1.5, 4 - t))])
    assert ids(frames) == {(1,)}


@pytest.mark.parametrize("fps", RATES)
def test_a_queue_of_lookalikes_keeps_its_order(fps):
    frames = Camera(fps).play(2, lambda t: [Head(WALK * t + 3 * SIDE * n) for n in range(4)])
    assert ids(frames) == {(1, 2, 3, 4)}


@pytest.mark.parametrize("fps", RATES)
@pytest.mark.parametrize("face", [0, 1], ids=["alike", "unlike"])
def test_people_who_cross_keep_their_ids_and_genders(fps, face):
    def scene(t):
        front, behind = Head(WALK * t), Head(2 * WALK - WALK * t, 154, face, MAN)
        return [front] if abs(front.x - behind.x) < 0.7 * SIDE else [behind, front]

    camera = Camera(fps, jitter=0.02)
    frames = camera.play(2, scene)
    assert ids(frames) == {(1, 2), (2,)}
    assert {(p.track, p.gender) for people in frames for p in people} == {
        (1, "male"),
        (2, "female"),
    }


@pytest.mark.parametrize("fps", RATES)
@pytest.mark.parametrize("speed", [0, WALK / 2, WALK])
def test_a_person_is_kept_behind_a_pillar(fps, speed):
    frames = Camera(fps).play(4, lambda t: [] if 1 < t < 3 else [Head(10 + speed * t)])
    assert ids(frames) == {(1,)}


@pytest.mark.parametrize("fps", RATES)
def test_a_track_ends_after_the_same_seconds_at_any_rate(fps):
    camera = Camera(fps)
    camera.play(1, lambda t: [Head(500)])
    camera.play(2.6, nobody)
    assert len(camera.tracker.present()) == 1
    camera.play(0.8, nobody)
    assert camera.tracker.present() == ()
    assert camera.show(Head(500))[0].track == 2


def test_whoever_comes_in_where_another_went_out_is_new():
    camera = Camera()
    camera.play(1, lambda t: [Head(WALK - WALK * t)])
    camera.play(1.4, nobody)
    assert ids(camera.play(1, lambda t: [Head(WALK * t)])) == {(2,)}


def test_a_stranger_does_not_take_over_a_hidden_persons_track():
    camera = Camera()
    camera.play(1, lambda t: [Head(500)])
    camera.play(1, nobody)
    assert ids(camera.play(1, lambda t: [Head(500 + 3 * SIDE, face=1)])) == {(2,)}


@pytest.mark.parametrize(("sign", "speed"), [("missed", 0), ("missed", 20), ("faint", 100)])
def test_a_person_whom_the_detector_loses_is_kept_while_there_is_a_sign_of_them(sign, speed):
    def scene(t):
        return [Head(100 + speed * t, sign=sign if 1 < t < 11 else "found")]

    assert ids(Camera(10).play(12, scene)) == {(1,)}


def test_a_thing_that_was_once_taken_for_a_head_is_let_go_in_the_end():
    camera = Camera(5)
    camera.play(70, lambda t: [Head(100, sign="found" if t < 1 else "faint")])
    assert camera.tracker.present() == ()


@pytest.mark.parametrize("fps", RATES)
def test_flickers_and_faint_heads_never_count(fps):
    camera = Camera(fps)
    camera.play(6, lambda t: [Head(100, sign="faint")] + [Head(500)] * (t % 2 < 0.25))
    assert camera.visits == {}


def test_a_head_that_hovers_at_the_threshold_counts_only_once_it_is_clear():
    camera = Camera()
    camera.play(10, lambda t: [Head(100, score=0.55)])
    assert camera.visits == {}
    camera.play(0.2, lambda t: [Head(100)])
    assert camera.visits[1].start == 0


@pytest.mark.parametrize("fps", RATES)
@pytest.mark.parametrize("face", [1, 10], ids=["unlike", "alike"])
@pytest.mark.parametrize("gap", [0, 1])
def test_a_man_in_a_womans_place_is_a_new_person_at_once(fps, face, gap):
    camera = Camera(fps)
    camera.play(2, lambda t: [Head(500)])
    camera.play(gap, nobody)
    frames = camera.play(1, lambda t: [Head(500, face=face, female=MAN)])
    assert {(people[0].track, people[0].gender) for people in frames} == {(2, "male")}
    assert [visit.gender for visit in camera.visits.values()] == ["female", "male"]


@pytest.mark.parametrize("face", [1, 10], ids=["unlike", "alike"])
@pytest.mark.parametrize("female", [None, 0.55], ids=["no ears", "unclear ears"])
def test_a_newcomer_whose_ears_say_nothing_gets_no_gender(face, female):
    camera = Camera()
    camera.play(2, lambda t: [Head(500)])
    frames = camera.play(1, lambda t: [Head(500, face=face, female=female)])
    assert {people[0].gender for people in frames} == {None}


def test_without_a_finder_an_ear_inherits_no_gender_either():
    camera = Camera(has_finder=False)
    camera.play(2, lambda t: [Head(500)])
    assert [(ear.track, ear.gender) for ear in camera.ears] == [(1, "female"), (2, "female")]
    camera.show(Head(500, face=10, female=MAN))
    assert [(ear.track, ear.gender) for ear in camera.ears] == [(3, "male"), (4, "male")]


def test_a_gender_does_not_flicker_but_does_recover():
    camera = Camera(2)
    says = [0.9, 0.8, 0.4, 0.9, 0.45, 0.7, 0.1, 0.8] + [0.02] * 8
    shown = [camera.show(Head(500, female=female))[0] for female in says]
    assert {person.gender for person in shown[:8]} == {"female"}
    assert (shown[-1].track, shown[-1].gender) == (1, "male")


def test_a_gender_outlasts_the_sight_of_the_ears():
    frames = Camera().play(3, lambda t: [Head(500, female=WOMAN if t < 1 else None)])
    assert frames[-1][0].gender == "female"


def test_a_visit_takes_its_gender_from_the_best_looks():
    camera = Camera(10)
    camera.play(20, lambda t: [Head(500, female=0.25, ear_width=3)])
    camera.play(3, lambda t: [Head(500, ear_width=12)])
    last = camera.play(20, lambda t: [Head(500, female=0.25, ear_width=3)])[-1]
    assert (last[0].gender, camera.visits[1].gender) == ("male", "female")


@pytest.mark.parametrize("fps", RATES)
def test_ears_are_classified_about_twice_a_second(fps):
    camera = Camera(fps)
    camera.play(10, lambda t: [Head(500)])
    assert 17 <= camera.looks <= 23


def test_genders_are_dropped_when_the_classifier_changes():
    camera = Camera()
    camera.play(1, lambda t: [Head(500)])
    camera.topics = dict(TOPICS)
    (person,) = camera.show(Head(500, female=MAN))
    assert (person.track, person.gender) == (1, "male")


@pytest.mark.parametrize("has_finder", [True, False])
def test_without_times_an_ear_lasts_through_ten_frames_and_ids_are_never_reused(has_finder):
    camera = Camera(None, has_finder)
    for x, gap, expected in [(100, 10, [1, 2]), (113, 20, [1, 2]), (113, 0, [3, 4])]:
        camera.show(Head(x))
        assert [ear.track for ear in camera.ears] == expected
        for _ in range(gap):
            camera.show()
    camera.tracker = Tracker(after=camera.tracker)
    camera.show(Head(113))
    assert [ear.track for ear in camera.ears] == [5, 6]


def test_a_clock_may_stumble_but_one_that_is_rewound_starts_afresh():
    camera = Camera(None)
    for seconds, track in [(1e9, 1), (1e9 + 0.1, 1), (1e9 + 0.05, 1), (1e9 + 0.1, 1), (0, 2)]:
        camera.tracker.advance(seconds)
        assert camera.show(Head(500))[0].track == track
    with pytest.raises(ValueError, match="finite"):
        camera.tracker.advance(float("nan"))
