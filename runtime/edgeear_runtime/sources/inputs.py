"""From what the user names to a list of files and addresses. Nothing is read yet."""

from __future__ import annotations

import glob
import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from edgeear_runtime.errors import SourceError, first_line
from edgeear_runtime.images import PHOTO_SUFFIXES, find_files
from edgeear_runtime.sources.address import Address, Named, redact

Source = str | os.PathLike[str] | int | Named
# A file, a camera or URL, or the reason why a source gave neither.
Input = Path | Address | SourceError

VIDEO_SUFFIXES = frozenset(
    ".mp4 .m4v .mov .avi .mkv .webm .mpg .mpeg .mts .m2ts .ts .wmv .flv .3gp .mjpeg .mjpg .h264 "
    ".h265 .264 .265 .hevc .ogv".split()
)
_SUFFIXES = PHOTO_SUFFIXES | VIDEO_SUFFIXES
_DOWNLOADS = tuple(_SUFFIXES - {".mjpeg", ".mjpg", ".ts", ".flv"})  # those are often endless


def find_inputs(sources: Iterable[Source | Input | Iterable[Source | Input]]) -> list[Input]:
    """Open folders and globs."""
    inputs, uses = _flatten(sources), Counter[str]()
    for index, item in enumerate(inputs):
        if isinstance(item, Address) and may_be_live(item):
            uses[item.name] += 1
            if uses[item.name] > 1:  # their results interleave, so their names must differ
                inputs[index] = replace(item, name=f"{item.name} ({uses[item.name]})")
    return inputs


def is_photo(item: Input) -> bool:
    return isinstance(item, Path) and item.suffix.lower() not in VIDEO_SUFFIXES


def may_be_live(item: Input) -> bool:
    """Such a source starts at once. Files, and URLs that name files, wait their turn."""
    if not isinstance(item, Address):
        return False
    url = str(item.secret).lower().partition("?")[0]
    return item.is_named or not (url.startswith(("http", "file")) and url.endswith(_DOWNLOADS))


def _flatten(sources: Iterable[Source | Input | Iterable[Source | Input]]) -> list[Input]:
    inputs: list[Input] = []
    for source in sources:
        if isinstance(source, (str, os.PathLike, int)):
            inputs += _expand(source if isinstance(source, int) else os.fspath(source))
        elif isinstance(source, Named):
            inputs.append(_named(source))
        elif isinstance(source, (Address, SourceError)):
            inputs.append(source)
        elif isinstance(source, (bytes, bytearray)) or hasattr(source, "shape"):
            raise SourceError(
                "stream() takes paths, cameras and URLs; call the pipeline on a frame"
            )
        else:
            inputs += _flatten(source)
    return inputs


def _named(source: Named) -> Input:
    secret = source.address if isinstance(source.address, int) else os.fspath(source.address)
    address = Address.of(secret)
    if address is None and not os.path.isfile(secret):
        return SourceError(f"{source.name}: its address is no camera, URL or video file")
    return replace(address or Address.of_file(str(secret)), name=source.name, is_named=True)


def _expand(source: str | int) -> list[Input]:
    if address := Address.of(source):
        return [address]
    text = str(source)
    if os.path.exists(text):
        matches = [Path(text)]
    elif not glob.has_magic(text):
        return [SourceError(f"{redact(text)}: no such file or folder")]
    else:
        found = map(Path, sorted(glob.glob(text, recursive=True)))
        matches = [m for m in found if m.is_dir() or m.suffix.lower() in _SUFFIXES]
    closed: list[OSError] = []
    files = (find_files(m, _SUFFIXES, closed.append) if m.is_dir() else [m] for m in matches)
    inputs: list[Input] = list(dict.fromkeys(file for part in files for file in part))
    inputs += [SourceError(f"{error.filename}: {first_line(error)}") for error in closed]
    return inputs or [SourceError(f"{redact(text)}: no photos or videos there")]
