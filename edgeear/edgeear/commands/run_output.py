"""What `edgeear run` prints: results on standard output, and progress on standard error."""

import time

import click

from edgeear.commands.output import figure, plain, show_error, show_json
from edgeear_runtime import Ear, EdgeEarError, Person, Result, Visit

_ROW = "{:>6} {:>8} {:>5} {:>6} {:>6} {:>6} {:>6}  {:<8} {:>5}  {:<7} {:>5}  {}"
_HEADER = _ROW.format(*"frame time track x1 y1 x2 y2 label score gender sure source".split())
_VISIT_ROW = "{:>5} {:>8} {:>8}  {:<7} {:>5}  {}"
_VISIT_HEADER = _VISIT_ROW.format(*"visit start end gender sure source".split())
_PROGRESS_SECONDS = 3


class Printer:
    """Prints JSON, or the rows of a table whose header comes with the first."""

    def __init__(self, as_json: bool) -> None:
        self._as_json, self._has_header = as_json, False

    def show_result(self, result: Result) -> None:
        if self._as_json:
            show_json(result.as_json())
        else:
            self._show_rows(_HEADER, _rows(result))

    def show_visit(self, visit: Visit) -> None:
        if self._as_json:
            show_json(visit.as_json())
            return
        times = (_clock(seconds, visit.is_live) for seconds in (visit.start, visit.end))
        row = _VISIT_ROW.format(visit.visit, *times, *_gender(visit), plain(visit.source))
        self._show_rows(_VISIT_HEADER, [row])

    def _show_rows(self, header: str, rows: list[str]) -> None:
        click.echo("\n".join(rows if self._has_header else [header, *rows]))
        self._has_header = True


def _rows(result: Result) -> list[str]:
    """Each person and then their ears, and last the ears that are nobody's."""
    when, source = (result.frame, _clock(result.time, result.is_live)), plain(result.source)
    listed: list[Person | Ear] = []
    for person in result.people:
        listed += [person, *person.ears]
    listed += [ear for ear in result.ears if ear.person is None]
    rows = [
        _ROW.format(
            *when,
            found.track or "-",
            *map(round, found.box),
            plain(found.label) if isinstance(found, Ear) else "person",
            figure(found.score, 2),
            *_gender(found),
            source,
        )
        for found in listed
    ]
    return rows if result.ears else [*rows, _ROW.format(*when, *"-----", "no ear", *"---", source)]


def _gender(found: Person | Ear | Visit) -> tuple[str, str]:
    return plain(found.gender or "-"), figure(found.gender_score, 2)


def _clock(seconds: float | None, is_live: bool) -> str:
    return time.strftime("%H:%M:%S", time.localtime(seconds)) if is_live else figure(seconds, 2)


class Progress:
    """A line every few seconds, ever less often as a run goes on, and a summary at its end."""

    def __init__(self, counts_visits: bool = False) -> None:
        self.frames = self.failures = self.visits = 0
        self._sources = self._with_people = self._with_ears = 0
        self._counts_visits = counts_visits
        self._dropped: dict[str, int] = {}  # by live source
        self._under_way: set[str] = set()
        self._started = time.monotonic()
        self._due = float(_PROGRESS_SECONDS)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, kind: type[BaseException] | None, *error: object) -> None:
        # One photo is its own summary, and an error that ends the run has the last word.
        if self.frames > 1 and not (kind and issubclass(kind, Exception)):
            click.echo(self._summary(), err=True)

    def fail(self, error: EdgeEarError) -> None:
        self.failures += 1
        show_error(error)

    def advance(self, result: Result) -> None:
        self.frames += 1
        self._with_people += bool(result.people)
        self._with_ears += bool(result.ears)
        self._sources += result.source not in self._under_way
        if result.is_last:
            self._under_way.discard(result.source)
        else:
            self._under_way.add(result.source)
        if result.dropped is not None:
            self._dropped[result.source] = result.dropped
        if (seconds := time.monotonic() - self._started) > self._due:
            self._due = seconds + max(_PROGRESS_SECONDS, seconds / 10)
            now = "" if len(self._under_way) > 1 else f"; now {plain(result.source)}"
            dropped = f", {sum(self._dropped.values())} dropped" if self._dropped else ""
            rate = f"{self.frames / seconds:.0f} a second"
            click.echo(f"{self.frames} frames, {rate}{dropped}{now}", err=True)

    def _summary(self) -> str:
        seconds = time.monotonic() - self._started
        counts = [f"{self._with_people} with people"] if self._with_people else []
        counts.append(f"{self._with_ears} with ears")
        if self._dropped:
            counts.append(f"{sum(self._dropped.values())} dropped")
        if self._counts_visits:
            counts.append(_counted(self.visits, "visit"))
        if self.failures:
            counts.append(_counted(self.failures, "error"))
        return (
            f"Ran {self.frames} frames of {_counted(self._sources, 'source')} in {seconds:.1f} s, "
            f"{self.frames / seconds:.0f} a second: {', '.join(counts)}"
        )


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
