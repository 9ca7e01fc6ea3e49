"""Real servers on the loopback address, and clips for them."""

import functools
import http.server
import shutil
import socket
import subprocess
import threading
import time
from contextlib import contextmanager

import pytest

from tests.support.tools import ROOT, need, run, succeed

FPS = 30
DEBIAN_PYTHON = "/usr/bin/python3"  # which has the GStreamer bindings
RTSP_SERVER = [DEBIAN_PYTHON, ROOT / "tests/support/rtsp_server.py"]


def ffmpeg(*arguments):
    """Runs it, and returns its last argument: the file that it wrote."""
    need(shutil.which("ffmpeg"), "ffmpeg")
    succeed("ffmpeg", "-v", "error", "-nostdin", "-y", *arguments)
    return arguments[-1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@functools.cache
def has_rtsp_server():
    return shutil.which(DEBIAN_PYTHON) and not run(*RTSP_SERVER).returncode


class Server:
    """Loops `video` as MJPEG over "http" to one client, or as H.264 over "rtsp" to any number."""

    def __init__(self, scheme, video):
        self.port = port = free_port()
        self.url = f"{scheme}://admin:hunter2@127.0.0.1:{port}/live"
        if scheme == "rtsp":
            need(has_rtsp_server(), "GStreamer's RTSP server")
            clip = video.with_suffix(".rtsp.mkv")
            if not clip.exists():
                ffmpeg("-i", video, *f"-vf fps={FPS} -c:v libx264 -bf 0 -g 15".split(), clip)
            self.command = [*RTSP_SERVER, str(port), clip, "8"]
        else:
            need(shutil.which("ffmpeg"), "ffmpeg")
            self.command = ["ffmpeg", "-v", "quiet", "-re", "-stream_loop", "-1", "-i", video]
            self.command += f"-vf fps={FPS} -f mpjpeg -listen 1".split()
            self.command.append(f"http://127.0.0.1:{port}/live")
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, stdin=subprocess.DEVNULL)
        for _ in range(400):  # connecting to find out would use up ffmpeg's one client
            with open("/proc/net/tcp") as sockets:
                if f"0100007F:{self.port:04X} 00000000:0000 0A" in sockets.read():
                    return
            time.sleep(0.05)
        self.kill()
        pytest.fail("the server does not listen")

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def serving(folder, with_lengths=True):
    """Yields the URL of a folder."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def send_header(self, name, value):
            if with_lengths or name != "Content-Length":
                super().send_header(name, value)

        def log_message(self, *_):
            pass

    handler = functools.partial(Handler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
