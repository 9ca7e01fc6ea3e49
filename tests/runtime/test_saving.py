import resource
import shutil
import signal
import subprocess
from contextlib import closing

import cv2
import numpy as np
import pytest
from tests.support.streams import ffmpeg
from tests.support.tools import EDGEEAR, refused, run

from edgeear_runtime import Result
from edgeear_runtime.saving import Saver
from edgeear_runtime.sources import read_frames


def times_in(path, on_error=None):
    return [frame.time for frame in read_frames([path], on_error, 1)]


def live(source, seconds, size=(64, 48)):
    return Result(source, 0, (), np.zeros((*size[::-1], 3), np.uint8), 25, 0, time=1e9 + seconds)


@pytest.fixture(scope="module")
def long_video(video):
    return ffmpeg("-stream_loop", 200, "-i", video, "-c", "copy", video.with_name("long.mp4"))


def test_saving_overwrites_nothing_and_keeps_every_frame(pipeline, photo, video, tmp_path):
    inputs = [shutil.copy(photo, tmp_path / "a.jpg"), shutil.copy(video, tmp_path / "v.mp4")]
    with closing(Saver(tmp_path)) as saver:
        for result in pipeline.stream(inputs, inputs):
            saver.save(result)
    assert [path.read_bytes() for path in inputs] == [photo.read_bytes(), video.read_bytes()]
    assert {path.name for path in tmp_path.iterdir()} >= {"a-3.jpg", "v-3.mp4"}
    assert cv2.absdiff(cv2.imread(str(tmp_path / "a-2.jpg")), cv2.imread(str(photo))).max() > 100
    assert times_in(tmp_path / "v-2.mp4") == pytest.approx(np.arange(40) / 25)
    assert cv2.VideoCapture(str(tmp_path / "v-2.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == 40


def test_live_sources_are_saved_apart_at_true_speed_and_in_segments(tmp_path):
    with closing(Saver(tmp_path, segment_seconds=5)) as saver:
        for seconds in (0, 0.04, 1.5, 4.9, 5, 5.5, 60):
            saver.save(live("door", seconds))
            saver.save(live("till", seconds, size=(65, 47) if seconds < 1 else (32, 32)))
    for name in ("door", "till"):
        assert times_in(tmp_path / f"{name}.mp4") == pytest.approx([0, 0.04, 1.5, 4.9])
        assert times_in(tmp_path / f"{name}-2.mp4") == pytest.approx([0, 0.5])
        assert times_in(tmp_path / f"{name}-3.mp4") == [0]


def test_a_killed_run_leaves_all_but_the_last_second(long_video, tmp_path):
    command = [*EDGEEAR, "run", long_video, "--json", "--save", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as cli:
        for _ in range(100):
            cli.stdout.readline()
        cli.send_signal(signal.SIGKILL)
        printed = 100 + len(cli.stdout.readlines())
    assert printed - 25 <= len(times_in(tmp_path / "long.mp4", print)) <= printed


def test_a_full_disk_is_one_error_and_leaves_a_video_that_plays(long_video, tmp_path):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    done = run(*EDGEEAR, "run", long_video, "--json", "--save", tmp_path, preexec_fn=fill_the_disk)
    done.stderr = "".join(line for line in done.stderr.splitlines(True) if "a second" not in line)
    assert refused(done, "long.mp4: cannot save")
    assert len(times_in(tmp_path / "long.mp4", print)) >= len(done.stdout.splitlines()) - 25 > 0
