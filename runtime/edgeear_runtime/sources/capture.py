"""Cameras and GStreamer pipelines, which OpenCV opens."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any, cast

import cv2

from edgeear_runtime.errors import SourceError
from edgeear_runtime.images import Pixels
from edgeear_runtime.sources.address import Address, is_camera
from edgeear_runtime.sources.frame import Decoded, Frame, Frames, frame_rate, with_last_marked
from edgeear_runtime.yuv import Nv12, Picture

_OPENCV = tuple(map(int, cv2.__version__.split(".")[:2]))


class Capture:
    is_playlist = False
    patience = 0.15  # short, since these frames wait decoded

    def __init__(self, address: Address, timeout: float) -> None:
        self._name, text = address.name, str(address.secret)
        _silence_opencv()
        self._is_nv12 = re.findall(r"format=(?:\(string\))?(\w+)", text)[-1:] == ["NV12"]
        try:
            if is_camera(address.secret):
                self._capture = cv2.VideoCapture(address.secret)
                self.is_live, cause = True, "no such camera, or it is in use"
            else:
                self._capture = self._open_pipeline(text, timeout)
                has_length = self._capture.get(cv2.CAP_PROP_FRAME_COUNT) > 0
                self.is_live = not has_length and not re.search(r"filesrc|num-buffers=\d", text)
                cause = "GStreamer cannot start this pipeline; gst-launch-1.0 will say why"
        except cv2.error:
            raise SourceError(f"{address}: OpenCV cannot open it") from None
        if not self._capture.isOpened():
            raise SourceError(f"{address}: {cause}")
        self.fps = frame_rate(self._capture.get(cv2.CAP_PROP_FPS))

    def frames(self) -> Frames:
        return with_last_marked(self._numbered())

    def packets(self) -> Iterator[tuple[object, bool]]:
        return ((picture, True) for picture in self._pictures())

    def decode(self, packet: object, after_gap: bool) -> list[Decoded]:
        return [Decoded(cast(Picture, packet), None)]

    def close(self) -> None:
        self._capture.release()

    def _open_pipeline(self, text: str, timeout: float) -> cv2.VideoCapture:
        if not cv2.videoio_registry.hasBackend(cast(Any, cv2.CAP_GSTREAMER)):
            raise SourceError(
                f"{self._name}: this OpenCV lacks GStreamer, as pip's builds do; "
                "use JetPack's, or Debian's python3-opencv"
            )
        if "appsink" not in text:
            raise SourceError(f"{self._name}: a GStreamer pipeline must end in `! appsink`")
        limits, limit = [], round(timeout * 1000)
        if _OPENCV >= (4, 7):  # older ones refuse a pipeline that has any
            limits = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, limit, cv2.CAP_PROP_READ_TIMEOUT_MSEC, limit]
        return cv2.VideoCapture(text, cv2.CAP_GSTREAMER, limits)

    def _numbered(self) -> Iterator[Frame | SourceError]:
        number = -1
        try:
            for number, picture in enumerate(self._pictures()):
                time = number / self.fps
                yield Frame(self._name, picture, number, self.fps, time, is_cut=not number)
        except SourceError as error:
            yield error
        else:
            if number < 0:
                yield SourceError(f"{self._name}: gave no frame")

    def _pictures(self) -> Iterator[Picture]:
        while True:
            try:
                ok, image = self._capture.read()
            except cv2.error:
                return
            if not ok:
                return
            yield self._picture(cast(Pixels, image))

    def _picture(self, image: Pixels) -> Picture:
        if image.dtype == "uint8" and image.ndim == 3 and image.shape[2] == 3:
            return image
        if self._is_nv12 and image.ndim == 2:
            return Nv12(image)
        raise SourceError(
            f"{self._name}: its frames are neither BGR nor NV12; end a pipeline with "
            "`! videoconvert ! video/x-raw,format=BGR ! appsink`"
        )


def _silence_opencv() -> None:
    """OpenCV writes to standard error, a pipeline's passwords included. Our errors tell instead."""
    if "OPENCV_LOG_LEVEL" not in os.environ:
        logging = getattr(cv2.utils, "logging", cv2)  # it moved in OpenCV 4.13
        logging.setLogLevel(1)  # fatal errors only
