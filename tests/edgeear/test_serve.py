"""`edgeear serve` as a process, between a camera and a real Mosquitto."""

import configparser
import json
import os
import shlex
import shutil
import socket
import time
from collections import Counter
from contextlib import ExitStack, closing

import pytest
from tests.support.site_parts import LOOPBACK, Doorway, Mosquitto, Service, certificate, until
from tests.support.streams import free_port
from tests.support.tools import EDGEEAR, ROOT, need, refused, run, succeed

from edgeear.serving import SiteError
from edgeear.serving.broker import Broker
from edgeear.serving.monitoring import CameraState, Monitor
from edgeear.serving.site_file import Mqtt


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def door(stack):
    stack.callback((door := Doorway()).stop)
    return door


@pytest.fixture
def broker(stack, tmp_path):
    return stack.enter_context(closing(Mosquitto(tmp_path)))


def of_kind(kind, events):
    """Less repeats, which have the same id."""
    return list({event["id"]: event for event in events if event["event"] == kind}.values())


def test_every_visit_arrives_though_broker_service_and_camera_all_go_down(
    stack, tmp_path, door, broker
):
    tables = f"""
        cameras.door.url = '{door.url}'
        [mqtt]
        host = '{LOOPBACK}'
        port = {broker.port}
        ca_file = 'broker.pem'
        username = 'shop'
        password = '${{MQTT_PASSWORD}}'
    """
    service = stack.enter_context(closing(Service(tmp_path, tables)))

    def someone_comes():
        door.is_occupied = True
        until(lambda: service.metric("people") == 1)

    def they_leave():
        door.is_occupied = False
        until(lambda: service.metric("people") == 0)

    def delivered(kind):
        return of_kind(kind, [event for _, event in broker.received])

    service.start()
    someone_comes()
    they_leave()
    until(lambda: len(delivered("visit")) == 1)

    broker.stop()
    someone_comes()
    they_leave()
    until(lambda: service.metric("events_waiting", output="mqtt") == 1)
    until(lambda: json.loads(service.get("/health")[1])["status"] == "degraded")

    someone_comes()  # and is still there when the service is killed
    rounds = len(service.told)
    until(lambda: len(service.told) >= rounds + 2)
    service.process.kill()
    service.process.wait()
    door.is_occupied = False
    service.start()

    someone_comes()  # and is still there when the camera restarts
    door.stop()
    until(lambda: service.get("/health")[0] == 503)
    door.is_occupied = False
    door.start()
    until(lambda: service.metric("camera_up") == 1)
    broker.start()
    until(lambda: len(delivered("visit")) == 4)

    someone_comes()  # and is still there when the service is stopped
    service.process.terminate()
    assert service.process.wait(60) == 143
    until(lambda: len(delivered("camera")) == 5)

    visits = delivered("visit")
    assert visits == of_kind("visit", service.events)
    assert len(visits) == 5
    assert visits == sorted(visits, key=lambda visit: visit["start"])
    assert [event["state"] for event in delivered("camera")] == ["up", "up", "down", "up", "down"]
    assert {topic for topic, _ in broker.received} == {"edgeear/door/visit", "edgeear/door/camera"}
    assert (service.told[0], service.told[-1]) == ("READY=1", "STOPPING=1")
    assert "WATCHDOG=1" in service.told
    for text in (service.log, json.dumps(service.events)):
        assert "sesame" not in text
        assert "w#rd" not in text
        assert "w%23rd" not in text


