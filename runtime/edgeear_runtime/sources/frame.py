"""What every source yields."""

from __future__ import annotations

from typing import NamedTuple

from edgeear_runtime.images import Pixels


class Frame(NamedTuple):
    source: str
    image: Pixels
    number: int = 0
    fps: float | None = None  # None for a photo
    dropped: int | None = None  # None unless the source is live
    is_cut: bool = True  # nothing in it follows on from the frame before
