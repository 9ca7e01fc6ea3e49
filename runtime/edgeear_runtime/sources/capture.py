"""Opening a video, camera or stream with OpenCV, without ever showing a password."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field

import cv2

from edgeear_runtime.errors import SourceError

_DEFAULT_FPS = 25.0
_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*://")


def is_url(text: str) -> bool:
    return _URL.match(text) is not None


def redact(text: str) -> str:
    """A URL without its user, password and query values. Other text is returned as it is."""
    scheme = re.search(r"(?i)://|^(?:rtsp|rtmp|http)s?:/*", text)  # mistyped ones too
    if not scheme:
        return text
    # Up to the last "@", since people leave "@", "/" and "#" in passwords unescaped.
    user, had_user, rest = text[scheme.end() :].rpartition("@")
    # Cameras also take passwords as "?pwd=..." and "/user=...&password=...". If one holds an "@",
    # there is no telling where the host is, so nothing is shown.
    rest = "" if "=" in user else re.sub(r"=[^&]*", "=***", rest)
    return f"{text[: scheme.end()]}{'***@' if had_user else ''}{rest}"


@dataclass(frozen=True)
class Address:
    """A file's path, a URL, a camera's device or its number. Printing one is always safe."""

    secret: str | int = field(repr=False)

    def __str__(self) -> str:
        return f"camera {self.secret}" if isinstance(self.secret, int) else redact(self.secret)

    @property
    def is_camera(self) -> bool:
        return isinstance(self.secret, int) or self.secret.startswith(("/dev/video", "/dev/v4l/"))

    def open(self, timeout: float) -> cv2.VideoCapture:
        # FFmpeg and OpenCV write to standard error, URLs included. Our errors say it instead.
        os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
        _silence_opencv()
        if self.is_camera:
            capture = cv2.VideoCapture(self.secret)
            cause = "no such camera, or it is in use"
        else:
            text, limit = str(self.secret), round(timeout * 1000)
            limits = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, limit, cv2.CAP_PROP_READ_TIMEOUT_MSEC, limit]
            # An absolute path, or FFmpeg would take "12:30.mp4" for a protocol.
            target = text if is_url(text) else os.path.abspath(text)
            capture = cv2.VideoCapture(target, cv2.CAP_FFMPEG, limits)
            cause = "no video from this address" if is_url(text) else "not a video, or damaged"
        if not capture.isOpened():
            raise SourceError(f"{self}: {cause}")
        return capture


def frame_rate(capture: cv2.VideoCapture) -> float:
    fps = capture.get(cv2.CAP_PROP_FPS)
    return fps if 0 < fps <= 1000 else _DEFAULT_FPS  # streams report 0, or their 90 kHz clock


def _silence_opencv() -> None:
    if "OPENCV_LOG_LEVEL" not in os.environ:
        logging = getattr(cv2.utils, "logging", cv2)  # it moved in OpenCV 4.13
        logging.setLogLevel(1)  # fatal errors only
