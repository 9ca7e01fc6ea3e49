"""A site on loopback: a camera that shows what a test says, a real Mosquitto, and the service."""

import base64
import getpass
import json
import os
import shutil
import socket
import subprocess
import threading
import time
import urllib.error
import urllib.request
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import quote

import cv2
import paho.mqtt.client as paho
from prometheus_client.parser import text_string_to_metric_families

from edgeear_calibration.demo import demo_frame
from tests.support.streams import free_port
from tests.support.tools import EDGEEAR, need, succeed

LOOPBACK = "127.0.0.1"
_NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


class Doorway:
    """An MJPEG camera with a password, at 10 frames a second. Set `is_occupied` for a visitor."""

    PASSWORD = "p@ss/w#rd?%41"
    ESCAPED_PASSWORD = quote(PASSWORD, safe="")

    def __init__(self):
        self.port, self.is_occupied, self.sent = free_port(), False, 0
        self.url = f"http://admin:${{DOOR_PASSWORD}}@{LOOPBACK}:{self.port}/video"
        self._pictures = [
            cv2.imencode(".jpg", demo_frame(480, 320, n))[1].tobytes() for n in (0, 1)
        ]
        self.start()

    def start(self):
        doorway, stopped = self, threading.Event()
        login = base64.b64encode(f"admin:{self.PASSWORD}".encode()).decode()

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if self.headers["Authorization"] != f"Basic {login}":
                    self.send_response(401)
                    self.send_header("WWW-Authenticate", 'Basic realm="door"')
                    return self.end_headers()
                self.send_response(200)
                self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=next")
                self.end_headers()
                with suppress(OSError):
                    for _ in range(6000):
                        jpeg = doorway._pictures[doorway.is_occupied]
                        head = f"--next\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}"
                        self.wfile.write(head.encode() + b"\r\n\r\n" + jpeg + b"\r\n")
                        doorway.sent += 1
                        if stopped.wait(0.1):
                            break

            def log_message(self, *arguments):
                pass

        class Server(ThreadingTCPServer):
            allow_reuse_address = daemon_threads = True

        self._server, self._stopped = Server((LOOPBACK, self.port), Handler), stopped
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._stopped.set()
        self._server.shutdown()
        self._server.server_close()


class Mosquitto:
    """With TLS on `port` and a password, and a subscriber whose session outlasts a restart."""

    PASSWORD = "open sesame"

    def __init__(self, folder):
        self._program = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
        need(self._program and shutil.which("openssl"), "mosquitto and openssl")
        self.port, self.ca_file, self.received = free_port(), folder / "broker.pem", []
        self._config, key, users = (
            folder / "mosquitto.conf",
            folder / "broker.key",
            folder / "users",
        )
        self.ca_file = certificate(self.ca_file, key)
        users.write_text(f"shop:{self.PASSWORD}\n")
        succeed("mosquitto_passwd", "-U", users)
        (folder / "acl").write_text("user shop\ntopic readwrite edgeear/#\n")
        self._config.write_text(
            f"user {getpass.getuser()}\npersistence true\npersistence_location {folder}/\n"
            f"password_file {users}\nacl_file {folder / 'acl'}\nlog_dest none\n"
            f"listener {self.port} {LOOPBACK}\ncertfile {self.ca_file}\nkeyfile {key}\n"
        )
        self.start()
        self._subscriber = self._subscribe()

    def start(self):
        self._process = subprocess.Popen([self._program, "-c", self._config])
        until(lambda: is_listening(self.port))

    def stop(self):
        self._process.terminate()
        self._process.wait(30)

    def close(self):
        self._subscriber.disconnect()
        self._subscriber.loop_stop()
        self.stop()

    def _subscribe(self):
        client = paho.Client(paho.CallbackAPIVersion.VERSION2, "till", clean_session=False)
        subscribed = threading.Event()
        client.username_pw_set("shop", self.PASSWORD)
        client.tls_set(str(self.ca_file))
        client.reconnect_delay_set(1, 1)
        client.on_connect = lambda *_: client.subscribe("edgeear/#", 1)
        client.on_subscribe = lambda *_: subscribed.set()
        client.on_message = lambda _, __, m: self.received.append((m.topic, json.loads(m.payload)))
        client.connect(LOOPBACK, self.port)
        client.loop_start()
        assert subscribed.wait(30)
        return client


def certificate(path, key):
    """One for loopback, signed by itself."""
    request = "openssl req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
    names = "-subj", "/CN=broker", "-addext", f"subjectAltName=IP:{LOOPBACK}"
    succeed(*request.split(), *names, "-keyout", key, "-out", path)
    return path


class Service:
    """`edgeear serve`, started as systemd would start it."""

    def __init__(self, folder, tables):
        self.port, self.file, self._folder = free_port(), folder / "site.toml", folder
        self.file.write_text(
            f"{tables}\n[events]\nfile = 'events.jsonl'\n[http]\nport = {self.port}"
        )
        self.systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.systemd.bind(f"\0edgeear-test-{self.port}")
        self.told, self.process = [], None
        threading.Thread(target=self._listen, daemon=True).start()

    def start(self):
        variables = {
            "NOTIFY_SOCKET": f"@edgeear-test-{self.port}",
            "WATCHDOG_USEC": "30000000",
            "DOOR_PASSWORD": Doorway.PASSWORD,
            "MQTT_PASSWORD": Mosquitto.PASSWORD,
            "no_proxy": LOOPBACK,
        }
        before = self.told.count("READY=1")
        with (self._folder / "log").open("a") as log:
            command = [*EDGEEAR, "serve", self.file]
            self.process = subprocess.Popen(command, env=os.environ | variables, stderr=log)
        until(lambda: self.told.count("READY=1") > before or self.process.poll() is not None)
        assert self.process.poll() is None, self.log

    def close(self):
        if self.process:
            self.process.kill()
            self.process.wait()
        self.systemd.shutdown(socket.SHUT_RDWR)
        self.systemd.close()

    @property
    def log(self):
        return (self._folder / "log").read_text()

    @property
    def events(self):
        lines = (self._folder / "events.jsonl").read_text().split("\n")[:-1]
        return [json.loads(line) for line in lines]

    def get(self, page):
        try:
            with _NO_PROXY.open(f"http://{LOOPBACK}:{self.port}{page}", timeout=30) as answer:
                return answer.status, answer.read().decode()
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.get("/metrics")[1])
        samples = [s for family in families for s in family.samples if s.name == f"edgeear_{name}"]
        assert samples, name
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def _listen(self):
        with suppress(OSError):
            while message := self.systemd.recv(100):
                self.told.append(message.decode())
