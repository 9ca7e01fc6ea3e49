"""One record for each person who passes a camera."""

from __future__ import annotations

import atexit
import queue
import threading
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from edgeear_runtime.errors import BundleError, EdgeEarError
from edgeear_runtime.results import Result, shown_time
from edgeear_runtime.stages import FinderStage, Stage
from edgeear_runtime.tracking import Presence

if TYPE_CHECKING:
    from edgeear_runtime.pipeline import Pipeline
    from edgeear_runtime.sources import Input, Source

# Is this point, given as shares of the frame's width and height, in the part that counts?
Zone = Callable[[float, float], bool]


@dataclass(frozen=True)
class Visit:
    """One person, from coming into a source's view to leaving it.

    Attributes:
        source: As `Result.source`.
        visit: The `track` of that person in the source's frames.
        start: When they were first seen: seconds into a file, or Unix seconds if `is_live`.
        end: When they were last seen.
        gender: From the best looks at their ears; None without any, or where those are unsure.
        gender_score: The probability of the likelier answer; None if no ear was ever seen.
        is_live: Whether the source is a camera or a stream.
    """

    source: str
    visit: int
    start: float
    end: float
    gender: str | None = None
    gender_score: float | None = None
    is_live: bool = False

    def as_json(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "visit": self.visit,
            "start": shown_time(self.start, self.is_live),
            "end": shown_time(self.end, self.is_live),
            "gender": self.gender,
            "gender_score": self.gender_score and round(self.gender_score, 4),
        }


@dataclass
class _Scene:
    """What is going on in one source."""

    visits: dict[int, Visit] = field(default_factory=dict)  # under way, by track
    # When a source goes down its visits end, though its last frames may still be on their way.
    is_down: bool = False
    cut_short: set[int] = field(default_factory=set)


class Doorkeeper:
    """Turns results into visits, and hands each to `report` as it ends. Threads may share one."""

    def __init__(
        self, report: Callable[[Visit], None], zones: Mapping[str, Zone] | None = None
    ) -> None:
        self._report, self._zones = report, zones or {}
        self._scenes: defaultdict[str, _Scene] = defaultdict(_Scene)
        self._lock = threading.Lock()

    def on_result(self, result: Result) -> None:
        if result.time is None:
            return
        with self._lock:
            scene = self._scenes[result.source]
            before, scene.visits = scene.visits, {}
            scene.cut_short &= {person.track for person in result.present}
            for person in result.present:
                if person.track not in scene.cut_short and (
                    visit := self._continued(before.pop(person.track, None), person, result)
                ):
                    scene.visits[person.track] = visit
            for visit in before.values():
                self._report(visit)
            if result.is_last:
                self._end(self._scenes.pop(result.source))
            elif scene.is_down:
                self._end(scene)

    def on_state(self, source: str, is_up: bool) -> None:
        with self._lock:
            self._scenes[source].is_down = not is_up
            if not is_up:
                self._end(self._scenes[source])

    def end_all(self) -> None:
        with self._lock:
            for scene in self._scenes.values():
                self._end(scene)

    def under_way(self) -> list[Visit]:
        with self._lock:
            return [visit for scene in self._scenes.values() for visit in scene.visits.values()]

    def _end(self, scene: _Scene) -> None:
        ended, scene.visits = scene.visits, {}
        scene.cut_short |= ended.keys()
        for visit in ended.values():
            self._report(visit)

    def _continued(self, visit: Visit | None, person: Presence, result: Result) -> Visit | None:
        """A person's visit so far. With a zone, it spans the time that their head is in it."""
        start, end = person.start, person.end
        if zone := self._zones.get(result.source):
            (x1, y1, x2, y2), (width, height) = person.box, result.size
            if zone((x1 + x2) / 2 / width, (y1 + y2) / 2 / height):
                start = visit.start if visit else end
            elif visit:
                start, end = visit.start, visit.end
            else:
                return None
        gender = person.gender, person.gender_score
        return Visit(result.source, person.track, start, end, *gender, result.is_live)


def require_finder(stages: Iterable[Stage]) -> None:
    if not any(isinstance(stage, FinderStage) for stage in stages):
        raise BundleError(
            "visits need a bundle with a finder, since ears alone do not tell how many people "
            "there are: export it again with --finder open-finder"
        )


def find_visits(
    pipeline: Pipeline,
    sources: Iterable[Source | Input | Iterable[Source | Input]],
    *,
    on_error: Callable[[EdgeEarError], None] | None = None,
    timeout: float = 10.0,
    on_result: Callable[[Result], None] | None = None,
) -> Generator[Visit, None, None]:
    """Each visit as it ends: when the person has left, or their source ends or goes down.

    Args:
        pipeline: One whose bundle has a finder.
        sources: As for `Pipeline.stream`. Photos have no visits.
        on_error: As for `Pipeline.stream`.
        timeout: As for `Pipeline.stream`.
        on_result: Gets every frame's result. It and `on_error` are called on another thread.
    """
    from edgeear_runtime.sources import find_inputs

    require_finder(pipeline.chain.stages)
    inputs = find_inputs(sources)
    ended: queue.SimpleQueue[Visit | BaseException | None] = queue.SimpleQueue()
    door, stop = Doorkeeper(ended.put), threading.Event()

    # On a thread, because a camera that goes down ends its visits without giving another result.
    def watch() -> None:
        failure = None
        try:
            results = pipeline.stream(
                inputs, on_error=on_error, timeout=timeout, on_state=door.on_state, stop=stop
            )
            with closing(results):
                for result in results:
                    door.on_result(result)
                    if on_result:
                        on_result(result)
        except BaseException as error:
            failure = error
        door.end_all()
        ended.put(failure)

    def finish() -> None:
        atexit.unregister(finish)
        stop.set()
        thread.join()

    thread = threading.Thread(target=watch, name="edgeear-visits", daemon=True)
    thread.start()
    atexit.register(finish)  # a thread that is in an engine when Python ends aborts the process
    try:
        while isinstance(item := ended.get(), Visit):
            yield item
    except (KeyboardInterrupt, SystemExit):  # those who are in view have visited too
        finish()
        while not ended.empty():
            if isinstance(item := ended.get(), Visit):
                yield item
        raise
    finally:
        finish()
    if item is not None:
        raise item
