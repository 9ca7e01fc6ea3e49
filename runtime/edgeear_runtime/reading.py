"""One frame on its way through the stages, and the people and ears that come of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from edgeear_runtime.images import Pixels
from edgeear_runtime.people import fuse, owners
from edgeear_runtime.postprocess import Detection
from edgeear_runtime.results import Ear, Person
from edgeear_runtime.stages import Findings, Stage, Topic
from edgeear_runtime.stages.stage import EARS, GENDERS, HEADS, OTHERS
from edgeear_runtime.tracking import Tracker
from edgeear_runtime.tracking.opinion import Gender, quality_of
from edgeear_runtime.tracking.track import Track

_BLANK = np.zeros((1, 1, 3), np.uint8)


@dataclass
class _Wearer:
    """Ears that get one gender: a head's, or a single ear that has no head."""

    ears: list[int]
    track: Track | None
    quality: float = 0.0  # of the view of its best ear


class Reading:
    """With a `tracker`, which looks at `frame`, only those whose gender is due are classified."""

    def __init__(
        self, topics: Mapping[str, Topic], tracker: Tracker | None = None, frame: Pixels = _BLANK
    ) -> None:
        self.findings: dict[str, Sequence[Detection]] = {}
        self._topics, self._tracker, self._frame = topics, tracker, frame
        self._owners: list[int | None] = []
        self._wearers: list[_Wearer] = []  # each head, then each ear that has none
        self._ear_tracks: Sequence[Track | None] = ()
        self._classified: Sequence[int] = ()  # the ears that GENDERS is about

    def input_for(self, stage: Stage) -> Findings:
        if self._tracker is None or stage.topics[0].name != GENDERS:
            return self.findings
        now = self._tracker.now
        due = (w for w in self._wearers if w.track and w.track.opinion.is_due(now, w.quality))
        self._classified = [index for wearer in due for index in wearer.ears]
        return self.findings | {EARS: [self.findings[EARS][index] for index in self._classified]}

    def add(self, findings: Findings) -> None:
        self.findings.update(findings)
        if EARS in findings:
            self._group(self.findings.get(HEADS, ()), findings[EARS])

    def results(self) -> tuple[list[Person], list[Ear]]:
        """Call this once: it is what moves the tracks' genders on."""
        answers = dict(zip(self._classified, self.findings.get(GENDERS, ()), strict=False))
        heads, found = self.findings.get(HEADS, ()), self.findings.get(EARS, ())
        people, ears = [], {}
        for number, wearer in enumerate(self._wearers):
            gender = self._decide(wearer, [answers[i] for i in wearer.ears if i in answers])
            for index in wearer.ears:
                box, score, label, _ = found[index]
                name = self._topics[EARS].labels[label]
                track = self._ear_tracks[index] if number < len(heads) else wearer.track
                ears[index] = Ear(box, score, name, *gender, _id(track), self._owners[index])
            if number < len(heads):
                own, track = tuple(ears[index] for index in wearer.ears), wearer.track
                people.append(
                    Person(heads[number].box, heads[number].score, own, *gender, _id(track))
                )
        listed = [ears[index] for index in range(len(found))]
        if others := self.findings.get(OTHERS):
            listed += [Ear(d.box, d.score, self._topics[OTHERS].labels[d.label]) for d in others]
            listed.sort(key=lambda ear: -ear.score)
        return people, listed

    def _group(self, heads: Sequence[Detection], ears: Sequence[Detection]) -> None:
        head_tracks: Sequence[Track | None] = [None] * len(heads)
        self._ear_tracks, self._classified = [None] * len(ears), range(len(ears))
        self._owners = owners(heads, ears)
        if self._tracker:
            head_tracks, self._ear_tracks = self._tracker.follow(
                self._frame, self.findings, self._owners, self._topics
            )
        self._wearers = [_Wearer([], track) for track in head_tracks]
        for index, owner in enumerate(self._owners):
            if owner is None:
                self._wearers.append(_Wearer([index], self._ear_tracks[index]))
            else:
                self._wearers[owner].ears.append(index)
        for wearer in self._wearers:
            wearer.quality = max((quality_of(ears[index]) for index in wearer.ears), default=0.0)

    def _decide(self, wearer: _Wearer, answers: list[Detection]) -> Gender:
        if self._tracker and wearer.track:
            if answers:
                wearer.track = self._tracker.observe(
                    wearer.track, fuse(answers), wearer.quality, self._topics[GENDERS]
                )
            return wearer.track.opinion.current
        if not answers:
            return None, None
        fused = fuse(answers)
        return self._topics[GENDERS].answer(fused), fused.score


def _id(track: Track | None) -> int | None:
    return track.id if track else None
