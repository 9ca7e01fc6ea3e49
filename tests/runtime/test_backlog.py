"""Which live frames are given up, on a clock that the tests move."""

from types import SimpleNamespace

import numpy as np
import pytest

from edgeear_calibration.demo import demo_frame
from edgeear_runtime import Person, Result
from edgeear_runtime.engines.openvino_engine import OpenVinoRequest
from edgeear_runtime.glancing import Glances
from edgeear_runtime.postprocess import overlap
from edgeear_runtime.sources import Frame, backlog
from edgeear_runtime.sources.frame import Decoded

FPS, KEY_EVERY = 10, 20


class Camera:
    """Its packets are numbers, which decode to themselves."""

    fps, patience = FPS, 0.45

    def __init__(self):
        self.now, self.sent, self.decoded, self.backlog = 100.0, 0, [], backlog.Backlog("door")

    def send(self, count, seconds_apart=1 / FPS):
        for _ in range(count):
            self.now += seconds_apart
            self.backlog.add(self, self.sent, self.sent % KEY_EVERY == 0)
            self.sent += 1

    def decode(self, packet, after_gap):
        self.decoded.append(packet)
        return [Decoded(packet, packet / FPS)]

    def take(self, others_wait=False):
        frame = self.backlog.take(others_wait)
        assert frame.number == frame.picture
        return frame


@pytest.fixture
def camera(monkeypatch):
    camera = Camera()
    clock = SimpleNamespace(monotonic=lambda: camera.now, time=lambda: camera.now + 1e9)
    monkeypatch.setattr(backlog, "time", clock)
    return camera


def test_frames_that_the_network_bunches_are_all_kept_and_evenly_spaced(camera):
    camera.send(1)
    frames = [camera.take()]
    camera.now += 4 / FPS
    camera.send(4, seconds_apart=0)
    frames += [camera.take() for _ in range(4)]
    assert [(frame.number, frame.dropped) for frame in frames] == [(n, 0) for n in range(5)]
    assert [frame.time - frames[0].time for frame in frames] == pytest.approx(
        [n / FPS for n in range(5)], abs=1e-4
    )


def test_a_late_source_skips_to_its_newest_frame(camera):
    camera.send(15)
    assert (camera.take().dropped, camera.decoded) == (14, [*range(15)])


def test_a_late_source_takes_a_short_turn_while_others_wait(camera):
    camera.send(15)
    assert [camera.take(others_wait=True).number for _ in range(2)] == [2, 5]


def test_nothing_before_the_last_keyframe_is_kept_for_an_absent_caller(camera):
    camera.send(1007)
    frame = camera.take()
    assert (frame.number, frame.dropped, camera.decoded) == (1006, 1006, [*range(1000, 1007)])


@pytest.mark.parametrize(("head", "glances"), [(300, 12), (60, 0)])
def test_the_finder_glances_only_while_everyone_is_near(head, glances):
    policy, made = Glances(), 0
    people = (Person((0, 0, head, head), 0.9),)
    result = Result("door", 0, (), np.zeros((1080, 1920, 3), np.uint8), people=people)
    for number in range(15):
        is_glance = policy.will_do(number / 15)
        policy.note(result, number / 15, is_glance)
        made += is_glance
    assert made == glances


@pytest.mark.parametrize(("is_hurried", "width"), [(True, 384), (False, 640)])
def test_a_glance_needs_a_hurry_and_finds_the_same_ears(pipeline, monkeypatch, is_hurried, width):
    image, widths, run = demo_frame(1920, 1080, 2), [], OpenVinoRequest.run
    expected = pipeline(image)[:2]
    monkeypatch.setattr(OpenVinoRequest, "run", lambda r, s: widths.append(s[2]) or run(r, s))
    monkeypatch.setattr(Glances, "will_do", lambda *_: True)
    result = pipeline._follower()(Frame("door", image, 0, 15, 0, 0, is_hurried=is_hurried))
    assert widths[0] == width
    assert all(any(overlap(a.box, b.box) > 0.6 for b in result.ears) for a in expected)
