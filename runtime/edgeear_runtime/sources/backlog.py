"""A live source's frames that wait their turn, and which of them to give up.

They wait as packets, which are a hundredth the size of decoded frames.
"""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from typing import NamedTuple

from edgeear_runtime.sources.frame import Connection, Decoded, Frame

_MAX_PACKETS = 3000  # for a stream whose keyframes are very rare
_CATCH_UP = 3  # late frames that a source decodes in one turn while others wait
_LEAST_STEP = 0.001  # seconds between two frames' times
_CLOCK_SET = 0.25  # seconds by which the system's clock must move for times to follow it


class _Waiting(NamedTuple):
    connection: Connection
    packet: object
    arrived: float  # by time.monotonic
    skip_to: int | None  # its frame's number, if the packets before it were given up

    @property
    def is_late(self) -> bool:
        return time.monotonic() - self.arrived > self.connection.patience


class Backlog:
    """One thread adds, and one other at a time takes."""

    def __init__(self, name: str) -> None:
        self._name, self._offset = name, -math.inf
        self._lock = threading.Lock()
        self._waiting: deque[_Waiting] = deque()
        # With their numbers. A stream's last packet brings out all that its decoder holds.
        self._decoded: deque[tuple[_Waiting, Decoded, int]] = deque()
        self._received, self._needs_key = 0, False
        self._number = self._delivered = 0
        self._connection: Connection | None = None  # of the last frame delivered
        self._time = -math.inf  # its time on our clock,
        self._seconds: float | None = None  # and on its source's

    def __bool__(self) -> bool:
        return bool(self._waiting or self._decoded)

    def add(self, connection: Connection, packet: object, is_key: bool) -> None:
        with self._lock:
            is_behind = is_key and bool(self._waiting) and self._waiting[0].is_late
            if is_behind or len(self._waiting) >= _MAX_PACKETS:
                self._waiting.clear()
                self._needs_key = True
            if is_key or not self._needs_key:
                skip_to = self._received if self._needs_key else None
                self._waiting.append(_Waiting(connection, packet, time.monotonic(), skip_to))
                self._needs_key = False
            if is_key or self._received:  # what comes before the first keyframe is no frame
                self._received += 1

    def take(self, others_wait: bool) -> Frame | None:
        """The next frame if it is still fresh; else the newest, or one nearer to it."""
        with self._lock:
            is_late = bool(self._waiting) and self._waiting[0].is_late
            count = int(not self._decoded)
            if is_late:
                count = _CATCH_UP if others_wait else len(self._waiting)
            turn = [self._waiting.popleft() for _ in range(min(count, len(self._waiting)))]
        for waiting in turn:  # each frame is built on those before it, so none can be left out
            self._number = max(self._number, waiting.skip_to or 0)
            for decoded in waiting.connection.decode(waiting.packet, waiting.skip_to is not None):
                if is_late:
                    self._decoded.clear()
                self._decoded.append((waiting, decoded, self._number))
                self._number += 1
        if not self._decoded:
            return None
        return self._deliver(*self._decoded.popleft())._replace(is_hurried=others_wait)

    def _deliver(self, waiting: _Waiting, decoded: Decoded, number: int) -> Frame:
        connection, arrived = waiting.connection, waiting.arrived
        is_cut, moment = connection is not self._connection, arrived
        if is_cut:  # the frames that were read while connecting all come at once
            moment -= min(len(self._waiting) / connection.fps, connection.patience)
        elif decoded.seconds is not None and self._seconds is not None:
            # The camera's clock spaces the frames, since a network bunches them; ours bounds it.
            spaced = self._time + decoded.seconds - self._seconds
            moment = min(max(spaced, arrived - connection.patience), arrived)
        self._time = max(moment, self._time + _LEAST_STEP)
        self._connection, self._seconds = connection, decoded.seconds
        dropped, self._delivered = number - self._delivered, self._delivered + 1
        unix = self._time + self._unix_offset()
        return Frame(self._name, decoded.picture, number, connection.fps, unix, dropped, is_cut)

    def _unix_offset(self) -> float:
        """Held steady, since a thread can be interrupted between reading the two clocks."""
        offset = time.time() - time.monotonic()
        if abs(offset - self._offset) > _CLOCK_SET:
            self._offset = offset
        return self._offset
