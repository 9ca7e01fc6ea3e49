"""One thread that reads ahead: a run of files, or an address that it keeps connected."""

from __future__ import annotations

import logging
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path

from edgeear_runtime.errors import EdgeEarError, SourceError
from edgeear_runtime.sources.address import Address, is_camera, is_gstreamer
from edgeear_runtime.sources.backlog import Backlog
from edgeear_runtime.sources.frame import Connection, Frame, Frames
from edgeear_runtime.sources.inputs import Input, is_photo
from edgeear_runtime.sources.photos import read_photos

log = logging.getLogger(__name__)

_AHEAD = 3  # frames of a file
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4.0


def connect(address: Address, timeout: float) -> Connection:
    secret = address.secret
    if is_camera(secret) or (is_gstreamer(str(secret)) and not address.is_file):
        from edgeear_runtime.sources.capture import Capture

        return Capture(address, timeout)
    try:
        from edgeear_runtime.sources.media import Media
    except SourceError as error:
        raise SourceError(f"{address}: {error}") from error
    return Media(address, timeout)


class Feed:
    """It notifies `changed` whenever it has more to take, turns out to be live, or ends."""

    def __init__(
        self,
        source: Address | Sequence[Input],
        timeout: float,
        on_state: Callable[[str, bool], None] | None,
        changed: threading.Condition,
    ) -> None:
        self._source, self._timeout = source, timeout
        self._on_state, self._changed = on_state, changed
        self._ready: deque[Frame | Exception] = deque()
        self._room = threading.Semaphore(_AHEAD)
        self._backlog = Backlog(source.name if isinstance(source, Address) else "")
        self._is_up: bool | None = None
        self._is_reading = True
        self._stopped = threading.Event()
        self.is_live = False
        # It connects on this thread too: the caller then waits only where a signal can reach it.
        self.thread = threading.Thread(target=self._work, name="edgeear-feed", daemon=True)
        self.thread.start()

    @property
    def has_more(self) -> bool:
        return bool(self._ready or self._backlog)

    @property
    def has_ended(self) -> bool:
        return not self._is_reading and not self.has_more

    def take(self, others_wait: bool) -> Frame | EdgeEarError | None:
        """None if what had come made no frame."""
        if not self._ready:
            return self._backlog.take(others_wait)
        item = self._ready.popleft()
        self._room.release()
        if isinstance(item, (Frame, EdgeEarError)):
            return item
        raise item

    def stop(self) -> None:
        self._stopped.set()
        self._room.release()

    def _work(self) -> None:
        try:
            if isinstance(self._source, Address):
                self._follow(self._source)
            else:
                self._pass_on(self._read_files(self._source))
        except Exception as error:  # for the caller's thread to report or raise
            self._ready.append(error)
        finally:
            self._is_reading = False
            self._notify()

    def _notify(self) -> None:
        with self._changed:
            self._changed.notify()

    def _pass_on(self, frames: Frames) -> None:
        with closing(frames):
            for item in frames:
                self._room.acquire()
                if self._stopped.is_set():
                    return
                self._ready.append(item)
                self._notify()

    def _read_files(self, inputs: Sequence[Input]) -> Frames:
        for are_photos, group in groupby(inputs, is_photo):
            if are_photos:
                yield from read_photos([item for item in group if isinstance(item, Path)])
                continue
            for item in group:
                if isinstance(item, SourceError):
                    yield item
                    continue
                try:
                    connection = connect(Address.of_file(str(item)), self._timeout)
                except SourceError as error:
                    yield error
                    continue
                with closing(connection):
                    yield from connection.frames()

    def _follow(self, address: Address) -> None:
        """Only a first connection's failure is an error, since that may be a typo."""
        pause = _FIRST_PAUSE
        while True:
            try:
                with closing(connect(address, self._timeout)) as connection:
                    if not connection.is_live and not self.is_live:
                        return self._pass_on(connection.frames())
                    if not connection.is_live and connection.is_playlist:
                        return None  # the broadcast is over, and this is its recording
                    if self._drain(address, connection):
                        pause = _FIRST_PAUSE
                raise SourceError(f"{address}: {'connection lost' if self.is_live else 'no video'}")
            except SourceError as error:
                if self._stopped.is_set():
                    return None
                is_given_up = not self.is_live and (address.is_file or not address.is_named)
                if self._is_up is not False and not is_given_up:
                    log.warning("%s; trying again", error)
                if not address.is_file:
                    self._report(address, False)
                if is_given_up:
                    raise
            if self._stopped.wait(pause):
                return None
            pause = min(pause * 2, _LONGEST_PAUSE)

    def _drain(self, address: Address, connection: Connection) -> bool:
        """Until the connection fails. Returns whether anything came."""
        for packet, is_key in connection.packets():
            if self._stopped.is_set():
                break
            if not self._is_up:
                if self._is_up is False:
                    log.warning("%s: connected%s", address, " again" if self.is_live else "")
                self.is_live = True
                self._report(address, True)
            self._backlog.add(connection, packet, is_key)
            self._notify()
        return bool(self._is_up)

    def _report(self, address: Address, is_up: bool) -> None:
        if is_up != self._is_up:
            self._is_up = is_up
            if self._on_state:
                self._on_state(address.name, is_up)
