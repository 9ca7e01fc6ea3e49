"""Reads a site's TOML file. Whatever is wrong with it gets one line that names the key."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated, Any, TypeVar
from urllib.parse import quote

import cv2
import msgspec
import numpy as np
from msgspec import Meta

from edgeear_runtime.errors import EdgeEarError, SourceError, first_line
from edgeear_runtime.sources import Named, find_inputs

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_MAX_BYTES = 1 << 20
_CAMERA_NAME = re.compile(r"[\w-][\w .-]{0,63}")  # it is one level of an MQTT topic
_VARIABLE = re.compile(r"\$\{(\w+)\}")

_Text = Annotated[str, Meta(min_length=1, pattern=r"^[^\x00]*$")]
_Host = Annotated[
    str, Meta(pattern=r"^([\w-]{1,63}(\.[\w-]{1,63})*\.?|[\da-fA-F]*:[\da-fA-F.]*:[\da-fA-F:.]*)\Z")
]
_Share = Annotated[float, Meta(ge=0, le=1)]
_Port = Annotated[int, Meta(ge=1, le=65535)]
_Kind = TypeVar("_Kind")


class SiteError(EdgeEarError):
    """A site's file is wrong, or names something that cannot be used."""


class _Table(msgspec.Struct, forbid_unknown_fields=True):
    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"  # some hold passwords


class Camera(_Table):
    url: _Text | Annotated[int, Meta(ge=0)]
    zone: Annotated[list[tuple[_Share, _Share]], Meta(min_length=3)] | None = None

    def watches(self, x: float, y: float) -> bool:
        """Is this point, in shares of the frame's width and height, in the zone?"""
        return cv2.pointPolygonTest(np.array(self.zone, np.float32), (x, y), False) >= 0


class Events(_Table):
    file: _Text = "-"
    spool: str = ""
    max_waiting: Annotated[int, Meta(ge=1)] = 100_000


class Mqtt(_Table):
    host: _Host
    port: _Port | None = None
    topic: Annotated[str, Meta(pattern=r"^[^$#+\x00-\x1f][^#+\x00-\x1f]*\Z", max_length=200)] = (
        "edgeear"
    )
    username: _Text | None = None
    password: _Text | None = None
    tls: bool | None = None
    ca_file: _Text | None = None
    cert_file: _Text | None = None
    key_file: _Text | None = None


class Http(_Table):
    host: _Host = "127.0.0.1"
    port: _Port = 9477


class Site(_Table):
    """The keys of a site's file, as docs/serving.md lists them."""

    cameras: Annotated[dict[str, Any], Meta(min_length=1)]  # of Camera, once read
    bundle: _Text | None = None
    device: _Text | None = None
    threads: Annotated[int, Meta(ge=1, le=4096)] | None = None
    min_gender_score: _Share | None = None
    timeout: Annotated[float, Meta(gt=0, le=3600)] = 10.0
    events: Events = msgspec.field(default_factory=Events)
    mqtt: Mqtt | None = None
    http: Http = msgspec.field(default_factory=Http)


def read_site(path: str | os.PathLike[str]) -> Site:
    """Check a site's file, and fill in its variables, paths and defaults.

    Args:
        path: The TOML file. Paths in it count from its folder.
    """
    file = Path(path)
    try:
        site = _convert(_parse(file), Site, "")
        site.cameras = {name: _camera(name, raw, file.parent) for name, raw in site.cameras.items()}
        site.bundle = _located(site.bundle, file.parent)
        _settle_events(site.events, file)
        if site.mqtt:
            _settle_mqtt(site.mqtt, file.parent)
    except SiteError as error:
        raise SiteError(f"{file}: {error}") from None
    return site


