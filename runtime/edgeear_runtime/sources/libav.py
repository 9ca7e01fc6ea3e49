"""PyAV, and its frames as ours. This is imported only when a video is opened or saved."""

from __future__ import annotations

import errno
import os
import struct
from typing import Any, cast

import cv2
import numpy as np

from edgeear_runtime.errors import SourceError
from edgeear_runtime.images import Pixels
from edgeear_runtime.sources.address import Address
from edgeear_runtime.yuv import BT601, BT709, BT2020, Picture, Yuv

try:
    import av
    from av.video.reformatter import VideoReformatter
except ImportError as error:
    raise SourceError("video and streams need PyAV: `pip install av`") from error

__all__ = ["Converter", "VideoReformatter", "av", "file_url", "is_hang_up", "open_container"]

_COLOURS = {1: BT709, 9: BT2020}  # by FFmpeg's AVColorSpace
_FULL_RANGE = 2  # AVCOL_RANGE_JPEG
# Before 19, PyAV refuses a file whose title is not UTF-8.
_LENIENT = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}


def file_url(path: str | os.PathLike[str]) -> str:
    """With its protocol, or FFmpeg would take that of "12:30.mp4" to be "12"."""
    return f"file:{os.path.abspath(path)}"


def open_container(address: Address, timeout: float | None = None) -> tuple[Any, Any]:
    """A container and its video stream."""
    text = str(address.secret)
    try:
        if not address.is_file:
            container = av.open(
                text, container_options=_options_for(text), timeout=timeout, **_LENIENT
            )
        else:
            container = av.open(file_url(text), **_LENIENT)
    except av.FFmpegError as error:  # never chained, since it holds the whole URL
        if not address.is_file:
            why = "timed out" if isinstance(error, av.ExitError) else error.strerror
            raise SourceError(f"{address}: no video from this address: {why}") from None
        cause = error.strerror if isinstance(error, PermissionError) else "not a video, or damaged"
        raise SourceError(f"{address}: {cause}") from None
    stream = container.streams.best("video")
    if stream is None or stream.codec_context is None:
        container.close()
        raise SourceError(f"{address}: holds no video that can be decoded")
    return container, stream


def is_hang_up(error: Any) -> bool:
    """How FFmpeg reports the end of a download whose length was never stated."""
    return bool(error.errno == errno.EIO)


def _options_for(url: str) -> dict[str, str]:
    options = {"fpsprobesize": "6"}  # frames to wait for at the start; by default up to 40
    if url.lower().startswith("rtsp"):  # over UDP, a busy machine loses packets
        options |= {"rtsp_flags": "prefer_tcp", "allowed_media_types": "video"}
    elif url.lower().partition("?")[0].endswith(".m3u8"):
        options["live_start_index"] = "-2"  # an older segment may expire before it is played
    return options


class Converter:
    """Turns one stream's frames into upright pictures. The usual YUV is not copied."""

    def __init__(self) -> None:
        self._reformatter = VideoReformatter()
        self._turn: tuple[bool, bool, bool] | None = None

    def __call__(self, frame: Any) -> Picture:
        if self._turn is None:
            self._turn = _turn_of(frame)
        if frame.format.name not in ("yuv420p", "yuvj420p") or frame.planes[0].line_size < 0:
            return self._upright(self._reformatter.reformat(frame, format="bgr24").to_ndarray())
        luma, *chroma = map(_as_array, frame.planes)
        colours = _COLOURS.get(frame.colorspace, BT601)
        picture = Yuv(luma, chroma, colours, frame.color_range == _FULL_RANGE)
        return picture.with_planes(self._upright) if any(self._turn) else picture

    def _upright(self, plane: Any) -> Pixels:
        transposed, mirrored, upside_down = self._turn or (False,) * 3
        if transposed:
            plane = cv2.transpose(plane)
        if mirrored:
            plane = cv2.flip(plane, 1)
        return cast(Pixels, cv2.flip(plane, 0) if upside_down else plane)


def _as_array(plane: Any) -> Pixels:
    return np.ndarray((plane.height, plane.width), np.uint8, plane, strides=(plane.line_size, 1))


def _turn_of(frame: Any) -> tuple[bool, bool, bool]:
    """Whether to transpose it, then mirror it, then turn it upside down.

    From its matrix and not its angle, which would take a mirror image for half a turn.
    """
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return False, False, False
    a, b, _, c, d = struct.unpack_from("5i", bytes(matrix))
    return (True, c < 0, b < 0) if abs(b) > abs(a) else (False, a < 0, d < 0)
