"""One head or ear through time: which boxes can be it, and when it counts as a person."""

from __future__ import annotations

import math
from typing import NamedTuple

from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.postprocess import Detection
from edgeear_runtime.preprocess import Box, length
from edgeear_runtime.tracking.appearance import difference, patch_of
from edgeear_runtime.tracking.motion import Motion, centre
from edgeear_runtime.tracking.opinion import Opinion

# A track is confirmed once it has been found for this long in all, and clearly in this many frames.
_CONFIRM_SECONDS, _CONFIRM_FRAMES = 0.4, 3
# Clearly, because hands and things can hover just over the threshold for a long time.
_CLEAR = 0.3  # of the way from the threshold to 1
_LONGEST_STEP = 0.2  # the most seconds that one frame stands for

# How far from where it is expected a box may be, in head lengths.
_LEAST_REACH, _UNLIKE_REACH, _MOST_REACH = 0.5, 2.0, 4.0
_COURSE_ERROR = 0.25  # more reach, as a share of the way that it has gone unseen
_EAR_REACH = 0.4  # for an ear on its own head: the other ear is further off
_SIZE_CHANGE, _SIZE_SPREAD = 0.7, 0.2  # the most and the usual, as logarithms of a ratio

ALIKE = 0.4  # patches that differ less may be one head
_LOOKS_WEIGHT = 6.0  # what a wholly different patch adds to a misfit
# A patch jumps when it changes by this much, and by this many times its usual change.
_JUMP, _JUMP_RATIO = 0.03, 4.0
_CUT, _CUT_RATIO = 0.5, 20.0  # such a jump from one frame to the next is to another person
_USUAL_WEIGHT = 0.25  # of the latest change in the usual one

_HEAD_TO_EAR = 4.0  # in length
_EAR_CONTEXT = 3.0  # ear lengths in the patch of an ear that has no head


class Sighting(NamedTuple):
    """A box in one frame."""

    box: Box
    head: float  # the length of its head, in pixels
    patch: Floats | None  # None for an ear on a head
    context: float = 1.0  # the side of the patch, in the box's lengths
    wearer: Track | None = None  # for an ear, its head's track
    is_clear: bool = False

    @classmethod
    def of_head(cls, frame: Pixels, head: Detection, threshold: float = 1.0) -> Sighting:
        is_clear = head.score >= threshold + _CLEAR * (1 - threshold)
        return cls(head.box, length(head.box), patch_of(frame, head.box), is_clear=is_clear)

    @classmethod
    def of_ear(cls, frame: Pixels, ear: Detection, wearer: Track | None) -> Sighting:
        patch = None if wearer else patch_of(frame, ear.box, _EAR_CONTEXT)
        return cls(ear.box, length(ear.box) * _HEAD_TO_EAR, patch, _EAR_CONTEXT, wearer)


class Track:
    def __init__(self, number: int, sighting: Sighting, now: float) -> None:
        self.id = number
        self.opinion = Opinion()
        self.box, self.last_found = sighting.box, sighting
        self.start = self.found = now  # `found` is when the detector was last sure of it
        self.seen = now  # when there was last any sign of it
        self.doubted = -math.inf  # when its patch last jumped
        self._motion = Motion(centre(sighting.box))
        self._offset = _offset(sighting)
        self._frames, self._clear_frames, self._seconds = 1, int(sighting.is_clear), 0.0
        self._usual_change = 0.0  # of its patch, from one finding to the next

    @property
    def is_confirmed(self) -> bool:
        return self._clear_frames >= _CONFIRM_FRAMES and self._seconds >= _CONFIRM_SECONDS - 1e-6

    def expected(self, now: float) -> complex:
        return self._motion.predict(now - self.seen)[0]

    def misfits(self, sightings: dict[int, Sighting], now: float) -> dict[int, float]:
        """For each sighting that can be this track, how unlikely that is, in nats."""
        last = self.last_found
        place, spread = self._motion.predict(now - self.seen)
        gone = abs(place - self._motion.place) / last.head
        reach = min(_LEAST_REACH + 3 * spread, _MOST_REACH + _COURSE_ERROR * gone)
        misfits = {}
        for index, new in sightings.items():
            if new.wearer and last.wearer:
                if (
                    new.wearer is last.wearer
                    and (off := abs(_offset(new) - self._offset)) < _EAR_REACH
                ):
                    misfits[index] = off - 10  # before any ear that is merely near
                continue
            # Whoever is out of sight may have walked on, or stopped where they were.
            there = centre(new.box)
            off = min(abs(there - place), abs(there - self._motion.place) + gone * last.head / 2)
            off /= last.head
            if off > reach or (growth := abs(math.log(new.head / last.head))) > _SIZE_CHANGE:
                continue
            unlike = self.unlikeness(new)
            if unlike > ALIKE and off > _UNLIKE_REACH + _COURSE_ERROR * gone:
                continue
            of_place = (off / spread) ** 2 / 2 + 2 * math.log(spread)
            misfits[index] = of_place + (growth / _SIZE_SPREAD) ** 2 / 2 + _LOOKS_WEIGHT * unlike
        return misfits

    def unlikeness(self, sighting: Sighting) -> float:
        own, other = self.last_found.patch, sighting.patch
        return 0.0 if own is None or other is None else difference(own, other)

    def accepts(self, sighting: Sighting, frame: Pixels, now: float) -> bool:
        """False if this is plainly someone else. If it may be, the gender is put in doubt."""
        last, usual, change = self.last_found, self._usual_change, self.unlikeness(sighting)
        is_next_frame = now - self.found <= _LONGEST_STEP + 1e-6
        if is_next_frame:
            self._usual_change += (change - usual) * max(_USUAL_WEIGHT, 1 / self._frames)
        least = max(_JUMP, _JUMP_RATIO * usual)
        if change > least and last.patch is not None:
            # If the old place looks as it did, only the detector's box has jumped.
            change = min(change, difference(last.patch, patch_of(frame, last.box, last.context)))
        if change > least:
            self.doubted = now
            self.opinion.doubt()
        return not (is_next_frame and self._frames > 1 and change > max(_CUT, _CUT_RATIO * usual))

    def find(self, sighting: Sighting, now: float, step: float) -> None:
        """The detector is sure of it, in a frame that came `step` seconds after the last."""
        self.glimpse(sighting.box, now)
        self.last_found, self.found, self._offset = sighting, now, _offset(sighting)
        self._frames += 1
        self._clear_frames += sighting.is_clear
        self._seconds += min(step, _LONGEST_STEP)

    def glimpse(self, box: Box, now: float) -> None:
        self._motion.update(centre(box), now - self.seen)
        self.box, self.seen = box, now


def _offset(sighting: Sighting) -> complex:
    """Where an ear is on its head, in that head's lengths."""
    if sighting.wearer is None:
        return 0j
    return (centre(sighting.box) - centre(sighting.wearer.box)) / length(sighting.wearer.box)
