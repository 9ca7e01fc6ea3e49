"""Where a video comes from, and a name for it that holds no secret."""

from __future__ import annotations

import hashlib
import os
import re
from dataclasses import dataclass, field

_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*://")
_SCHEME = re.compile(rf"{_URL.pattern}|(?i:rtsp|rtmp|http)s?:/*")  # mistyped ones too
_HOST = re.compile(r"([\w.-]+|\[[\da-fA-F:.]+\])(:\d{1,5})?(?=[/?]|$)")
# "user:password@host", "10.0.0.2/path", "host:554/path" or "host/path?query"
_NO_SCHEME = re.compile(r"[^/:]*:.*@|(\d+(\.\d+){3}|[\w.-]+:\d+)[/?]|[\w.-]+/[^?]*\?[^.]*(=|$)")
_PASSWORD = re.compile(r"(?i)(pass[a-z]*|pwd?)=.*?(?=[&;_][a-z]+=|/|$)")
# Any part of a path or query can be a token, so only the words that cameras use are shown.
_WORDS = frozenset(
    "api av avi axis bin cam camera cgi ch channel channels clip flv h hls id image index jpeg "
    "jpg live m main master media mjpeg mjpg mkv mov mp photo playlist png preview profile "
    "realmonitor sdp snapshot stream streaming sub subtype ts u unicast video videos webm".split()
)


@dataclass(frozen=True)
class Named:
    """A camera, stream or video under a name of your own, which its results and errors carry.

    A named live source is never given up, even if it is down at the start.

    Args:
        name: Unlike that of any other source.
        address: A camera's number or device, a URL, a GStreamer pipeline or a video's path.
    """

    name: str
    address: str | os.PathLike[str] | int = field(repr=False)


@dataclass(frozen=True)
class Address:
    """A video's path, a URL, a camera or a GStreamer pipeline. Printing one is always safe."""

    secret: str | int = field(repr=False)
    name: str
    is_file: bool = False
    is_named: bool = False

    def __str__(self) -> str:
        return self.name

    @classmethod
    def of_file(cls, path: str) -> Address:
        return cls(path, path, is_file=True)

    @classmethod
    def of(cls, source: str | int) -> Address | None:
        """None if `source` can only be a path."""
        if isinstance(source, int):
            return cls(source, f"camera {source}")
        if is_url(source):
            return cls(source, redact(source))
        if is_camera(source):
            return cls(source, source)
        if os.path.exists(source):
            return None
        if is_gstreamer(source):
            element = re.match(r"\s*([a-z\d_-]*)", source)
            settings = re.sub(r"(?i)(pw|pass[a-z]*)=\S+|//\S*@", "", source)
            return cls(source, f"gstreamer {element and element[1]} #{_digest(settings)}")
        return cls.of(int(source)) if source.isdecimal() else None


def is_url(text: str) -> bool:
    return _URL.match(text) is not None


def is_camera(source: str | int) -> bool:
    return isinstance(source, int) or source.startswith(("/dev/video", "/dev/v4l/"))


def is_gstreamer(text: str) -> bool:
    return not is_url(text) and re.search(r"\s!\s|!\s*appsink", text) is not None


def redact(text: str) -> str:
    """A URL, even a mistyped one, without what could be secret. Other text is returned as it is.

    A digest stands for what is hidden of its path and query, so that cameras are told apart.
    """
    scheme = _SCHEME.search(text)
    if not scheme and not _NO_SCHEME.match(text):
        return text
    start, rest = (scheme[0], text[scheme.end() :]) if scheme else ("", text)
    # Up to the last "@", since people leave "@", "/" and "#" in passwords unescaped.
    user, had_user, rest = rest.rpartition("@")
    host = _HOST.match(rest)
    if not host or re.search("[/?=]", user):  # there is no telling where the host is
        return f"{start}***#{_digest(rest if host else '')}"
    shown = f"{start}{'***@' if had_user else ''}{host[0]}"
    for mark, part in re.findall(r"([/?&])([^/?&]*)", rest[host.end() :]):
        if not _is_plain(part) or (mark != "/" and not re.fullmatch(r"\w+=\d+", part)):
            return f"{shown}{mark}***#{_digest(rest)}"
        shown += mark + part
    return shown


def _is_plain(part: str) -> bool:
    words = re.findall(r"[^\d._=-]+", part.lower())
    return _WORDS.issuperset(words) and not re.search(r"\d{4}", part) and len(words) <= 4


def _digest(text: str) -> str:
    """Passwords are left out, so that it is no help in guessing one."""
    return hashlib.sha256(os.fsencode(_PASSWORD.sub("", text))).hexdigest()[:6]
