"""Cameras for benchmarks: a clip, looped by GStreamer's RTSP server on the loopback address."""

import socket
import subprocess
import time
from pathlib import Path

# Debian's own Python has the GStreamer bindings.
SERVER = ["/usr/bin/python3", Path(__file__).parents[1] / "tests/support/rtsp_server.py"]


class Cameras:
    def __init__(self, clip, count):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._command = [*SERVER, str(self._port), clip, str(count)]
        self.urls = [f"rtsp://127.0.0.1:{self._port}/live{n + 1}" for n in range(count)]

    def __enter__(self):
        self.process = subprocess.Popen(self._command)
        for _ in range(400):
            with socket.socket() as client:
                if not client.connect_ex(("127.0.0.1", self._port)):
                    return self
            time.sleep(0.05)
        self.__exit__()
        raise SystemExit("the RTSP server does not start: .ci/run lists the packages that it needs")

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.__exit__()
        self.__enter__()
