"""Streams from real servers, which these tests start on the loopback address."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing
from itertools import islice

import pytest
from tests.support.tools import EDGEEAR, ROOT, need, refused, run

FPS = 30
# Debian's own Python, which has the GStreamer bindings.
RTSP_SERVER = ["/usr/bin/python3", ROOT / "tests/support/rtsp_server.py"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, scheme, video):
        port = free_port()
        self.url = f"{scheme}://admin:hunter2@127.0.0.1:{port}/live"
        if scheme == "rtsp":
            need(
                shutil.which(RTSP_SERVER[0]) and not run(*RTSP_SERVER).returncode,
                "GStreamer's RTSP",
            )
            self.command = [*RTSP_SERVER, str(port), str(FPS)]
        else:
            need(shutil.which("ffmpeg"), "ffmpeg")
            self.command = ["ffmpeg", "-v", "quiet", "-re", "-stream_loop", "-1", "-i", video]
            self.command += f"-r {FPS} -f mpjpeg -listen 1 http://127.0.0.1:{port}/live".split()
        self.port = port
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, stdin=subprocess.DEVNULL)
        for _ in range(200):  # connecting to find out would use up ffmpeg's one client
            with open("/proc/net/tcp") as sockets:
                if f"0100007F:{self.port:04X} 00000000:0000 0A" in sockets.read():
                    return
            time.sleep(0.05)
        pytest.fail("the server does not listen")

    def kill(self):
        self.process.kill()
        self.process.wait()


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
    with closing(pipeline.stream(server.url, timeout=5)) as results:
        before = list(islice(results, 5))
        server.kill()
        server.start()
        after = list(islice(results, 2 * FPS))
    numbers = [result.frame for result in before + after]
    assert numbers == sorted(set(numbers))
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
    assert max(lateness[3:]) - min(lateness) < 0.5
    assert result.dropped == result.frame - 19 > 60


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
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
    assert "hunter2" not in f"{lines}{output}{errors}{saved}"
    assert len(list(pipeline.stream(saved))) >= 4


@pytest.mark.parametrize("scheme", ["http", "rtsp"])
def test_an_address_that_refuses_is_an_error_without_the_password(scheme):
    done = run(*EDGEEAR, "run", f"{scheme}://admin:hunter2@127.0.0.1:{free_port()}/live")
    assert refused(done, "***@127.0.0.1", "no video")
    assert "hunter2" not in done.stderr
