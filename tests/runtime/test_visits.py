"""From results to visits, and the whole way from pixels with real bundles."""

import json
import shutil
import signal
import subprocess
import threading
from contextlib import closing
from dataclasses import replace

import cv2
import numpy as np
import pytest
from tests.support.site_parts import Doorway, until
from tests.support.tools import EDGEEAR, succeed

from edgeear_calibration import demo
from edgeear_runtime import BundleError, Pipeline, Result, SourceError
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.images import as_frame
from edgeear_runtime.tracking import Presence, Tracker
from edgeear_runtime.visits import Doorkeeper, Visit

PICTURE = np.zeros((100, 200, 3), np.uint8)


def result(time, *places, source="door", **more):
    """`places` are (track, x)."""
    present = tuple(Presence(n, 0.0, time, (x, 40, x + 20, 60), "male", 0.9) for n, x in places)
    return Result(source, 0, (), PICTURE, time=time, present=present, **more)


def test_a_visit_ends_once_when_its_person_or_its_source_does():
    door = Doorkeeper((ended := []).append)
    door.on_result(result(1, (1, 0), (2, 50)))
    door.on_result(result(1, (1, 0), source="till"))
    door.on_result(result(2, (2, 50)))
    assert ended == [Visit("door", 1, 0, 1, "male", 0.9)]
    door.on_result(result(3, (2, 50), is_last=True))
    door.end_all()
    door.end_all()
    assert [(v.source, v.visit, v.end) for v in ended[1:]] == [("door", 2, 3), ("till", 1, 1)]


def test_frames_that_come_after_their_camera_went_down_count_nobody_twice():
    door = Doorkeeper((ended := []).append)
    door.on_result(result(1, (1, 0)))
    door.on_state("door", False)
    door.on_result(result(2, (1, 0), (2, 50)))
    door.on_state("door", True)
    door.on_result(result(3, (1, 0), (2, 50)))
    door.on_result(result(9, (3, 0)))
    assert ([v.visit for v in ended], [v.visit for v in door.under_way()]) == ([1, 2], [3])


def test_with_a_zone_a_visit_spans_the_time_in_it():
    door = Doorkeeper((ended := []).append, {"door": lambda x, y: x > 0.5})
    for time, x in enumerate([0, 120, 0, 150, 0]):
        door.on_result(result(time, (1, x), (2, 10)))
    door.end_all()
    assert [(visit.visit, visit.start, visit.end) for visit in ended] == [(1, 1, 3)]


def test_a_live_visit_has_its_times_in_utc():
    assert Visit("door", 3, 86400.5, 86460, None, None, True).as_json() == {
        "source": "door",
        "visit": 3,
        "start": "1970-01-02T00:00:00.500Z",
        "end": "1970-01-02T00:01:00.000Z",
        "gender": None,
        "gender_score": None,
    }


@pytest.mark.parametrize("fps", [5, 30])
def test_three_people_who_walk_past_are_three_visits(pipeline, tmp_path, fps):
    head = as_frame(demo.cameraman())[60:220, 130:290]
    path, size = tmp_path / "walk.mp4", (960, 320)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), fps, size)
    for number in range(9 * fps):
        frame = np.full((320, 1600, 3), 200, np.uint8)
        left = round(number / fps % 3 * 480)  # about six heads a second
        frame[80:240, left : left + 160] = head
        writer.write(frame[:, 160:1120].copy())
    writer.release()
    visits = list(pipeline.visits(path))
    assert [visit.start for visit in visits] == pytest.approx([0.3, 3.3, 6.3], abs=0.4)
    assert [visit.end for visit in visits] == pytest.approx([2, 5, 8], abs=0.4)


def test_each_file_has_its_own_visits_and_photos_have_none(video, photo, tmp_path):
    other = shutil.copy(video, tmp_path / "other.mp4")
    printed = succeed(*EDGEEAR, "run", "--visits", "--json", video, video, photo, other)
    visits = [json.loads(line) for line in printed.splitlines()]
    assert [visit.pop("source") for visit in visits] == [str(video), str(video), str(other)]
    assert visits[0] == visits[1] == visits[2]
    assert list(visits[0]) == ["visit", "start", "end", "gender", "gender_score"]


def test_an_error_comes_after_the_visits_before_it(pipeline, video):
    visits = pipeline.visits(video, "missing.mp4")
    assert next(visits).source == str(video)
    with pytest.raises(SourceError, match="missing"):
        next(visits)


@pytest.fixture
def door():
    door = Doorway()
    door.is_occupied = True
    door.url = door.url.replace("${DOOR_PASSWORD}", door.ESCAPED_PASSWORD)
    yield door
    door.stop()


def test_a_camera_that_goes_down_ends_its_visit_and_closing_ends_the_threads(pipeline, door):
    def on_result(result):
        if result.present:
            door.stop()

    with closing(pipeline.visits(door.url, on_result=on_result)) as visits:
        assert next(visits).is_live
    assert "edgeear-visits" not in [thread.name for thread in threading.enumerate()]


def test_whoever_is_in_view_at_ctrl_c_is_counted(door):
    command = [*EDGEEAR, "run", "--visits", "--json", door.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert b"frames" in process.stderr.readline()  # the progress, after some seconds
            sent = door.sent
            until(lambda: door.sent > sent + 20)
            process.send_signal(signal.SIGINT)
            assert (len(process.communicate(timeout=60)[0].splitlines()), process.returncode) == (
                1,
                130,
            )
        finally:
            process.kill()


def test_after_a_cut_the_answers_are_those_for_the_new_person_alone():
    heads = [cv2.resize(head, (480, 480)) for head in np.split(demo.demo_picture(), 2)]
    with Pipeline.load(min_gender_score=0) as pipeline:
        for first, second in (heads, heads[::-1]):
            tracker = Tracker()
            for _ in range(20):
                assert pipeline(first, tracker)
            scores = [ear.gender_score for ear in pipeline(second, tracker)]
            assert scores == pytest.approx([ear.gender_score for ear in pipeline(second)])


def test_a_bundle_without_a_finder_tracks_ears_but_refuses_visits(video):
    shipped, head = Bundle.read(), np.split(demo.demo_picture(), 2)[1]
    bundle = replace(
        shipped, manifest=replace(shipped.manifest, stages=shipped.manifest.stages[1:])
    )
    with Pipeline.load(bundle) as pipeline:
        tracker = Tracker()
        assert {pipeline(np.roll(head, n, 1), tracker)[0].track for n in range(10)} == {1}
        with pytest.raises(BundleError, match="finder"):
            next(pipeline.visits(video))
