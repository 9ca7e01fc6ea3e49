import copy
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import cv2
import pytest
from tests.support.tools import succeed

from edgeear_calibration.demo import demo_frame
from edgeear_runtime import BundleError, EngineError, Pipeline
from edgeear_runtime.postprocess import overlap


def test_both_ears_of_the_portrait_are_found(pipeline, frame):
    left, right = sorted(pipeline(frame), key=lambda ear: ear.box)
    assert overlap(left.box, (155, 185, 188, 270)) > 0.5
    assert overlap(right.box, (342, 185, 374, 272)) > 0.5


@pytest.mark.parametrize("count", [0, 1, 3, 40])
def test_every_ear_is_classified_as_it_would_be_alone(pipeline, count):
    image = demo_frame(1280, 960, count)
    ears = pipeline(image)
    assert len(ears) == count
    for ear in ears:
        alone = pipeline.classifier(image, [ear.box])[0]
        assert ear.gender_score == pytest.approx(max(alone), abs=1e-3)


@pytest.mark.parametrize("height", [100, 640])
def test_an_ear_that_fills_the_frame_is_found(pipeline, ears, height):
    photo = cv2.imread(str(ears / "images/london/001_neutral_left_profile.jpg"))
    x1, y1, x2, y2 = map(round, pipeline(photo)[0].box)
    crop = photo[y1 - 6 : y2 + 6, x1 - 6 : x2 + 6]
    crop = cv2.resize(crop, (height * crop.shape[1] // crop.shape[0], height))
    assert overlap(pipeline(crop)[0].box, (0, 0, *crop.shape[1::-1])) > 0.5


def test_gender_is_withheld_from_small_ears_unless_asked_for(pipeline):
    spec, small, large = pipeline.classifier.spec, (0, 0, 8, 15), (0, 0, 40, 80)
    assert spec.decide(large, [0.9, 0.1]) == "female"
    assert spec.decide(large, [0.4, 0.6]) is None
    assert spec.decide(small, [0.9, 0.1]) is None
    with Pipeline.load(min_gender_score=0, warm=False) as always:
        assert always.classifier.spec.decide(small, [0.4, 0.6]) == "male"


def test_later_calls_change_no_result(pipeline, frame):
    ears = pipeline(frame)
    kept = copy.deepcopy(ears)
    assert pipeline(frame[:, ::-1]) != kept
    assert ears == kept


def test_eight_threads_get_the_single_threaded_answers(pipeline, frame):
    frames = [frame, frame[:, ::-1], demo_frame(1280, 720, 3), demo_frame(200, 200)] * 12
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(pipeline, frames)) == list(map(pipeline, frames))


def test_loading_prepares_every_shape(pipeline, monkeypatch):
    for stage in (pipeline.detector, pipeline.classifier):
        monkeypatch.setattr(stage.engine, "_load_or_compile", None)
    for size in [(100, 100), (1280, 720), (720, 1280), (800, 600), (600, 800), (900, 900)]:
        assert pipeline(demo_frame(*size, ears=1 if size[0] == 100 else 5))


def test_a_closed_pipeline_says_so(frame):
    with Pipeline.load(warm=False) as pipeline:
        pipeline.close()
    with pytest.raises(EngineError, match="closed"):
        pipeline(frame)


def test_reload_swaps_while_running_and_survives_a_bad_bundle(bundle, exported, frame):
    (bundle / "classifier.bin").write_bytes(b"bad")
    new, stop, seen = exported("openvino", "fp32"), threading.Event(), set()
    with Pipeline.load(warm=False) as pipeline, ThreadPoolExecutor(1) as pool:
        before = tuple(pipeline(frame))

        def keep_running():
            while not stop.is_set():
                seen.add(tuple(pipeline(frame)))

        running = pool.submit(keep_running)
        try:
            with pytest.raises(BundleError):
                pipeline.reload(bundle)
            assert tuple(pipeline(frame)) == before
            pipeline.reload(new)
        finally:
            stop.set()
        running.result()
        assert pipeline.detector.spec.precision == "fp32"
        assert seen <= {before, tuple(pipeline(frame))}


FORK = """
import os, sys
from edgeear_runtime import EngineError, Pipeline
pipeline = Pipeline.load()
pipeline(sys.argv[1])
for make in (lambda: pipeline, Pipeline.load, Pipeline.load):
    if not os.fork():
        try:
            print(len(make()(sys.argv[1])), flush=True)
        except EngineError as error:
            print(error, flush=True)
        sys.exit()
    assert os.wait()[1] == 0
    if make == Pipeline.load:
        pipeline.close()
"""


def test_fork_gives_an_error_that_names_the_fix_and_never_a_hang(photo):
    lines = succeed(sys.executable, "-c", FORK, photo, timeout=20).splitlines()
    assert len(lines) == 3
    assert all("spawn" in line for line in lines)


AFFINITY = """
import os, sys
from edgeear_runtime import Pipeline
allowed = os.sched_getaffinity(0)
pipeline = Pipeline.load(threads=1)
pipeline(sys.argv[1])
print(all(os.sched_getaffinity(int(task)) == allowed for task in os.listdir("/proc/self/task")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_no_thread_is_pinned_to_a_core(photo):
    assert succeed(sys.executable, "-c", AFFINITY, photo) == "True\n"
