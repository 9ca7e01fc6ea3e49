"""The service: cameras in, events out."""

import logging
import queue
import threading
import time
import uuid
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

from edgeear.serving import systemd
from edgeear.serving.broker import Broker
from edgeear.serving.monitoring import UNKNOWN, CameraState, Monitor, listening
from edgeear.serving.outputs import Courier, JsonLines, Output
from edgeear.serving.site_file import Site, SiteError
from edgeear.serving.spool import Event, Spool
from edgeear_runtime import EdgeEarError, Pipeline
from edgeear_runtime.results import shown_time
from edgeear_runtime.sources import Named
from edgeear_runtime.stages.stage import GENDERS
from edgeear_runtime.visits import Doorkeeper, Visit, require_finder

log = logging.getLogger(__name__)

_TICK = 0.5  # seconds between the main thread's rounds
_REMEMBER_EVERY = 5.0  # seconds; each time is a write, which wears a memory card
_STOP_SECONDS = 5.0  # for each thread to end, the last deliveries included
_STUCK_SECONDS = 10.0  # on top of a camera's timeout


def serve(site: Site, stop: threading.Event | None = None) -> None:
    """Watch a site's cameras until stopped, then end the open visits and deliver what it can.

    Args:
        site: From `read_site`.
        stop: Ends the service when set. So do KeyboardInterrupt and SystemExit.
    """
    outputs: list[Output] = [JsonLines(site.events.file)]
    if site.mqtt:
        outputs.append(Broker(site.mqtt))
    with ExitStack() as stack:
        names = [output.name for output in outputs]
        spool = stack.enter_context(
            closing(Spool(site.events.spool, names, site.events.max_waiting))
        )
        watch = _Watch(site, stack.enter_context(_load(site)), spool)
        couriers = [Courier(output, spool) for output in outputs]
        monitor = Monitor(watch.cameras, couriers, spool, site.timeout + _STUCK_SECONDS)
        stack.enter_context(listening(site.http, monitor))
        crew = _Crew(stack)
        for courier in couriers:
            crew.start(courier.run, courier.finish)
        stack.callback(watch.end_all)
        crew.start(watch.run, watch.stop.set)
        stack.callback(systemd.notify, "STOPPING=1")
        systemd.notify("READY=1")
        log.info("watching %s; metrics on port %d", ", ".join(site.cameras), site.http.port)
        tick = min(_TICK, systemd.watchdog_seconds() / 3)
        while crew.is_working(tick) and not (stop and stop.is_set()):
            watch.remember()
            if not monitor.is_stuck:
                systemd.notify("WATCHDOG=1")


def _load(site: Site) -> Pipeline:
    try:
        with ExitStack() as on_failure:
            pipeline = Pipeline.load(
                site.bundle,
                min_gender_score=site.min_gender_score,
                threads=site.threads,
                device=site.device,
            )
            require_finder(on_failure.enter_context(pipeline).chain.stages)
            on_failure.pop_all()
    except EdgeEarError as error:
        raise SiteError(f"{'bundle, device' if site.device else 'bundle'}: {error}") from None
    return pipeline


class _Crew:
    """Threads that end with `stack`, last first. If one fails, so does the service."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._ended: queue.SimpleQueue[Exception | None] = queue.SimpleQueue()

    def start(self, work: Callable[[], None], finish: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
                self._ended.put(None)
            except Exception as error:
                self._ended.put(error)

        thread = threading.Thread(target=run, name="edgeear-serve", daemon=True)
        thread.start()
        self._stack.callback(thread.join, _STOP_SECONDS)
        self._stack.callback(finish)

    def is_working(self, seconds: float) -> bool:
        """Wait that long for a thread to end, as the cameras' does if they are all files."""
        with suppress(queue.Empty):
            if error := self._ended.get(timeout=seconds):
                raise error
            return False
        return True


class _Watch:
    """Runs the cameras, and puts what happens in the spool."""

    def __init__(self, site: Site, pipeline: Pipeline, spool: Spool) -> None:
        self._site, self._pipeline, self._spool = site, pipeline, spool
        topic = pipeline.chain.topics.get(GENDERS)
        none_yet = dict.fromkeys([*(topic.labels if topic else ()), UNKNOWN], 0)
        self.cameras = {name: CameraState(Counter(none_yet)) for name in site.cameras}
        self.stop = threading.Event()
        zones = {name: camera.watches for name, camera in site.cameras.items() if camera.zone}
        self._door = Doorkeeper(self._report, zones)
        self._run_id = uuid.uuid4()
        self._remembered: set[tuple[str, int, str | None]] = set()
        self._remembered_at = 0.0
        self._failure: EdgeEarError | None = None

    def run(self) -> None:
        results = self._pipeline.stream(
            *(Named(name, camera.url) for name, camera in self._site.cameras.items()),
            timeout=self._site.timeout,
            on_state=self._on_state,
            stop=self.stop,
        )
        with closing(results):
            for result in results:
                self._door.on_result(result)
                camera = self.cameras[result.source]
                camera.frames, camera.dropped = camera.frames + 1, result.dropped or 0
                camera.people = len(result.present) if camera.is_up else 0
                camera.heard = time.monotonic()

    def remember(self) -> None:
        """Keep the visits that are under way on disk, so that a crash loses none of them."""
        if self._failure:
            raise self._failure
        visits, now = self._door.under_way(), time.monotonic()
        gist = {(visit.source, visit.visit, visit.gender) for visit in visits}
        if gist != self._remembered or (visits and now - self._remembered_at > _REMEMBER_EVERY):
            self._spool.remember([self._event(visit) for visit in visits])
            self._remembered, self._remembered_at = gist, now

    def end_all(self) -> None:
        self._door.end_all()
        for name, camera in self.cameras.items():
            if camera.is_up:
                self._on_state(name, False)

    def _on_state(self, name: str, is_up: bool) -> None:
        camera = self.cameras[name]
        if is_up == camera.is_up:
            return
        camera.heard, camera.is_up, camera.people = time.monotonic(), is_up, 0
        event = {"id": str(uuid.uuid4()), "event": "camera", "source": name}
        event |= {"state": "up" if is_up else "down", "time": str(shown_time(time.time(), True))}
        try:
            self._door.on_state(name, is_up)
            self._spool.add(event)
        except SiteError as error:  # this is a camera's thread, where nobody would hear of it
            self._failure = error

    def _report(self, visit: Visit) -> None:
        self._spool.add(self._event(visit))
        self.cameras[visit.source].visits[visit.gender or UNKNOWN] += 1

    def _event(self, visit: Visit) -> Event:
        """Its id is the same while it is under way and once it has ended."""
        identity = uuid.uuid5(self._run_id, f"{visit.source}/{visit.visit}")
        return {"id": str(identity), "event": "visit", **visit.as_json()}
