"""Keeps what is built on a device. A file's name says what it was built from, and for what."""

from __future__ import annotations

import hashlib
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from edgeear_runtime.files import write_atomically

log = logging.getLogger(__name__)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def cache_folder() -> Path:
    if folder := os.environ.get("EDGEEAR_CACHE"):
        return Path(folder)
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "edgeear")


class Shelf:
    """One kind of file, kept in `folder` or, if that is None or read-only, in the cache folder.

    A name ends with a digest of the content, so a damaged file is never handed to a library, and
    the file itself stays as the vendor's tools expect it.
    """

    def __init__(self, folder: Path | None, stem: str, suffix: str) -> None:
        self._folders = [*([folder] if folder else []), cache_folder()]
        self._stem, self._suffix = stem, suffix

    def read(self) -> Iterator[bytes]:
        for path in self._paths():
            with suppress(OSError):
                content = path.read_bytes()
                if path.name == self._name(content):
                    yield content

    def write(self, content: bytes) -> Path | None:
        """Where it was stored, in place of what was there; None if nothing is writable."""
        for folder in self._folders:
            try:
                write_atomically(path := folder / self._name(content), content)
            except OSError as error:
                log.debug("%s: %s", folder, error)
                continue
            for old in self._paths():
                if old != path:
                    with suppress(OSError):
                        old.unlink()
            return path
        return None

    def _name(self, content: bytes) -> str:
        return f"{self._stem}-{digest(content)}{self._suffix}"

    def _paths(self) -> list[Path]:
        pattern = f"{self._stem}-*{self._suffix}"
        readable = (folder for folder in self._folders if os.access(folder, os.R_OK | os.X_OK))
        return [path for folder in readable for path in sorted(folder.glob(pattern))]
