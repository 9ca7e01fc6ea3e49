"""A file or URL that PyAV has opened: whether it ends, and its packets if it does not."""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterator
from typing import Any

from edgeear_runtime.sources.address import Address
from edgeear_runtime.sources.frame import (
    Decoded,
    Frame,
    Frames,
    count_cores,
    frame_rate,
    with_last_marked,
)
from edgeear_runtime.sources.libav import Converter, av, is_hang_up, open_container
from edgeear_runtime.sources.video import VideoReader

_PATIENCE, _PLAYLIST_PATIENCE = 0.4, 4.0  # a playlist's frames also wait for whole segments
_MAX_THREADS = 8
# Each further thread delays a live frame by one, so they are for streams that need them.
_PIXELS_FOR_A_THREAD = 1920 * 1088 * 30  # in a second
# A download of unknown length is a file if it comes this fast, to its end or for this long.
_FILE_SPEED, _FILE_SECONDS, _HEAD_START = 4, 30, 0.5


class Media:
    def __init__(self, address: Address, timeout: float) -> None:
        self._address, self._timeout = address, timeout
        self._container, self._stream = open_container(address, timeout)
        self._codec, self._convert = self._stream.codec_context, Converter()
        self._packets: Iterator[Any] = self._container.demux()
        self._format = self._container.format.name
        average, guessed = self._stream.average_rate, self._stream.guessed_rate
        # Only MP4 counts its average. Other formats state one, which may be made up.
        self.fps = frame_rate(
            float((average if "mp4" in self._format else guessed) or average or 0)
        )
        self.is_playlist = self._format in ("hls", "dash")
        self.patience = _PLAYLIST_PATIENCE if self.is_playlist else _PATIENCE
        self.is_live = not address.is_file and not self._ends()
        threads = min(count_cores(), _MAX_THREADS)
        if self.is_live:
            pixels = self._codec.width * self._codec.height * self.fps
            threads = min(threads, 1 + int(pixels // _PIXELS_FOR_A_THREAD))
        self._codec.thread_count, self._codec.thread_type = threads, "FRAME"

    def frames(self) -> Frames:
        reader = VideoReader(self._address.name, self._container, self._stream, self.fps)
        is_picture = self._format == "image2" or self._format.endswith("_pipe")
        for item in with_last_marked(reader.read(self._packets)):
            if is_picture and isinstance(item, Frame) and item.is_cut and item.is_last:
                item = Frame(item.source, item.picture, is_last=True)  # a photo
            yield item

    def packets(self) -> Iterator[tuple[object, bool]]:
        heard = due = time.monotonic()
        try:
            for packet in self._packets:
                if packet.stream is self._stream:
                    if self.is_playlist:  # its segments come whole, and are played at their pace
                        due = max(due, time.monotonic() - self.patience / 2)
                        time.sleep(max(due - time.monotonic(), 0))
                        due += (
                            min(float((packet.duration or 0) * packet.time_base), 1) or 1 / self.fps
                        )
                    yield packet, packet.is_keyframe
                    heard = time.monotonic()
                elif time.monotonic() - heard > self._timeout:  # only its sound goes on
                    return
        except av.FFmpegError:
            return

    def decode(self, packet: object, after_gap: bool) -> list[Decoded]:
        try:
            if after_gap:
                self._codec.flush_buffers()
            frames = self._codec.decode(packet)
        except av.FFmpegError:
            return []
        has_clock = self._format != "mpjpeg"
        return [Decoded(self._convert(f), f.time if has_clock else None) for f in frames]

    def close(self) -> None:
        self._packets = iter(())
        self._container.close()

    def _ends(self) -> bool:
        if self.is_playlist or self._format == "rtsp":
            return bool(self._container.duration)
        if self._format == "mpjpeg":
            return False
        if (self._container.size or 0) > 0:
            return True
        return str(self._address.secret).lower().startswith("http") and self._outruns_the_clock()

    def _outruns_the_clock(self) -> bool:
        read, seconds, started = [], 0.0, time.monotonic()
        is_file = True
        try:
            for packet in self._packets:
                read.append(packet)
                seconds += (packet.stream is self._stream) / self.fps
                is_file = time.monotonic() - started < _HEAD_START + seconds / _FILE_SPEED
                if not is_file or seconds > _FILE_SECONDS:
                    break
        except av.FFmpegError as error:
            is_file = is_file and is_hang_up(error)
        self._packets = itertools.chain(iter(read), self._packets)
        return is_file
