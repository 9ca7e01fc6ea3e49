"""Events on disk, from the moment they happen until each output has them."""

import json
import logging
import sqlite3
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from edgeear.serving.site_file import SiteError

log = logging.getLogger(__name__)

Event = dict[str, Any]

_SETUP = """
PRAGMA locking_mode = EXCLUSIVE;  -- a second service would deliver the same events
PRAGMA auto_vacuum = FULL;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;  -- an event outlasts a power cut
CREATE TABLE IF NOT EXISTS waiting (number INTEGER PRIMARY KEY AUTOINCREMENT, output, event);
CREATE INDEX IF NOT EXISTS by_output ON waiting (output, number);
CREATE TABLE IF NOT EXISTS under_way (id PRIMARY KEY, event);
"""


class Spool:
    """A queue for each output, in one SQLite file. A full queue drops its oldest event.

    Opening it queues the visits that were under way when the last service was killed.
    """

    def __init__(self, path: str, outputs: Sequence[str], limit: int) -> None:
        self._path, self._outputs, self._limit = path, outputs, limit
        self._changed = threading.Condition()
        self.dropped: Counter[str] = Counter()
        with self._explained():
            self._database = sqlite3.connect(path, timeout=1, check_same_thread=False)
            self._database.executescript(_SETUP)
            counts = self._database.execute("SELECT output, COUNT(*) FROM waiting GROUP BY output")
            self.waiting: Counter[str] = Counter(dict(counts))
            unfinished = self._database.execute("SELECT event FROM under_way").fetchall()
        for (event,) in unfinished:
            self.add(json.loads(event))

    def add(self, event: Event) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM under_way WHERE id = ?", [event["id"]])
            for output in self._outputs:
                row = [output, json.dumps(event)]
                database.execute("INSERT INTO waiting (output, event) VALUES (?, ?)", row)
                self.waiting[output] += 1
                if self.waiting[output] > self._limit:
                    self._drop_oldest(output, self.waiting[output] - self._limit)
            self._changed.notify_all()

    def remember(self, under_way: Sequence[Event]) -> None:
        """Keep these visits as they stand, in place of the last ones, in case of a crash."""
        with self._writing() as database:
            database.execute("DELETE FROM under_way")
            rows = [(event["id"], json.dumps(event)) for event in under_way]
            database.executemany("INSERT INTO under_way VALUES (?, ?)", rows)

    def oldest(self, output: str, count: int, seconds: float) -> dict[int, str]:
        """Up to `count` events as JSON, by their numbers. Waits `seconds` for the first."""
        with self._changed, self._explained():
            self._changed.wait_for(lambda: self.waiting[output], seconds)
            query = "SELECT number, event FROM waiting WHERE output = ? ORDER BY number LIMIT ?"
            return dict(self._database.execute(query, [output, count]))

    def remove(self, output: str, numbers: Sequence[int]) -> None:
        with self._writing() as database:
            query = "DELETE FROM waiting WHERE number = ?"
            self.waiting[output] -= database.executemany(query, zip(numbers)).rowcount

    def close(self) -> None:
        with self._changed:
            self._database.close()

    def _drop_oldest(self, output: str, count: int) -> None:
        oldest = "SELECT number FROM waiting WHERE output = ? ORDER BY number LIMIT ?"
        self._database.execute(f"DELETE FROM waiting WHERE number IN ({oldest})", [output, count])
        if not self.dropped[output]:
            log.error("%s: %d events wait, so the oldest are being dropped", output, self._limit)
        self.waiting[output] -= count
        self.dropped[output] += count

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._changed, self._explained(), self._database:
            yield self._database

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cause = "another service is using it" if "locked" in str(error) else error
            raise SiteError(f"events.spool: {self._path}: {cause}") from None
