"""A camera or stream: always the newest frame, and a new connection when the old one fails."""

from __future__ import annotations

import atexit
import logging
import threading
from collections.abc import Generator
from typing import cast

import cv2

from edgeear_runtime.errors import SourceError
from edgeear_runtime.images import Pixels
from edgeear_runtime.sources.capture import Address, frame_rate
from edgeear_runtime.sources.frame import Frame
from edgeear_runtime.sources.video import read_video

log = logging.getLogger(__name__)

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4.0
_STOP_SECONDS = 1.0


def read_live(address: Address, timeout: float) -> Generator[Frame | SourceError, None, None]:
    """Frames until closed. Only the first connection's failure is an error: that may be a typo."""
    reader = _Reader(address, timeout)
    try:
        first = reader.connected()
        if isinstance(first, SourceError):
            yield first
        elif first is not None:
            yield from read_video(address, timeout, first)
        else:
            yield from reader.frames()
    finally:
        reader.stop()


class _Reader:
    """Drains the source on a thread, so that frames never queue up behind a slow consumer.

    The thread connects too: the caller then only waits in Python, where a signal can reach it.
    """

    def __init__(self, address: Address, timeout: float) -> None:
        self._address, self._timeout = address, timeout
        self._changed = threading.Condition()
        self._newest: Frame | None = None
        self._count = 0
        self._first: cv2.VideoCapture | SourceError | None = None
        self._tried, self._stopped = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._work, name="edgeear-live", daemon=True)
        self._thread.start()
        # A thread that returns from OpenCV into a finished interpreter aborts the process.
        atexit.register(self.stop)

    def connected(self) -> cv2.VideoCapture | SourceError | None:
        """None for a live source; else why it failed, or the open capture of a finite video."""
        self._tried.wait()
        return self._first

    def frames(self) -> Generator[Frame, None, None]:
        delivered = 0
        while True:
            with self._changed:
                while self._newest is None:
                    self._changed.wait()
                frame, self._newest = self._newest, None
            yield frame._replace(dropped=frame.number - delivered)
            delivered += 1

    def stop(self) -> None:
        atexit.unregister(self.stop)
        self._stopped.set()
        self._thread.join(_STOP_SECONDS)

    def _work(self) -> None:
        capture: cv2.VideoCapture | None = None
        try:
            capture = self._address.open(self._timeout)
            if capture.get(cv2.CAP_PROP_FRAME_COUNT) > 1:  # a file behind a URL
                self._first = capture
        except SourceError as error:
            self._first = error
        except cv2.error:
            self._first = SourceError(f"{self._address}: OpenCV cannot open it")
        finally:
            self._tried.set()
        while capture is not None and self._first is None:
            self._drain(capture)
            capture = self._reconnect()

    def _drain(self, capture: cv2.VideoCapture) -> None:
        name, fps, is_cut = str(self._address), frame_rate(capture), True
        while not self._stopped.is_set():
            try:
                ok, image = capture.read()
            except cv2.error:
                ok = False
            if not ok:
                log.warning("%s: connection lost; trying again", name)
                break
            with self._changed:
                is_cut = is_cut or (self._newest is not None and self._newest.is_cut)
                self._newest = Frame(name, cast(Pixels, image), self._count, fps, None, is_cut)
                self._changed.notify()
            self._count, is_cut = self._count + 1, False
        capture.release()

    def _reconnect(self) -> cv2.VideoCapture | None:
        pause = _FIRST_PAUSE
        while not self._stopped.wait(pause):
            try:
                capture = self._address.open(self._timeout)
            except (SourceError, cv2.error):
                pause = min(pause * 2, _LONGEST_PAUSE)
            else:
                log.warning("%s: connected again", self._address)
                return capture
        return None
