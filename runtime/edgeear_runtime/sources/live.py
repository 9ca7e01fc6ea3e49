"""Runs feeds side by side. Each takes a turn of one frame, and a silent one holds up no other."""

from __future__ import annotations

import atexit
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import groupby
from typing import Generic, TypeVar

from edgeear_runtime.errors import EdgeEarError
from edgeear_runtime.sources.address import Address
from edgeear_runtime.sources.feed import Feed
from edgeear_runtime.sources.frame import Frame, count_cores
from edgeear_runtime.sources.inputs import Input, may_be_live

T = TypeVar("T")

_POLL_SECONDS = 0.1  # for `stop`, which cannot wake a waiting thread itself
_STOP_SECONDS = 0.5
_SLOW_CALLER = 0.05  # seconds over one result, beyond which it is the caller that is behind


class SideBySide(Generic[T]):
    """A turn decodes a frame and processes it on one thread, while it is in that core's cache.

    Turns start only when the caller asks for a result, so a slow caller gets fresh frames.
    """

    def __init__(
        self,
        inputs: Sequence[Input],
        new_processor: Callable[[], Callable[[Frame], T]],
        timeout: float,
        on_state: Callable[[str, bool], None] | None,
    ) -> None:
        self._new_processor, self._timeout, self._on_state = new_processor, timeout, on_state
        self._changed = threading.Condition()
        self._processors: dict[Feed, Callable[[Frame], T]] = {}
        self._idle: list[Feed] = []  # the one whose turn was longest ago comes first
        self._finished: deque[tuple[Feed, Future[T | EdgeEarError | None]]] = deque()
        self._width = count_cores() + 1  # one more, so that no core idles between turns
        self._pool = ThreadPoolExecutor(self._width, "edgeear-turns")
        self._at_once = [item for item in inputs if isinstance(item, Address) and may_be_live(item)]
        self._in_order: deque[Address | list[Input]] = deque()
        self._current: Feed | None = None  # of those in order
        rest = (item for item in inputs if not may_be_live(item))
        for are_addresses, group in groupby(rest, lambda item: isinstance(item, Address)):
            items = list(group)
            self._in_order += (
                [i for i in items if isinstance(i, Address)] if are_addresses else [items]
            )

    def run(self, stop: threading.Event) -> Generator[T | EdgeEarError, None, None]:
        # A thread that returns from OpenCV into a finished interpreter aborts the process.
        atexit.register(self._stop)
        try:
            for address in self._at_once:
                self._start(address)
            is_caller_slow = False
            while not stop.is_set() and (self._processors or self._in_order):
                if (outcome := self._step(is_caller_slow)) is not None:
                    left = time.monotonic()
                    yield outcome
                    is_caller_slow = time.monotonic() - left > _SLOW_CALLER
        finally:
            atexit.unregister(self._stop)
            self._stop()

    def _step(self, is_caller_slow: bool) -> T | EdgeEarError | None:
        with self._changed:
            self._move_on()
            due = [feed for feed in self._idle if feed.has_more]
            if not due or len(self._processors) > 1:
                return self._share_out(due, is_caller_slow)
        return self._turn(due[0], False)  # alone, it needs no other thread

    def _move_on(self) -> None:
        for feed in [feed for feed in self._idle if feed.has_ended]:
            self._idle.remove(feed)
            del self._processors[feed]
        current = self._current
        if self._in_order and (not current or current.is_live or current not in self._processors):
            self._current = self._start(self._in_order.popleft())

    def _share_out(self, due: list[Feed], is_caller_slow: bool) -> T | EdgeEarError | None:
        free = self._width - (len(self._processors) - len(self._idle))
        for feed in due[:free]:
            self._idle.remove(feed)
            turn = self._pool.submit(self._turn, feed, len(due) > free and not is_caller_slow)
            turn.add_done_callback(partial(self._finish, feed))
        if not self._finished:
            if self._processors:
                self._changed.wait(_POLL_SECONDS)
            if not self._finished:
                return None
        feed, turn = self._finished.popleft()
        self._idle.append(feed)
        return turn.result()

    def _start(self, source: Address | list[Input]) -> Feed:
        feed = Feed(source, self._timeout, self._on_state, self._changed)
        self._processors[feed] = self._new_processor()
        self._idle.append(feed)
        return feed

    def _turn(self, feed: Feed, others_wait: bool) -> T | EdgeEarError | None:
        item = feed.take(others_wait)
        return self._processors[feed](item) if isinstance(item, Frame) else item

    def _finish(self, feed: Feed, turn: Future[T | EdgeEarError | None]) -> None:
        with self._changed:
            self._finished.append((feed, turn))
            self._changed.notify()

    def _stop(self) -> None:
        for feed in self._processors:
            feed.stop()
        self._pool.shutdown(cancel_futures=True)
        deadline = time.monotonic() + _STOP_SECONDS
        for feed in self._processors:
            feed.thread.join(max(deadline - time.monotonic(), 0))
