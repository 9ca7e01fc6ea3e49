"""Turns whatever holds a photo into an upright uint8 BGR array."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import NDArray

from edgeear_runtime.errors import ImageError, first_line

if TYPE_CHECKING:
    from PIL.Image import Image

Pixels: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.float32]
ImageLike: TypeAlias = "Pixels | str | os.PathLike[str] | bytes | bytearray | memoryview | Image"
File: TypeAlias = "str | os.PathLike[str] | io.BytesIO"

MAX_PIXELS = 175_000_000
PHOTO_SUFFIXES = frozenset(
    ".jpg .jpeg .jfif .png .bmp .webp .tif .tiff .gif .avif .ppm .pgm .heic .heif".split()
)
_FORMATS = ("JPEG", "PNG", "BMP", "WEBP", "TIFF", "GIF", "PPM")
_ORIENTATION = 0x0112
_SYSTEM_FOLDERS = frozenset({"__MACOSX", "@eaDir", "$RECYCLE.BIN"})


def as_frame(image: ImageLike) -> Pixels:
    """Return `image` as uint8 BGR [height, width, 3]. A BGR array is returned as it is."""
    if isinstance(image, np.ndarray):
        return _checked(image)
    if isinstance(image, (str, os.PathLike)):
        return _decode(image, os.fspath(image))
    if isinstance(image, (bytes, bytearray, memoryview)):
        return _decode(io.BytesIO(image), "encoded image")
    from PIL.Image import Image

    if isinstance(image, Image):
        return _decode(image, "PIL image")
    raise ImageError(
        f"expected a BGR array, a path, encoded bytes or a PIL image, not {type(image).__name__}"
    )


def upright_size(path: Path) -> tuple[int, int]:
    """The width and height that `as_frame` would give, without decoding the photo."""
    from PIL import Image

    with _explained(path, str(path)), Image.open(path, formats=_FORMATS) as image:
        sideways = image.getexif().get(_ORIENTATION, 1) in (5, 6, 7, 8)
        return (image.height, image.width) if sideways else image.size


def find_files(folder: Path, suffixes: frozenset[str] = PHOTO_SUFFIXES) -> list[Path]:
    """The files under `folder` that end in one of `suffixes`, by name, less hidden ones."""
    found = []
    for root, folders, names in os.walk(folder):
        folders[:] = [f for f in folders if not f.startswith(".") and f not in _SYSTEM_FOLDERS]
        files = (Path(root, name) for name in names if not name.startswith("."))
        found += [file for file in files if file.suffix.lower() in suffixes]
    return sorted(found)


def _checked(frame: Pixels) -> Pixels:
    if frame.dtype != np.uint8:
        raise ImageError(f"a frame must be uint8 with values from 0 to 255, not {frame.dtype}")
    if frame.ndim != 3 or frame.shape[2] != 3 or not frame.size:
        raise ImageError(f"a frame must be BGR with shape (height, width, 3), not {frame.shape}")
    _check_size(frame.shape[1], frame.shape[0], "frame")
    return frame


def _check_size(width: int, height: int, name: str) -> None:
    if width * height > MAX_PIXELS:
        raise _too_large(name)


def _too_large(name: str) -> ImageError:
    return ImageError(f"{name}: larger than the limit of {MAX_PIXELS // 10**6} megapixels")


def _decode(source: File | Image, name: str) -> Pixels:
    from PIL import Image, ImageOps

    if isinstance(source, Image.Image):
        with _explained(source, name):
            _check_size(*source.size, name)
            return _to_bgr(ImageOps.exif_transpose(source), name)
    with _explained(source, name), Image.open(source, formats=_FORMATS) as image:
        _check_size(*image.size, name)
        ImageOps.exif_transpose(image, in_place=True)
        return _to_bgr(image, name)


@contextmanager
def _explained(source: File | Image, name: str) -> Iterator[None]:
    # Pillow is imported late throughout: firmware that only passes arrays never loads it.
    from PIL import Image

    try:
        yield
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except Image.UnidentifiedImageError:
        empty = isinstance(source, (str, os.PathLike)) and not os.path.getsize(source)
        cause = "the file is empty" if empty else f"not a photo ({', '.join(_FORMATS)})"
        raise ImageError(f"{name}: {cause}") from None
    except (OSError, ValueError, SyntaxError) as error:  # Pillow raises all three for bad files
        raise ImageError(f"{name}: {first_line(error)}") from error


def _to_bgr(image: Image, name: str) -> Pixels:
    if image.mode in ("I", "F"):
        raise ImageError(f"{name}: 32-bit pixels have no fixed range; save it with 8 or 16 bits")
    if image.mode.startswith("I;16"):  # Pillow's own conversion clips these to white
        return np.repeat((np.asarray(image) >> 8).astype(np.uint8)[..., None], 3, 2)
    if image.mode != "RGB":
        image = image.convert("RGB")
    return np.frombuffer(image.tobytes("raw", "BGR"), np.uint8).reshape(image.height, -1, 3)
