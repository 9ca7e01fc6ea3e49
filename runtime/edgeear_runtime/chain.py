"""Stages with their engines, which lend each thread a set of requests."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from edgeear_runtime.engines import Engine, Request
from edgeear_runtime.stages import Stage

Steps = Sequence[tuple[Stage, Request]]

_MAX_AT_ONCE = 8  # further threads wait, so that memory does not grow with their number


class ClosedError(Exception):
    """The chain was closed before it could lend anything."""


class Chain:
    def __init__(self, engines: Sequence[tuple[Stage, Engine]]) -> None:
        self.engines = tuple(engines)
        self.stages = tuple(stage for stage, _ in engines)
        self.topics = {topic.name: topic for stage in self.stages for topic in stage.topics}
        self._idle: list[Steps] = []
        self._lent = 0
        self._closed = False
        self._changed = threading.Condition()

    @contextmanager
    def borrow(self) -> Iterator[Steps]:
        with self._changed:
            while self._lent >= _MAX_AT_ONCE:
                self._changed.wait()
            if self._closed:
                raise ClosedError
            steps = self._idle.pop() if self._idle else [(s, e.request()) for s, e in self.engines]
            self._lent += 1
        try:
            yield steps
        finally:
            with self._changed:
                self._idle.append(steps)
                self._lent -= 1
                self._changed.notify_all()

    def close(self) -> None:
        """Wait for the frames that are under way, then free the engines."""
        with self._changed:
            self._closed = True
            self._changed.wait_for(lambda: not self._lent)
            self._idle.clear()
            for _, engine in self.engines:
                engine.close()
