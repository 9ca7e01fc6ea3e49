"""Frames from photos, folders, globs, video files, cameras and streams."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path

from edgeear_runtime.errors import EdgeEarError, SourceError
from edgeear_runtime.images import PHOTO_SUFFIXES, find_files
from edgeear_runtime.sources.capture import Address, is_url
from edgeear_runtime.sources.frame import Frame
from edgeear_runtime.sources.live import read_live
from edgeear_runtime.sources.photos import read_photos
from edgeear_runtime.sources.video import read_video

Source = str | os.PathLike[str] | int
# A file, a camera or URL, or the reason why a source gave neither.
Input = Path | Address | SourceError

VIDEO_SUFFIXES = frozenset(
    ".mp4 .m4v .mov .avi .mkv .webm .mpg .mpeg .mts .m2ts .ts .wmv .flv .3gp .mjpeg .mjpg .h264 "
    ".h265 .ogv".split()
)


def find_inputs(sources: Iterable[Source | Input | Iterable[Source | Input]]) -> list[Input]:
    """Open folders and globs. Nothing is read yet."""
    inputs: list[Input] = []
    for source in sources:
        if isinstance(source, (str, os.PathLike, int)):
            inputs += _expand(source)
        elif isinstance(source, (Address, SourceError)):
            inputs.append(source)
        elif isinstance(source, (bytes, bytearray)) or hasattr(source, "shape"):
            raise SourceError(
                "stream() takes paths, cameras and URLs; call the pipeline on a frame"
            )
        else:
            inputs += find_inputs(source)
    return inputs


def is_photo(item: Input) -> bool:
    return isinstance(item, Path) and item.suffix.lower() not in VIDEO_SUFFIXES


def read_frames(
    inputs: Iterable[Input], on_error: Callable[[EdgeEarError], None] | None, timeout: float
) -> Generator[Frame, None, None]:
    for reader in _readers(inputs, timeout):
        with closing(reader):
            for item in reader:
                if isinstance(item, Frame):
                    yield item
                elif on_error:
                    on_error(item)
                else:
                    raise item


def _readers(
    inputs: Iterable[Input], timeout: float
) -> Iterator[Generator[Frame | EdgeEarError, None, None]]:
    for photos, group in groupby(inputs, is_photo):
        if photos:
            yield read_photos([item for item in group if isinstance(item, Path)])
            continue
        for item in group:
            if isinstance(item, SourceError):
                yield (error for error in [item])
            elif isinstance(item, Path):
                yield read_video(Address(os.fspath(item)), timeout)
            else:
                yield read_live(item, timeout)


def _expand(source: Source) -> list[Input]:
    if isinstance(source, int):
        return [Address(source)]
    text = os.fspath(source)
    if is_url(text):
        return [Address(text)]
    if re.match(r"/dev/(video|v4l/)", text):
        return [Address(text)]
    path = Path(text)
    if text and os.path.exists(text):
        matches = [path]
    elif text.isdecimal():
        return [Address(int(text))]
    elif not glob.has_magic(text):
        return [SourceError(f"{Address(text)}: no such file or folder")]
    else:
        found = map(Path, sorted(glob.glob(text, recursive=True)))
        matches = [m for m in found if m.is_dir() or m.suffix.lower() in _SUFFIXES]
    files = (find_files(match, _SUFFIXES) if match.is_dir() else [match] for match in matches)
    inputs: list[Input] = list(dict.fromkeys(file for part in files for file in part))
    return inputs or [SourceError(f"{Address(text)}: no photos or videos there")]


_SUFFIXES = PHOTO_SUFFIXES | VIDEO_SUFFIXES
