"""Streams from real servers, which these tests start on the loopback address."""

import os
import signal
import socket
import subprocess
import threading
import time
from collections import Counter
from contextlib import closing
from datetime import datetime
from itertools import islice

import pytest
from tests.support.streams import FPS, Server, ffmpeg, free_port, serving
from tests.support.tools import EDGEEAR, refused, run

from edgeear_runtime.sources import Named, find_inputs, read_frames

over_rtsp = pytest.mark.parametrize("server", ["rtsp"], indirect=True)


@pytest.fixture(params=["http", "rtsp"])
def server(request, video):
    server = Server(request.param, video)
    yield server
    server.kill()


@pytest.fixture(autouse=True)
def deadline():
    """A live source never ends, so a fault here would otherwise hang the suite."""
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail("timed out"))
    signal.alarm(90)
    yield
    signal.alarm(0)


def test_the_run_carries_on_after_the_server_is_killed(pipeline, server, caplog):
    states = []
    stream = pipeline.stream(server.url, timeout=5, on_state=lambda _, is_up: states.append(is_up))
    with closing(stream) as results:
        before = list(islice(results, 5))
        server.kill()
        server.start()
        after = list(islice(results, FPS))
    numbers = [result.frame for result in before + after]
    assert numbers == sorted(set(numbers))
    assert states[:3] == [True, False, True]
    assert "connected again" in caplog.text
    assert "hunter2" not in caplog.text + repr(after)


def test_a_frozen_server_times_out(pipeline, server, caplog):
    with closing(pipeline.stream(server.url, timeout=2)) as results:
        next(results)
        os.kill(server.process.pid, signal.SIGSTOP)
        while "connection lost" not in caplog.text:
            time.sleep(0.1)
        server.kill()
        server.start()
        assert len(list(islice(results, 5))) == 5


def test_a_slow_consumer_gets_the_newest_frame(pipeline, server):
    with closing(pipeline.stream(server.url)) as results:
        lateness = []
        for result in islice(results, 20):
            lateness.append(time.monotonic() - result.frame / FPS)
            time.sleep(0.2)
    # Frames come at a fixed rate, so one that had queued would be later than the promptest was.
    assert max(lateness[3:]) - min(lateness) < 1
    assert result.dropped == result.frame - 19 > 60


@pytest.mark.parametrize(
    ("server", "stop"), [("http", signal.SIGTERM), ("rtsp", signal.SIGINT)], indirect=["server"]
)
def test_a_signal_ends_the_command_cleanly_with_a_playable_video(pipeline, server, tmp_path, stop):
    command = [*EDGEEAR, "run", server.url, "--json", "--save", tmp_path]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as cli:
        lines = [cli.stdout.readline() for _ in range(5)]
        cli.send_signal(stop)
        output, errors = cli.communicate()
    (saved,) = tmp_path.iterdir()
    assert cli.returncode == 128 + stop
    assert "Traceback" not in errors
    assert errors.splitlines()[-1].startswith("Ran ")
    assert "hunter2" not in f"{lines}{output}{errors}{saved}"
    assert len(list(pipeline.stream(saved))) >= 4


@pytest.mark.parametrize("scheme", ["http", "rtsp"])
def test_an_address_that_refuses_is_an_error_without_the_password(scheme):
    done = run(*EDGEEAR, "run", f"{scheme}://admin:hunter2@127.0.0.1:{free_port()}/live")
    assert refused(done, "***@127.0.0.1", "no video")
    assert "hunter2" not in done.stderr


@over_rtsp
def test_live_sources_run_side_by_side_past_a_silent_one_and_a_file(pipeline, server, video):
    counts, latest = Counter(), {}
    with socket.create_server(("127.0.0.1", 0)) as silent:
        dead = f"rtsp://127.0.0.1:{silent.getsockname()[1]}/live"
        cameras = [Named(str(number), f"{server.url}{number}") for number in (1, 2, 3)]
        with closing(pipeline.stream(dead, video, cameras, timeout=600)) as results:
            for result in results:
                counts[result.source] += 1
                latest[result.source] = result
                if min(counts[name] for name in "123") >= 20 and counts[str(video)] == 40:
                    break
    for name in "123":
        assert latest[name].people
        shown = datetime.fromisoformat(latest[name].as_json()["time"])
        assert shown.timestamp() == pytest.approx(latest[name].time, abs=0.002)
        assert shown.timestamp() == pytest.approx(time.time(), abs=30)


@over_rtsp
def test_a_slow_consumer_is_shared_fairly(pipeline, server):
    seen = set()
    with closing(pipeline.stream(f"{server.url}{n}" for n in range(1, 9))) as results:
        while len(seen) < 8:
            seen.add(next(results).source)
        counts = Counter(time.sleep(0.06) or result.source for result in islice(results, 40))
    assert len(counts) == 8
    assert max(counts.values()) - min(counts.values()) <= 3


@over_rtsp
def test_a_named_camera_is_waited_for_and_stop_ends_the_wait(pipeline, server):
    server.kill()
    states, stop = [], threading.Event()

    def on_state(name, is_up):
        states.append((name, is_up))
        if len(states) == 1:
            server.start()
        elif not is_up:
            stop.set()

    for _ in pipeline.stream(Named("door", server.url), on_state=on_state, stop=stop):
        server.kill()
    assert states == [("door", False), ("door", True), ("door", False)]


def test_live_hls_loses_no_frame_and_ends_with_its_broadcast(video, tmp_path):
    encoding = "-c:v libx264 -g 25 -sc_threshold 0 -hls_time 1 -hls_list_size 0".split()
    whole = ffmpeg("-stream_loop", 2, "-i", video, *encoding, tmp_path / "all.m3u8").read_text()
    head, *segments = whole.split("#EXTINF")

    def publish(count):
        (tmp_path / "next").write_text("#EXTINF".join([head, *segments[:count]]))
        (tmp_path / "next").replace(tmp_path / "live.m3u8")

    publish(2)
    with serving(tmp_path) as url:
        frames = []
        for frame in islice(read_frames(find_inputs([f"{url}/live.m3u8"]), None, 10), 200):
            frames.append(frame)
            publish(3 + frame.number // 25)
    assert [(frame.number, frame.dropped) for frame in frames] == [(n, 0) for n in range(120)]
    assert frames[-1].time - frames[0].time == pytest.approx(119 / 25, abs=1.5)
