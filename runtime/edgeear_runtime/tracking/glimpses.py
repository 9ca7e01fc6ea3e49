"""Keeps the people whom the detector misses, as it often does when they turn their backs."""

from __future__ import annotations

from collections.abc import Sequence

from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import Detection, holds_centre
from edgeear_runtime.preprocess import Box
from edgeear_runtime.tracking.appearance import difference, patch_of, search
from edgeear_runtime.tracking.track import ALIKE, Sighting, Track

_LONGEST = 60.0  # seconds that glimpses alone keep a track, since it may have stuck to a thing
_UNCHANGED = 0.15  # patches that differ less show a head that is still there


def keep_missed(
    tracks: Sequence[Track], frame: Pixels, regions: Sequence[Detection], now: float
) -> None:
    """Move each track that was not found to a faint head like its own, or to its own pixels."""
    missed = [track for track in tracks if track.seen < now and now - track.found <= _LONGEST]
    if not missed:
        return
    taken = [track.box for track in tracks if track.seen == now]
    faint = {
        index: Sighting.of_head(frame, region)
        for index, region in enumerate(regions)
        if _is_free(region.box, taken)
    }
    for track in missed:
        box = _faint_box(track, faint, now) or _unchanged_box(track, frame)
        if box and _is_free(box, taken):
            track.glimpse(box, now)
            taken.append(box)


def _is_free(box: Box, taken: Sequence[Box]) -> bool:
    return not any(holds_centre(other, box) or holds_centre(box, other) for other in taken)


def _faint_box(track: Track, faint: dict[int, Sighting], now: float) -> Box | None:
    misfits = track.misfits(faint, now)
    alike = [index for index in misfits if track.unlikeness(faint[index]) <= ALIKE]
    return faint[min(alike, key=misfits.__getitem__)].box if alike else None


def _unchanged_box(track: Track, frame: Pixels) -> Box | None:
    patch = track.last_found.patch
    if patch is None or not track.is_confirmed:
        return None
    box = search(frame, track.box, patch)
    return box if difference(patch, patch_of(frame, box)) <= _UNCHANGED else None