def _parse(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as opened:
            content = opened.read(_MAX_BYTES + 1)
        if len(content) > _MAX_BYTES:
            raise SiteError("is over 1 MB, which no site's file is")
        return tomllib.loads(content.decode("utf-8-sig"))
    except OSError as error:
        raise SiteError(first_line(error)) from None
    except UnicodeDecodeError:
        raise SiteError("is not UTF-8 text") from None
    except (ValueError, RecursionError) as error:
        raise SiteError(f"is not valid TOML: {first_line(error)}") from None


def _convert(raw: object, kind: type[_Kind], key: str) -> _Kind:
    """`raw` as a `kind`, with msgspec's complaints put in TOML's words."""
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        key += place.rstrip("`")
        if field := re.fullmatch(
            r"Object (missing required|contains unknown) field `(.*)`", problem, re.DOTALL
        ):
            key += f".{field[2]}"
            problem = "is missing" if field[1].startswith("missing") else "no such key"
        elif "matching regex" in problem:
            problem = _SPELLINGS.get(key.rpartition(".")[2], "has a character that cannot be used")
        problem = problem.replace("`", "").replace(" | null", "").replace("object", "table")
        raise SiteError(f"{key.lstrip('.')}: {problem[0].lower()}{problem[1:]}") from None


_SPELLINGS = {
    "host": "must be a bare name or address, with no scheme or port",
    "topic": "must not be empty, start with $, or hold + or #",
}


def _camera(name: str, raw: object, folder: Path) -> Camera:
    key = f"cameras.{name}"
    if not _CAMERA_NAME.fullmatch(name):
        raise SiteError(f"{key}: a name is up to 64 letters, digits, spaces, dots, - and _")
    camera = _convert(raw, Camera, key)
    if camera.zone and not cv2.contourArea(cv2.convexHull(np.array(camera.zone, np.float32))):
        raise SiteError(f"{key}.zone: its corners are all on one line")
    if isinstance(camera.url, str):
        camera.url = _expanded(camera.url, f"{key}.url", is_url="://" in camera.url)
        if os.path.isfile(folder / camera.url):
            camera.url = str(folder / camera.url)
        if isinstance(find_inputs([Named(name, camera.url)])[0], SourceError):
            raise SiteError(f"{key}.url: is no URL, camera or video file")
    return camera


def _settle_events(events: Events, file: Path) -> None:
    # systemd's StateDirectory= is the one place where the example unit may write.
    state = os.environ.get("STATE_DIRECTORY", "").partition(":")[0]
    usual = Path(state or file.parent) / f"{file.stem}.spool"
    events.spool = str(file.parent / events.spool if events.spool else usual)
    if events.file != "-":
        events.file = str(file.parent / events.file)
        if Path(events.file).resolve() in (file.resolve(), Path(events.spool).resolve()):
            raise SiteError("events.file: must be neither this file nor the spool")


def _settle_mqtt(mqtt: Mqtt, folder: Path) -> None:
    if mqtt.password and not mqtt.username:
        raise SiteError("mqtt.username: is missing, though there is a password")
    if mqtt.key_file and not mqtt.cert_file:
        raise SiteError("mqtt.cert_file: is missing, though there is a key_file")
    has_files = bool(mqtt.ca_file or mqtt.cert_file)
    if mqtt.tls is False and has_files:
        raise SiteError("mqtt.tls: is false, though there are certificates")
    if mqtt.tls is None:
        mqtt.tls = has_files or mqtt.port == 8883
    mqtt.port = mqtt.port or (8883 if mqtt.tls else 1883)
    mqtt.username = mqtt.username and _expanded(mqtt.username, "mqtt.username")
    mqtt.password = mqtt.password and _expanded(mqtt.password, "mqtt.password")
    mqtt.ca_file, mqtt.cert_file, mqtt.key_file = (
        _located(name, folder) for name in (mqtt.ca_file, mqtt.cert_file, mqtt.key_file)
    )


def _located(name: str | None, folder: Path) -> str | None:
    return name and str(folder / name)


def _expanded(text: str, key: str, is_url: bool = False) -> str:
    """With each ${NAME} taken from the environment, and escaped in a URL's login or query."""

    def value(match: re.Match[str]) -> str:
        if not (found := os.environ.get(match[1])):
            raise SiteError(f"{key}: the environment variable {match[1]} is not set")
        is_escaped = is_url and ("@" in text[match.end() :] or "?" in text[: match.start()])
        return quote(os.fsencode(found), safe="") if is_escaped else found

    return _VARIABLE.sub(value, text)
