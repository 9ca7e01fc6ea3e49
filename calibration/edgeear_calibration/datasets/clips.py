"""A video as unlabelled photos: frames spread evenly over it, each decoded when it is needed."""

import os
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, dropwhile, islice
from pathlib import Path
from typing import Any, NamedTuple

from edgeear_calibration.datasets.photo import Photo
from edgeear_runtime.errors import ImageError, SourceError
from edgeear_runtime.images import Pixels
from edgeear_runtime.sources.address import Address
from edgeear_runtime.yuv import as_bgr

_MAX_FRAMES = 400


class _Keyframe(NamedTuple):
    number: int
    packet: int  # how many come before it
    pts: int | None
    dts: int | None


def read_video(path: Path) -> list[Photo]:
    keys, count = _survey(path)
    if not keys:
        raise SourceError(f"{path}: holds no frame that can be decoded")
    starts = [key.number for key in keys]
    return [
        Photo(
            path.with_name(f"{path.name}#{n}"),
            path.name,
            decode=partial(_frame, path, keys[bisect_right(starts, n) - 1], n),
        )
        for n in range(0, count, -(-count // _MAX_FRAMES) or 1)
    ]


def _survey(path: Path) -> tuple[list[_Keyframe], int]:
    """Its keyframes and its number of frames. Nothing is decoded."""
    from edgeear_runtime.sources.libav import av, open_container

    container, stream = open_container(Address.of_file(os.fspath(path)))
    keys, count = [], 0
    with container, suppress(av.FFmpegError):
        for index, packet in enumerate(container.demux(stream)):
            if packet.is_keyframe:
                keys.append(_Keyframe(count, index, packet.pts, packet.dts))
            count += bool(keys and packet.size and not packet.is_discard and not packet.is_corrupt)
    return keys, count


def _frame(path: Path, key: _Keyframe, number: int) -> Pixels:
    from edgeear_runtime.sources.libav import Converter, av, open_container

    container, stream = open_container(Address.of_file(os.fspath(path)))
    with container, suppress(av.FFmpegError):
        frames = chain.from_iterable(map(stream.decode, _packets_from(key, container, stream)))
        # The last that there is: some frames near a keyframe need the one before it too.
        for frame in deque(islice(frames, number - key.number + 1), maxlen=1):
            return as_bgr(Converter()(frame))
    raise ImageError(f"{path}: frame {number} cannot be decoded")


def _packets_from(key: _Keyframe, container: Any, stream: Any) -> Iterator[Any]:
    if not key.packet or key.pts is None:  # a raw stream has no times to seek by
        return islice(container.demux(stream), key.packet, None)
    container.seek(key.pts if key.dts is None else key.dts, stream=stream)
    packets = container.demux(stream)
    return dropwhile(lambda p: not p.is_keyframe or (p.pts or 0) < (key.pts or 0), packets)
