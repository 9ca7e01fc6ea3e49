"""What a machine that is short of time gives up before it drops a live source's frames.

While everyone in view is near, the finder gets a smaller copy of most frames, which saves a third
of the work on 1080p. Ears still come from the full frame. Someone far away is found a moment later.
"""

from __future__ import annotations

import math
from dataclasses import replace
from functools import lru_cache

from edgeear_runtime.preprocess import length
from edgeear_runtime.results import Result
from edgeear_runtime.stages import FinderStage, Stage

_GLANCE_SIDE = 384  # the long side of the smaller copy
_NEAR = 24  # a head's length in that copy
_FULL_LOOK_EVERY = 0.3  # seconds
_WARY_SECONDS = 1.0  # of full looks after a small head, which the finder may miss in some frames


class Glances:
    """Decides for one source."""

    def __init__(self) -> None:
        self._last_full_look = self._last_small_head = -math.inf

    def will_do(self, time: float) -> bool:
        is_recent = 0 <= time - self._last_full_look < _FULL_LOOK_EVERY
        return is_recent and time - self._last_small_head > _WARY_SECONDS

    def note(self, result: Result, time: float, was_glance: bool) -> None:
        if not was_glance:
            self._last_full_look = time
        least = _NEAR * max(result.size) / _GLANCE_SIDE
        if any(length(person.box) < least for person in result.people):
            self._last_small_head = time


@lru_cache(maxsize=32)
def glancing(stage: Stage, long_side: int) -> Stage:
    """The stage as it runs in a glance at a frame with that long side."""
    if not isinstance(stage, FinderStage):
        return stage
    return replace(stage, min_scale=min(stage.min_scale, _GLANCE_SIDE / long_side))
