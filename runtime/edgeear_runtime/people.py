"""Which head is each ear's, and what a person's ears say together."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from edgeear_runtime.postprocess import Detection, holds_centre, judged
from edgeear_runtime.preprocess import Box, length
from edgeear_runtime.stages.finding import HEAD

_EAR_TO_HEAD = 0.21  # the median of their lengths in the training photos
_MARGIN = 0.1  # how far an ear's centre may lie outside its head's box, in that box's sides
_LEAST_PROBABILITY = 1e-6


def owners(heads: Sequence[Detection], ears: Sequence[Detection]) -> list[int | None]:
    """For each ear, the index of the head that it fits best. A head takes its two best ears."""
    taken: Counter[int] = Counter()
    found: list[int | None] = []
    for ear in ears:
        misfits = [
            (_misfit(head, ear.box), index)
            for index, head in enumerate(heads)
            if taken[index] < (2 if head.label == HEAD else 1)
            and holds_centre(head.box, ear.box, _MARGIN)
        ]
        found.append(owner := min(misfits)[1] if misfits else None)
        if owner is not None:
            taken[owner] += 1
    return found


def _misfit(head: Detection, ear: Box) -> float:
    """An ear is about halfway down its head, and a fifth as long."""
    if head.label != HEAD:  # an ear that was found alone
        return abs(math.log(length(ear) / length(head.box))) + 1
    x1, y1, x2, y2 = head.box
    across = abs(ear[0] + ear[2] - x1 - x2) / (x2 - x1)  # 1 at the box's edge
    down = abs(ear[1] + ear[3] - y1 - y2) / (y2 - y1)
    size = abs(math.log(length(ear) / (_EAR_TO_HEAD * length(head.box))))
    return size + down + 4 * max(across - 0.85, 0)


def fuse(genders: Sequence[Detection]) -> Detection:
    """One answer from those for a person's ears, with the longest ear's box.

    It is the mean of their log-probabilities, in which a wider ear counts for more. Not the sum:
    two ears of one head err alike, so the second adds little certainty.
    """
    if len(genders) == 1:
        return genders[0]
    widths = [ear.box[2] - ear.box[0] for ear in genders]
    odds = [
        math.prod(
            max(p, _LEAST_PROBABILITY) ** (width / sum(widths))
            for p, width in zip(label, widths, strict=True)
        )
        for label in zip(*(ear.scores for ear in genders), strict=True)
    ]
    return judged(max((ear.box for ear in genders), key=length), [own / sum(odds) for own in odds])
