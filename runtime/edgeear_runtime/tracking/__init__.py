"""Follows people and ears from frame to frame."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import Detection, pair_up
from edgeear_runtime.preprocess import Box, length
from edgeear_runtime.stages import Findings, Topic
from edgeear_runtime.stages.stage import EARS, HEADS, REGIONS
from edgeear_runtime.tracking.glimpses import keep_missed
from edgeear_runtime.tracking.opinion import Opinion
from edgeear_runtime.tracking.track import Sighting, Track

_USUAL_STEP = 1 / 15  # seconds between frames, where nobody says
_REWIND = 1.0  # a clock that goes further back than this starts another video
# Seconds that a track outlives the last sign of it: a person's who may be hidden, and any other.
_HIDDEN, _BRIEF = 3.0, 1.2
_DOUBT_SECONDS = 1.0  # after its looks jump, ears of the other gender end a track for this long
# Nats in a confirmed track's favour, or a stray box would start a rival that takes over.
_HEAD_START = 5.0


class Presence(NamedTuple):
    """A confirmed person, and their visit so far. The times are those given to `advance`."""

    track: int
    start: float
    end: float
    box: Box
    gender: str | None
    gender_score: float | None


class Tracker:
    """The state of one video. Each source needs its own.

    Args:
        after: Another tracker, whose ids this one continues.
    """

    def __init__(self, after: Tracker | None = None) -> None:
        self._people: _Tracks = _Tracks(after._people.last_id if after else 0)
        self._ears: _Tracks = _Tracks(after._ears.last_id if after else 0)
        self.now = -_USUAL_STEP
        self._next: float | None = None
        self._judge: object = None

    def advance(self, seconds: float) -> None:
        """Say when the next frame was taken. Without this, frames are taken to be 15 a second.

        Args:
            seconds: The frame's time on any steady clock, such as `time.monotonic()`.
        """
        if not math.isfinite(seconds):
            raise ValueError(f"a frame's time must be a finite number, not {seconds}")
        self._next = seconds

    def present(self) -> tuple[Presence, ...]:
        """The confirmed people whose visits are under way, those who are hidden too."""
        return tuple(
            Presence(track.id, track.start, track.seen, track.box, *track.opinion.overall)
            for track in self._people.tracks
            if track.is_confirmed
        )

    def follow(
        self,
        frame: Pixels,
        findings: Findings,
        owners: Sequence[int | None],
        topics: Mapping[str, Topic],
    ) -> tuple[list[Track], list[Track]]:
        """Move on by one frame, and return the tracks of its heads and of its ears.

        Genders are forgotten when `topics` is another object, as it is after a reload.
        """
        step = self._tick(frame, topics)
        heads, ears = findings.get(HEADS, ()), findings[EARS]
        found = [Sighting.of_head(frame, head, topics[HEADS].threshold) for head in heads]
        people = self._people.match(frame, found, self.now, step)
        keep_missed(self._people.tracks, frame, findings.get(REGIONS, ()), self.now)
        sightings = [
            Sighting.of_ear(frame, ear, None if owner is None else people[owner])
            for ear, owner in zip(ears, owners, strict=True)
        ]
        return people, self._ears.match(frame, sightings, self.now, step)

    def observe(self, track: Track, answer: Detection, quality: float, topic: Topic) -> Track:
        """Take in a look at a track's ears. Returns a new track if they are someone else's."""
        if self.now - track.doubted <= _DOUBT_SECONDS and track.opinion.is_refuted_by(
            answer, topic
        ):
            tracks = self._people if track in self._people.tracks else self._ears
            track = tracks.replace(track, track.last_found, self.now)
        track.doubted = -math.inf
        track.opinion.observe(answer, quality, self.now, topic)
        return track

    def _tick(self, frame: Pixels, judge: object) -> float:
        """Set the clock and end the tracks whose time is up. Returns the seconds that passed."""
        step = _USUAL_STEP if self._next is None else self._next - self.now
        if step < -_REWIND:
            self._people.tracks, self._ears.tracks = [], []
        if step < -_REWIND or step > 0:
            self.now = self.now + step if self._next is None else self._next
        self._next = None
        self._people.tracks = [t for t in self._people.tracks if self._is_about(t, frame)]
        self._ears.tracks = [t for t in self._ears.tracks if self.now - t.seen <= _BRIEF]
        if judge is not self._judge:
            self._judge = judge
            for track in self._people.tracks + self._ears.tracks:
                track.opinion = Opinion()
        return max(step, 0.0)

    def _is_about(self, track: Track, frame: Pixels) -> bool:
        unseen = self.now - track.seen
        if unseen <= _BRIEF:
            return True
        place, (height, width), slack = track.expected(self.now), frame.shape[:2], length(track.box)
        is_in_view = -slack < place.real < width + slack and -slack < place.imag < height + slack
        return track.is_confirmed and is_in_view and unseen <= _HIDDEN


class _Tracks:
    """The tracks of one kind of box."""

    def __init__(self, last_id: int) -> None:
        self.tracks: list[Track] = []
        self.last_id = last_id

    def match(
        self, frame: Pixels, sightings: Sequence[Sighting], now: float, step: float
    ) -> list[Track]:
        """The track of each sighting."""
        numbered, known = dict(enumerate(sightings)), list(self.tracks)
        pairs = pair_up(
            ((_HEAD_START if track.is_confirmed else 0.0) - misfit, index, number)
            for number, track in enumerate(known)
            for index, misfit in track.misfits(numbered, now).items()
        )
        matched = []
        for index, sighting in numbered.items():
            if index not in pairs:
                track = self._start(sighting, now)
            elif not (track := known[pairs[index]]).accepts(sighting, frame, now):
                track = self.replace(track, sighting, now)
            else:
                track.find(sighting, now, step)
            matched.append(track)
        return matched

    def replace(self, track: Track, sighting: Sighting, now: float) -> Track:
        self.tracks.remove(track)
        return self._start(sighting, now)

    def _start(self, sighting: Sighting, now: float) -> Track:
        self.last_id += 1
        self.tracks.append(track := Track(self.last_id, sighting, now))
        return track
