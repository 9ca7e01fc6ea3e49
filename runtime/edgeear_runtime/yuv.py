"""Frames as cameras and decoders give them. Only small copies and crops are turned into BGR."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeAlias

import cv2
import numpy as np

from edgeear_runtime.errors import ImageError
from edgeear_runtime.images import Pixels, check_size

BT601, BT709, BT2020 = (0.299, 0.114), (0.2126, 0.0722), (0.2627, 0.0593)  # luma's red and blue
NEUTRAL = 128  # the chroma of grey


def _to_bgr(red: float, blue: float) -> Any:
    """The matrix from Y, U and V."""
    u, v, green = 2 * (1 - blue), 2 * (1 - red), 1 - red - blue
    return np.array([[1, u, 0], [1, -u * blue / green, -v * red / green], [1, 0, v]])


@cache
def _from_bt601(colours: tuple[float, float]) -> Any:
    """The matrix that corrects BGR which was converted as if it were BT.601."""
    return _to_bgr(*colours) @ np.linalg.inv(_to_bgr(*BT601))


class Yuv:
    """A frame in 8-bit YUV 4:2:0.

    Args:
        luma: [height, width].
        chroma: At half that size: U and V as two planes, or interleaved in one.
        colours: BT601, BT709 or BT2020.
        full_range: Whether black to white is 0 to 255, and not 16 to 235.
    """

    def __init__(
        self,
        luma: Pixels,
        chroma: Sequence[Pixels],
        colours: tuple[float, float] = BT601,
        full_range: bool = False,
    ) -> None:
        self.luma, self.chroma, self.colours, self.full_range = luma, chroma, colours, full_range
        self.shape = *luma.shape, 3

    def with_planes(self, change: Callable[[Pixels], Any]) -> Yuv:
        """The frame after the same change to each plane."""
        chroma = [change(plane) for plane in self.chroma]
        return Yuv(change(self.luma), chroma, self.colours, self.full_range)

    def bgr(self) -> Pixels:
        """The whole frame, as a new array."""
        out = np.empty(self.shape, np.uint8)
        self.convert(np.ascontiguousarray(self.luma), self.chroma, out)
        return out

    def convert(self, luma: Any, chroma: Sequence[Any], out: Pixels) -> None:
        """Fill `out` with the BGR of planes that were sampled from this frame's."""
        both = cv2.merge(chroma) if len(chroma) > 1 else np.ascontiguousarray(chroma[0])
        # OpenCV's fast conversion knows only even sides, the limited range and BT.601.
        if self.full_range:
            luma = cv2.convertScaleAbs(luma, alpha=219 / 255, beta=16)
            both = cv2.convertScaleAbs(both, alpha=224 / 255, beta=NEUTRAL * 31 / 255)
        height, width = luma.shape
        if height % 2 or width % 2:
            luma = cv2.copyMakeBorder(luma, 0, height % 2, 0, width % 2, cv2.BORDER_REPLICATE)
            out[:] = cv2.cvtColorTwoPlane(luma, both, cv2.COLOR_YUV2BGR_NV12)[:height, :width]
        else:
            cv2.cvtColorTwoPlane(luma, both, cv2.COLOR_YUV2BGR_NV12, out)
        if self.colours != BT601:
            cv2.transform(out, _from_bt601(self.colours), out)


class Nv12(Yuv):
    """A camera's NV12 frame, which a pipeline takes in place of a BGR array. Nothing is copied.

    Args:
        planes: uint8 [height * 3 / 2, width]: the rows of Y, then those of interleaved U and V.
            For padded rows, pass the view `buffer.reshape(-1, stride)[:, :width]`.
        bt709: Whether its colours are BT.709, and not BT.601.
        full_range: Whether black to white is 0 to 255, and not 16 to 235.
    """

    def __init__(self, planes: Pixels, *, bt709: bool = False, full_range: bool = False) -> None:
        if not isinstance(planes, np.ndarray) or planes.dtype != np.uint8:
            found = getattr(planes, "dtype", type(planes).__name__)
            raise ImageError(f"NV12 planes must be a uint8 array, not {found}")
        if planes.ndim != 2 or not planes.size or len(planes) % 3 or planes.shape[1] % 2:
            raise ImageError(
                "NV12 planes must have shape (height * 3 / 2, width), with even height and width, "
                f"not {planes.shape}"
            )
        height, width = len(planes) // 3 * 2, planes.shape[1]
        check_size(width, height, "frame")
        chroma = planes[height:].reshape(height // 2, width // 2, 2)
        super().__init__(planes[:height], [chroma], BT709 if bt709 else BT601, full_range)


Picture: TypeAlias = Pixels | Yuv


def as_bgr(picture: Picture) -> Pixels:
    return picture.bgr() if isinstance(picture, Yuv) else picture
