"""Where events go, and the threads that take them there from the spool."""

import logging
import os
import stat
import threading
from collections.abc import Sequence
from typing import Protocol

from edgeear.serving.site_file import SiteError
from edgeear.serving.spool import Spool
from edgeear_runtime.errors import first_line

log = logging.getLogger(__name__)

_BATCH = 20  # the most that Mosquitto takes at once, unacknowledged
_IDLE_SECONDS = 0.5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4.0
_STANDARD_OUTPUT = 1


class Output(Protocol):
    name: str

    def send(self, events: Sequence[str]) -> None:
        """Return once these are safe there, or raise OSError. Idle times bring empty batches."""

    def close(self) -> None: ...


class JsonLines:
    """Appends to a file, or for "-" prints."""

    name = "file"

    def __init__(self, path: str) -> None:
        self._path = path
        try:
            self._write(b"")
        except OSError as error:
            raise SiteError(f"events.file: {path}: {first_line(error)}") from None

    def send(self, events: Sequence[str]) -> None:
        if events:
            self._write("".join(f"{event}\n" for event in events).encode())

    def close(self) -> None:
        """Nothing stays open: each batch opens the file anew, so that it can be rotated."""

    def _write(self, lines: bytes) -> None:
        if self._path == "-":
            with open(_STANDARD_OUTPUT, "wb", closefd=False) as printed:
                printed.write(lines)
            return
        with open(self._path, "ab") as file:
            is_regular = stat.S_ISREG(os.fstat(file.fileno()).st_mode)
            if is_regular and file.tell() and not self._ends_a_line():
                file.write(b"\n")  # a full disk or a power cut tore the last one
            file.write(lines)
            file.flush()
            if is_regular:
                os.fsync(file.fileno())

    def _ends_a_line(self) -> bool:
        with open(self._path, "rb") as file:
            file.seek(-1, os.SEEK_END)
            return file.read() == b"\n"


class Courier:
    """Delivers one output's events in order, at least once, and tries again until it can."""

    def __init__(self, output: Output, spool: Spool) -> None:
        self.name = output.name
        self.is_up: bool | None = None  # None before the first try
        self._output, self._spool = output, spool
        self._finishing = threading.Event()

    def run(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            is_last = self._finishing.is_set()
            batch = self._spool.oldest(
                self.name, _BATCH, _IDLE_SECONDS if self.is_up and not is_last else 0
            )
            if is_last and not batch:
                break
            if self._deliver(batch):
                pause = _FIRST_PAUSE
            elif is_last:
                break
            else:
                self._finishing.wait(pause)
                pause = min(pause * 2, _LONGEST_PAUSE)
        self._output.close()

    def finish(self) -> None:
        """Make `run` return once nothing waits, or at the next failure."""
        self._finishing.set()

    def _deliver(self, batch: dict[int, str]) -> bool:
        try:
            self._output.send(list(batch.values()))
        except OSError as error:
            if self.is_up is not False:
                log.warning("%s: %s; events wait in the spool", self.name, first_line(error))
            self.is_up = False
        else:
            if self.is_up is False:
                log.warning("%s: delivering again", self.name)
            self.is_up = True
            if batch:
                self._spool.remove(self.name, list(batch))
        return self.is_up
