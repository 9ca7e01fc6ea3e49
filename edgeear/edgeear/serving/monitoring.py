"""How the service is doing, as Prometheus metrics and a health check over HTTP."""

import json
import socket
import socketserver
import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from prometheus_client import CollectorRegistry, MetricsHandler, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from edgeear.serving.outputs import Courier
from edgeear.serving.site_file import Http, SiteError
from edgeear.serving.spool import Spool
from edgeear_runtime.errors import first_line

UNKNOWN = "unknown"  # the gender label of a visit that has none


@dataclass
class CameraState:
    visits: Counter[str]  # by gender
    is_up: bool | None = None  # None until it has been tried
    frames: int = 0
    dropped: int = 0
    people: int = 0
    heard: float = field(default_factory=time.monotonic)  # when it came up, or its last frame ran


class Monitor(Collector):
    """`patience` is the seconds that a camera may be up without a frame being run."""

    def __init__(
        self,
        cameras: Mapping[str, CameraState],
        couriers: Sequence[Courier],
        spool: Spool,
        patience: float,
    ) -> None:
        self._cameras, self._couriers, self._spool = cameras, couriers, spool
        self._patience = patience

    @property
    def is_stuck(self) -> bool:
        """Would a restart help? It would not for a camera or a broker that is away."""
        long_ago = time.monotonic() - self._patience
        return any(camera.is_up and camera.heard < long_ago for camera in self._cameras.values())

    def health(self) -> dict[str, Any]:
        cameras = {name: bool(camera.is_up) for name, camera in self._cameras.items()}
        outputs = {courier.name: bool(courier.is_up) for courier in self._couriers}
        if self.is_stuck or not any(cameras.values()):
            status = "failing"
        else:
            status = "ok" if all(cameras.values()) and all(outputs.values()) else "degraded"
        return {"status": status, "cameras": cameras, "outputs": outputs}

    def collect(self) -> Iterable[Metric]:
        gauge, counter, spool = GaugeMetricFamily, CounterMetricFamily, self._spool
        for kind, name, meaning, attribute in (
            (gauge, "camera_up", "1 while the camera gives frames", "is_up"),
            (counter, "frames", "Frames that were run", "frames"),
            (counter, "frames_dropped", "Frames that were skipped to keep up", "dropped"),
            (gauge, "people", "Confirmed people in view", "people"),
        ):
            rows = {(n,): getattr(state, attribute) or 0 for n, state in self._cameras.items()}
            yield _family(kind, name, meaning, ["camera"], rows)
        visits = {
            (name, gender): count
            for name, state in self._cameras.items()
            for gender, count in list(state.visits.items())
        }
        yield _family(counter, "visits", "Visits that have ended", ["camera", "gender"], visits)
        is_up = {courier.name: bool(courier.is_up) for courier in self._couriers}
        for kind, name, meaning, values in (
            (gauge, "output_up", "1 while the output takes events", is_up),
            (gauge, "events_waiting", "Events in the spool", spool.waiting),
            (counter, "events_dropped", "Events that a full spool lost", spool.dropped),
        ):
            yield _family(kind, name, meaning, ["output"], {(o,): values[o] for o in is_up})


def _family(
    kind: Any, name: str, meaning: str, labels: list[str], rows: Mapping[Any, Any]
) -> Metric:
    family = kind(f"edgeear_{name}", meaning, labels=labels)
    for values, number in rows.items():
        family.add_metric(values, number)
    return family


@contextmanager
def listening(http: Http, monitor: Monitor) -> Iterator[None]:
    """Answer /metrics and /health."""
    metrics = CollectorRegistry()
    metrics.register(monitor)
    ProcessCollector(registry=metrics)

    class Handler(MetricsHandler):
        registry, timeout = metrics, 10

        def do_GET(self) -> None:
            page = self.path.partition("?")[0]
            if page == "/metrics":
                super().do_GET()
            elif page == "/health":
                health = monitor.health()
                is_failing = health["status"] == "failing"
                self.send_response(HTTPStatus.SERVICE_UNAVAILABLE if is_failing else HTTPStatus.OK)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(f"{json.dumps(health)}\n".encode())
            else:
                self.send_error(HTTPStatus.NOT_FOUND, "There are /metrics and /health")

    # Not http.server's, which asks DNS for its own name and so starts slowly without a network.
    class Server(socketserver.ThreadingTCPServer):
        address_family = socket.AF_INET6 if ":" in http.host else socket.AF_INET
        allow_reuse_address = daemon_threads = True

        def handle_error(self, request: object, client_address: object) -> None:
            """A client that hangs up is no news."""

    try:
        server = Server((http.host, http.port), Handler)
    except OSError as error:
        cause = f"cannot listen on {http.host} port {http.port}: {first_line(error)}"
        raise SiteError(f"http.host, http.port: {cause}") from None
    with server:
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
