"""Keeps what is built on a device. A file's name says what it was built from, and for what."""

from __future__ import annotations

import hashlib
import logging
import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from edgeear_runtime.errors import EngineError
from edgeear_runtime.files import write_atomically

log = logging.getLogger(__name__)

_DEFAULT_LIMIT_MB = 512
# The folder may be one that holds other things, and those are never deleted.
_OURS = r".+-[0-9a-f]{8,16}-[0-9a-f]{16}\.(blob|engine|cache|verified)"
_UNFINISHED = rf"\.{_OURS}\.[0-9a-f]+\.partial"
_ABANDONED_SECONDS = 3600


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def cache_folder() -> Path:
    if folder := os.environ.get("EDGEEAR_CACHE"):
        return Path(folder)
    base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    # For a user with no home folder, "~" would become a folder in the current one.
    return Path(os.devnull if base.startswith("~") else base, "edgeear")


def cache_limit() -> int:
    """In bytes."""
    text = os.environ.get("EDGEEAR_CACHE_MB") or str(_DEFAULT_LIMIT_MB)
    if not text.isdecimal():
        raise EngineError(f"EDGEEAR_CACHE_MB must be a whole number of megabytes, not {text!r}")
    return int(text) * 10**6


class CacheEntry:
    """One file in the cache folder, which is also looked for in the folder `prebuilt`.

    Its name ends with a digest of the content, so a damaged file is never handed to a library, and
    the file itself stays as the vendor's tools expect it.
    """

    def __init__(self, stem: str, suffix: str, prebuilt: Path | None = None) -> None:
        self._stem, self._suffix, self._prebuilt = stem, suffix, prebuilt

    def read(self) -> Iterator[bytes]:
        """Each whole copy."""
        cache = cache_folder()
        for path in self._copies(self._prebuilt) + self._copies(cache):
            try:
                content = path.read_bytes()
            except OSError:
                continue
            if path.name == self._name(content):
                if path.parent == cache:
                    with suppress(OSError):
                        os.utime(path)  # so that it is among the last to make room
                yield content

    def write(self, content: bytes, *, prebuild: bool = False) -> Path | None:
        """Store it in the cache or, with `prebuild`, in `prebuilt` if that can be written.

        Returns where it went, or None if nothing is writable or it alone is over the cache's limit.
        """
        cache = cache_folder()
        for folder in [self._prebuilt, cache] if prebuild and self._prebuilt else [cache]:
            if folder == cache and len(content) > cache_limit():
                continue
            try:
                write_atomically(path := folder / self._name(content), content)
            except OSError as error:
                log.debug("%s: %s", folder, error)
                continue
            with suppress(OSError):
                for old in set(self._copies(folder)) - {path}:
                    old.unlink()
                if folder == cache:
                    _make_room(keep=path)
            return path
        return None

    def _name(self, content: bytes) -> str:
        return f"{self._stem}-{digest(content)}{self._suffix}"

    def _copies(self, folder: Path | None) -> list[Path]:
        if folder is None or not os.access(folder, os.R_OK | os.X_OK):
            return []
        names = os.listdir(folder) if folder.is_dir() else []
        start = f"{self._stem}-"
        return [folder / n for n in names if n.startswith(start) and n.endswith(self._suffix)]


def _make_room(keep: Path) -> None:
    """Delete the files that have gone unused the longest, until the rest are within the limit."""
    ours = {}
    for path in keep.parent.iterdir():
        with suppress(FileNotFoundError):  # another process may be making room too
            if re.fullmatch(_OURS, path.name):
                ours[path] = path.stat()
            elif _is_abandoned(path):
                path.unlink()
    excess = sum(facts.st_size for facts in ours.values()) - cache_limit()
    for path in sorted(ours.keys() - {keep}, key=lambda path: ours[path].st_mtime_ns):
        if excess <= 0:
            break
        path.unlink(missing_ok=True)
        excess -= ours[path].st_size


def _is_abandoned(path: Path) -> bool:
    """Whether it is a write that a power cut or a kill left unfinished."""
    if not re.fullmatch(_UNFINISHED, path.name):
        return False
    return time.time() - path.stat().st_mtime > _ABANDONED_SECONDS
