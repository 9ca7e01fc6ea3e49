"""Events to an MQTT broker."""

import json
import ssl
import time
from collections.abc import Sequence
from typing import Any

import paho.mqtt.client as paho
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from edgeear.serving.site_file import Mqtt, SiteError
from edgeear_runtime.errors import first_line

_KEEP_ALIVE = 15  # seconds
_ANSWER_SECONDS = 10


class Broker:
    """Publishes with QoS 1, on the caller's thread.

    It speaks MQTT 5: an older broker acknowledges a message that it refuses, which would lose it.
    Each connection has a new client, so that the spool is the only queue.
    """

    name = "mqtt"

    def __init__(self, settings: Mqtt) -> None:
        self._settings = settings
        self._tls = _tls_context(settings) if settings.tls else None
        self._client: paho.Client | None = None
        self._answers: list[ReasonCode] = []

    def send(self, events: Sequence[str]) -> None:
        try:
            client = self._client or self._connect()
            for text in events:
                event = json.loads(text)
                client.publish(
                    f"{self._settings.topic}/{event['source']}/{event['event']}", text, 1
                )
            self._await(client, len(events), "refused an event")
        except OSError as error:
            self.close()
            place = f"{self._settings.host} port {self._settings.port}"
            raise OSError(f"{place}: {first_line(error)}") from None

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            client.disconnect()

    def _connect(self) -> paho.Client:
        settings, self._answers = self._settings, []
        client = paho.Client(
            CallbackAPIVersion.VERSION2, protocol=paho.MQTTv5, reconnect_on_failure=False
        )
        client.on_connect = client.on_publish = self._on_answer
        if settings.username:
            client.username_pw_set(settings.username, settings.password)
        if self._tls:
            client.tls_set_context(self._tls)
        assert settings.port
        client.connect(settings.host, settings.port, _KEEP_ALIVE)
        self._client = client
        self._await(client, 1, "refused the connection")
        return client

    def _on_answer(self, client: Any, data: Any, about: Any, code: ReasonCode, more: Any) -> None:
        self._answers.append(code)

    def _await(self, client: paho.Client, count: int, refusal: str) -> None:
        """Run the connection until `count` answers are in. With 0, just keep it alive."""
        deadline = time.monotonic() + _ANSWER_SECONDS
        while True:
            status = client.loop(0.5 if count else 0)
            if refused := [code for code in self._answers if code.is_failure]:
                raise OSError(f"{refusal}: {refused[0]}")
            if status != paho.MQTT_ERR_SUCCESS:
                raise OSError("the connection was lost")
            if len(self._answers) >= count:
                self._answers.clear()
                return
            if time.monotonic() > deadline:
                raise OSError(f"no answer in {_ANSWER_SECONDS} seconds")


def _tls_context(settings: Mqtt) -> ssl.SSLContext:
    """It checks the broker's certificate and name, against `ca_file` or else the system's."""
    key = "mqtt.ca_file"
    try:
        context = ssl.create_default_context(cafile=settings.ca_file)
        if settings.cert_file:
            key = "mqtt.cert_file, mqtt.key_file"
            # An empty password, or OpenSSL would wait for one at the terminal.
            context.load_cert_chain(settings.cert_file, settings.key_file, password="")
    except ssl.SSLError:
        raise SiteError(f"{key}: is not a usable PEM file without a password") from None
    except OSError as error:
        raise SiteError(f"{key}: {first_line(error)}") from None
    return context