def test_zones_count_their_own_and_a_dead_camera_holds_up_no_other(stack, tmp_path, door):
    tables = f"""
        cameras.dead.url = 'rtsp://{LOOPBACK}:{free_port()}/live'
        cameras.left = {{ url = '{door.url}', zone = [[0, 0], [0.5, 0], [0.5, 1], [0, 1]] }}
        cameras.right = {{ url = '{door.url}', zone = [[0.5, 0], [1, 0], [1, 1], [0.5, 1]] }}
    """
    service = stack.enter_context(closing(Service(tmp_path, tables)))
    door.is_occupied = True  # at the left
    service.start()
    until(lambda: service.metric("people") == 2)
    status, text = service.get("/health")
    assert (status, json.loads(text)["cameras"]) == (
        200,
        {"dead": False, "left": True, "right": True},
    )
    assert service.get("/")[0] == 404
    assert refused(
        run(*EDGEEAR, "serve", service.file, env=os.environ | {"DOOR_PASSWORD": "x"}),
        "events.spool",
        "another service",
    )
    door.stop()
    until(lambda: service.metric("camera_up") == 0)
    until(lambda: of_kind("visit", service.events))
    assert [visit["source"] for visit in of_kind("visit", service.events)] == ["left"]
    assert (service.metric("visits_total", camera="left"), service.metric("visits_total")) == (1, 1)
    assert service.metric("frames_total", camera="right") >= 3
    assert ("dead", "down") in [
        (e["source"], e["state"]) for e in of_kind("camera", service.events)
    ]


def test_a_broker_that_cannot_be_trusted_or_refuses_is_a_failed_delivery(broker, tmp_path):
    event = json.dumps({"id": "1", "event": "visit", "source": "door"})
    right = {"host": LOOPBACK, "port": broker.port, "tls": True, "ca_file": str(broker.ca_file)}
    right |= {"username": "shop", "password": broker.PASSWORD}
    stranger = str(certificate(tmp_path / "other.pem", tmp_path / "other.key"))
    for wrong, cause in [
        ({"password": "guess"}, "refused the connection: Not authorized"),
        ({"topic": "elsewhere"}, "refused an event: Not authorized"),
        ({"ca_file": stranger}, "certificate verify failed"),
        ({"ca_file": None}, "certificate verify failed"),
    ]:
        with pytest.raises(OSError, match=cause):
            Broker(Mqtt(**right | wrong)).send([event])
    with closing(Broker(Mqtt(**right))) as output:
        output.send([event] * 20)
    until(lambda: len(broker.received) == 20)
    with pytest.raises(SiteError, match=r"mqtt\.ca_file: No such file"):
        Broker(Mqtt(**right | {"ca_file": str(tmp_path / "missing.pem")}))


def test_the_watchdog_is_starved_by_stuck_frames_and_not_by_a_camera_that_is_down():
    camera = CameraState(Counter(), is_up=False, heard=time.monotonic() - 100)
    monitor = Monitor({"door": camera}, [], None, patience=20)
    assert not monitor.is_stuck
    camera.is_up = True
    assert (monitor.is_stuck, monitor.health()["status"]) == (True, "failing")


def test_a_port_that_is_taken_is_named(tmp_path, video):
    with socket.create_server((LOOPBACK, 0)) as taken:
        site = tmp_path / "site.toml"
        site.write_text(f"cameras.door.url = '{video}'\nhttp.port = {taken.getsockname()[1]}")
        assert refused(run(*EDGEEAR, "serve", site), "http.port", "in use")


def test_the_example_units_command_runs(tmp_path, video):
    unit = configparser.ConfigParser(interpolation=None, strict=False)
    unit.read(ROOT / "examples/edgeear.service")
    _, command, site = shlex.split(unit["Service"]["ExecStart"])
    site, state = tmp_path / os.path.basename(site), tmp_path / "state"
    site.write_text(f"cameras.door.url = '{video}'\nhttp.port = {free_port()}")
    state.mkdir()
    printed = succeed(*EDGEEAR, command, site, env=os.environ | {"STATE_DIRECTORY": str(state)})
    assert len(of_kind("visit", map(json.loads, printed.splitlines()))) == 1
    assert [path.name for path in state.iterdir()] == ["site.spool"]


def test_systemd_accepts_the_example_unit(tmp_path):
    need(shutil.which("systemd-analyze"), "systemd-analyze")
    text = (ROOT / "examples/edgeear.service").read_text()
    unit = tmp_path / "edgeear.service"
    unit.write_text(text.replace("/opt/edgeear/bin/edgeear", shutil.which("true")))
    done = run("systemd-analyze", "verify", unit)
    assert (done.returncode, "edgeear" in done.stderr) == (0, False), done.stderr
