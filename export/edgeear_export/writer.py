"""Writes a bundle whole or not at all, and only ever in place of another bundle."""

import ctypes
import os
import shutil
import sys
from pathlib import Path

from edgeear_runtime.bundle import MANIFEST, Bundle, read_manifest
from edgeear_runtime.engines import PREBUILT
from edgeear_runtime.errors import BundleError, first_line
from edgeear_runtime.files import write_atomically

_DESKTOP_FILES = {".DS_Store", "Thumbs.db", "desktop.ini"}
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def check_destination(folder: Path) -> None:
    """Raise unless writing a bundle to `folder` would destroy nothing but an older bundle."""
    if not folder.exists():
        parent = next(parent for parent in folder.absolute().parents if parent.exists())
        if not parent.is_dir() or not os.access(parent, os.W_OK):
            raise BundleError(f"{folder}: cannot be created in {parent}")
        return
    if not folder.is_dir():
        raise BundleError(f"{folder}: is a file, and a bundle is a folder; choose another name")
    names = {entry.name for entry in folder.iterdir()} - _DESKTOP_FILES
    if not names:
        return
    try:
        ours = {MANIFEST, PREBUILT, *read_manifest(folder).checksums}
    except BundleError as error:
        raise BundleError(f"{folder}: is not a readable bundle, so it is left alone") from error
    if others := sorted(names - ours):
        raise BundleError(f"{folder}: holds {others[0]}, which replacing the bundle would delete")


def write_bundle(bundle: Bundle, folder: Path) -> None:
    check_destination(folder)
    final = folder.resolve()  # through a link, so that the link stays one
    staging = final.with_name(f".{final.name}.{os.urandom(4).hex()}.partial")
    try:
        for name, content in {**bundle.files, MANIFEST: bundle.manifest.to_json()}.items():
            write_atomically(staging / name, content)
        if final.exists():
            _exchange(staging, final)
        else:
            staging.rename(final)
    except OSError as error:
        raise BundleError(f"{folder}: cannot be written: {first_line(error)}") from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _exchange(new: Path, old: Path) -> None:
    """Swap two folders: in one step where the system can, so that no moment has no bundle."""
    rename = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    if rename and not rename(_AT_FDCWD, bytes(new), _AT_FDCWD, bytes(old), _RENAME_EXCHANGE):
        return
    aside = old.rename(new.with_suffix(".old"))
    try:
        new.rename(old)
    except BaseException:
        aside.rename(old)
        raise
    aside.rename(new)
