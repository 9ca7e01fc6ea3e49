"""A video that ends: every frame with its true number and time, and then any damage as an error."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from typing import Any

from edgeear_runtime.errors import SourceError
from edgeear_runtime.sources.frame import Frame
from edgeear_runtime.sources.libav import Converter, av, is_hang_up

_END_SLACK = 0.2  # seconds by which a file may end before its header says
_MAX_OVERHEAD = 2048  # bytes between two packets that may be the container's own
_UNKNOWN_LENGTH = 1 << 30  # frames, in an AVI that was written to a pipe
_MIN_GAP = 6  # frames; a shorter pause may come of their order


class VideoReader:
    def __init__(self, name: str, container: Any, stream: Any, fps: float) -> None:
        self._name, self._container, self._stream, self._fps = name, container, stream, fps
        self._format = container.format.name.partition(",")[0]
        self._tick = float(stream.time_base)
        self._has_length = self._format != "hls" and (container.size or 0) > 0
        self._is_damaged = False
        self._count = self._packets = 0
        self._number, self._time = -1, -1 / fps
        self._origin = None if self._format == "avi" else stream.start_time
        self._shift = 0.0  # what has been added to the times since they last jumped back
        self._awaited: list[int] = []  # the timestamps of packets whose frames have not come
        self._last_whole = 0, 0.0  # the number and time of the last keyframe before any damage
        self._reached = self._longest_pause = 0.0
        self._last_seen: float | None = None
        self._next_byte: int | None = None
        self._has_skipped = False

    def read(self, packets: Iterator[Any]) -> Iterator[Frame | SourceError]:
        convert = Converter()
        for frame in self._decode(packets):
            self._advance(frame)
            picture, is_first = convert(frame), self._count == 1
            yield Frame(self._name, picture, self._number, self._fps, self._time, is_cut=is_first)
        if not self._count:
            yield SourceError(f"{self._name}: holds no frame that can be decoded")
        elif self._is_damaged or self._is_cut_short():
            yield SourceError(
                f"{self._name}: cut short or damaged: {self._count} frames read, "
                f"the last at {self._time:.2f} s"
            )

    def _decode(self, packets: Iterator[Any]) -> Iterator[Any]:
        try:
            for packet in packets:
                if packet.size:
                    self._note(packet)
                    # A file's cut-off end would take with it the frames that threads still hold.
                    is_cut_off = packet.is_corrupt and self._format != "mpegts"
                    if packet.stream is self._stream and not is_cut_off:
                        yield from self._frames_of(packet)
        except av.FFmpegError as error:
            self._is_damaged |= not is_hang_up(error) or self._has_length
        yield from self._frames_of(None)

    def _frames_of(self, packet: Any) -> list[Any]:
        try:
            return self._stream.codec_context.decode(packet)
        except av.FFmpegError:
            # A recording may begin between keyframes, with frames that cannot be decoded.
            self._is_damaged |= self._count > 0 or self._format == "mov"
            return []

    def _note(self, packet: Any) -> None:
        """Keep what a packet of any stream says about the file."""
        if packet.pos is not None:
            self._has_skipped |= packet.pos - (self._next_byte or packet.pos) > _MAX_OVERHEAD
            self._next_byte = packet.pos + packet.size
        stamp = packet.pts if packet.dts is None else packet.dts
        if stamp is not None:
            end = max(stamp, packet.pts or 0) + (packet.duration or 0)
            self._reached = max(self._reached, float(end * packet.time_base))
        if packet.stream is not self._stream:
            return
        self._packets += 1
        self._is_damaged |= packet.is_corrupt
        if self._format == "mov" and packet.pts is not None and not packet.is_discard:
            heapq.heappush(self._awaited, packet.pts)
        if stamp is not None:
            pause = 0 if self._last_seen is None else stamp * self._tick - self._last_seen
            self._last_seen, self._longest_pause = (
                stamp * self._tick,
                max(self._longest_pause, pause),
            )
            # These formats pass over what they cannot parse, and say nothing.
            if self._format in ("matroska", "flv", "asf") and self._has_skipped:
                self._is_damaged |= pause > _MIN_GAP / self._fps
        self._has_skipped = False

    def _advance(self, frame: Any) -> None:
        self._count += 1
        self._is_damaged |= frame.is_corrupt
        self._time = self._time_of(frame)
        self._number += 1
        if self._format == "mov":  # its index lists every frame, so the lost ones are known
            while self._awaited and frame.pts is not None and self._awaited[0] <= frame.pts:
                self._number += heapq.heappop(self._awaited) < frame.pts and self._is_damaged
        elif self._is_damaged:
            number, time = self._last_whole
            self._number = max(self._number, number + round((self._time - time) * self._fps))
        elif frame.key_frame:
            self._last_whole = self._number, self._time

    def _time_of(self, frame: Any) -> float:
        stamp = frame.dts if self._format == "avi" else frame.pts  # AVI keeps no other
        following = self._time + 1 / self._fps
        if stamp is None:
            return following
        if self._origin is None:
            self._origin = stamp
        time = (stamp - self._origin) * self._tick + self._shift
        if time < self._time - 1:  # recordings that were joined end to end
            self._shift += following - time
            return following
        return max(time, self._time, 0.0)

    def _is_cut_short(self) -> bool:
        if self._format == "mov":
            return self._packets < len(self._stream.index_entries)
        if self._format == "avi" and self._stream.frames < _UNKNOWN_LENGTH:
            promised, reached = self._stream.frames * self._tick, self._last_seen or 0
        elif self._format in ("matroska", "flv", "hls"):
            promised, reached = (self._container.duration or 0) / av.time_base, self._reached
        else:
            return False
        return promised - reached > _END_SLACK + self._longest_pause
