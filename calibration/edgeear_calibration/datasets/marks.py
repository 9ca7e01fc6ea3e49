"""Sorts a photo's annotations into ears, heads and the rest, whichever format held them."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from edgeear_calibration.datasets.photo import (
    HEAD,
    LOOKALIKE,
    LabelledEar,
    LabelledHead,
    Photo,
    names_an_ear,
)
from edgeear_runtime.preprocess import Box

log = logging.getLogger(__name__)

_NAMES_SHOWN = 10
# Some labelling tools drop `iscrowd`, so there an ignored ear is of the class "ignored ear".
_IGNORED = "ignored "


class Mark(NamedTuple):
    """One annotation."""

    box: Box
    label: str
    ignored: bool = False
    gender: str | None = None
    id: str | None = None
    head_id: str | None = None


class Classes:
    """Where some of a data set's classes are named as ears, only those are. Else all are."""

    def __init__(self, names: Collection[str], file: Path) -> None:
        names = {name.removeprefix(_IGNORED) for name in names}
        self.has_heads = HEAD in map(str.lower, names)
        unreserved = {name for name in names if name.lower() not in (HEAD, LOOKALIKE)}
        self.ears = set(filter(names_an_ear, unreserved))
        if unreserved and not self.ears:
            self.ears, first = unreserved, ", ".join(sorted(unreserved)[:_NAMES_SHOWN])
            log.warning("%s: no class is named as an ear, so all count as ears: %s", file, first)

    def label(self, photo: Photo, marks: Sequence[Mark]) -> Photo:
        marks = [
            mark._replace(label=mark.label.removeprefix(_IGNORED), ignored=True)
            if mark.label.startswith(_IGNORED)
            else mark
            for mark in marks
        ]
        ears = [mark for mark in marks if mark.label in self.ears]
        head_marks = [mark for mark in marks if mark.label.lower() == HEAD]
        heads = [mark for mark in head_marks if not mark.ignored]
        places = {head.id: index for index, head in enumerate(heads) if head.id is not None}
        return replace(
            photo,
            ears=tuple(
                LabelledEar(ear.box, ear.label, ear.gender, places.get(ear.head_id or ""))
                for ear in ears
                if not ear.ignored
            ),
            ignored=tuple(mark.box for mark in ears if mark.ignored),
            heads=tuple(LabelledHead(h.box, h.gender) for h in heads) if self.has_heads else None,
            ignored_heads=tuple(mark.box for mark in head_marks if mark.ignored),
            lookalikes=tuple(mark.box for mark in marks if mark.label.lower() == LOOKALIKE),
            others=tuple(
                LabelledEar(mark.box, mark.label)
                for mark in marks
                if mark.label not in self.ears and not mark.ignored
            ),
        )
