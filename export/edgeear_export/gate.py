"""The accuracy gate: does a compiled pipeline answer as its source models do?"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from statistics import fmean

from edgeear_export.answers import Answer
from edgeear_export.evaluation import score
from edgeear_runtime.postprocess import Detection, overlap, pair_up
from edgeear_runtime.preprocess import length
from edgeear_runtime.specs import ClassifierSpec, DetectorSpec

MIN_EARS = 5
# Any rounding tips some scores that sit on a threshold. Crossing it counts once the score has
# moved this far; smaller moves count through the mean shifts.
_SCORE_MARGIN = 0.15
_GENDER_MARGIN = 0.4
_SAME_EAR = 0.3  # overlap


@dataclass(frozen=True)
class Agreement:
    photos: int
    ears: int  # that the source models find at the working threshold
    lost: int
    added: int
    relabelled: int
    overlap: float  # the mean IoU of the ears that both find
    score_shift: float  # the mean change in those ears' scores, with its sign
    score_noise: float  # and without
    gender_flips: int
    gender_noise: float  # the mean change in a probability
    ap50_drop: float | None  # None without labels
    gender_drop: float | None
    labelled_ears: int
    gender_photos: int

    def faults(self, max_drop: float) -> list[str]:
        """What is past its limit. Each test is written so that NaN fails it."""
        most = max_drop * self.ears
        # One borderline ear is chance, but in a small set it alone is more than `max_drop`.
        ap_limit = max_drop + 1 / max(self.labelled_ears, 1)
        gender_limit = max_drop + 2 / max(self.gender_photos, 1)
        tests = [
            (self.lost <= most, f"{self.lost} of {self.ears} ears lost"),
            (self.added <= most, f"{self.added} ears added to {self.ears}"),
            (self.relabelled <= most, f"{self.relabelled} of {self.ears} ears relabelled"),
            (1 - self.overlap <= 10 * max_drop, f"boxes overlap by only {self.overlap:.3f}"),
            (abs(self.score_shift) <= 2 * max_drop, f"scores shifted by {self.score_shift:+.3f}"),
            (self.score_noise <= 4 * max_drop, f"scores off by {self.score_noise:.3f}"),
            (self.gender_flips <= most + 1, f"{self.gender_flips} of {self.ears} genders flipped"),
            (self.gender_noise <= 10 * max_drop, f"gender scores off by {self.gender_noise:.3f}"),
            ((self.ap50_drop or 0) <= ap_limit, f"AP50 down by {self.ap50_drop or 0:.3f}"),
            (
                (self.gender_drop or 0) <= gender_limit,
                f"gender accuracy down by {self.gender_drop or 0:.3f}",
            ),
        ]
        return [fault for passed, fault in tests if not passed]


@dataclass(frozen=True)
class Difference:
    """How one photo's answers differ."""

    source: Answer
    compiled: Answer
    lost: int
    added: int
    relabelled: int
    overlaps: Sequence[float]
    shifts: Sequence[float]
    gender_flips: int
    gender_shifts: Sequence[float]

    @property
    def size(self) -> float:
        """For ranking: 1 for each changed answer, plus the largest change in a figure."""
        changes = [*map(abs, self.shifts), *self.gender_shifts, *(1 - o for o in self.overlaps)]
        return (
            self.lost + self.added + self.relabelled + self.gender_flips + max(changes, default=0)
        )


def differences(
    source: Sequence[Answer],
    compiled: Sequence[Answer],
    detector: DetectorSpec,
    classifier: ClassifierSpec | None,
) -> list[Difference]:
    limits = detector.min_score, classifier.min_ear if classifier else 0
    return [_difference(a, b, *limits) for a, b in zip(source, compiled, strict=True)]


def compare(
    source: Sequence[Answer],
    compiled: Sequence[Answer],
    detector: DetectorSpec,
    classifier: ClassifierSpec | None,
) -> Agreement:
    found = differences(source, compiled, detector, classifier)
    overlaps = [value for photo in found for value in photo.overlaps]
    shifts = [value for photo in found for value in photo.shifts] or [0.0]
    genders = classifier.labels if classifier else ()
    before, after = (score(answers, detector, genders) for answers in (source, compiled))
    return Agreement(
        photos=len(source),
        ears=sum(len(answer.ears) for answer in source),
        lost=sum(photo.lost for photo in found),
        added=sum(photo.added for photo in found),
        relabelled=sum(photo.relabelled for photo in found),
        overlap=fmean(overlaps or [1.0]),
        score_shift=fmean(shifts),
        score_noise=fmean(map(abs, shifts)),
        gender_flips=sum(photo.gender_flips for photo in found),
        gender_noise=fmean([value for photo in found for value in photo.gender_shifts] or [0.0]),
        ap50_drop=_drop(before.ap50, after.ap50),
        gender_drop=_drop(before.gender_accuracy, after.gender_accuracy),
        labelled_ears=sum(bool(ear.box) for answer in source for ear in answer.photo.ears or ()),
        gender_photos=before.gender_photos,
    )


def _drop(before: float | None, after: float | None) -> float | None:
    return None if before is None or after is None else before - after


def _difference(source: Answer, compiled: Answer, threshold: float, min_ear: int) -> Difference:
    ours, theirs = source.found, compiled.found
    strong = len([d for d in theirs if d.score >= threshold])
    # Stronger pairs first, so that a weak second box on the same ear takes no strong one's place.
    pairs = pair_up(
        (a.score + b.score + shared, i, j)
        for i, a in enumerate(ours)
        for j, b in enumerate(theirs if a.score >= threshold else theirs[:strong])
        if (shared := overlap(a.box, b.box)) >= _SAME_EAR
    )
    both = [(i, j) for i, j in pairs.items() if min(ours[i].score, theirs[j].score) >= threshold]
    flips, gender_shifts = 0, []
    for i, j in [(0, 0)] if source.photo.is_crop else both:
        # Smaller ears get no answer: a pixel more or less in their crop can turn it round.
        if source.probabilities and length(source.ears[i]) >= min_ear:
            before, after = source.probabilities[i], compiled.probabilities[j]
            gender_shifts.append(max(abs(a - b) for a, b in zip(before, after, strict=True)))
            changed = before.index(max(before)) != after.index(max(after))
            flips += changed and gender_shifts[-1] > _GENDER_MARGIN
    return Difference(
        source,
        compiled,
        lost=_vanished(ours, theirs, threshold),
        added=_vanished(theirs, ours, threshold),
        relabelled=sum(ours[i].label != theirs[j].label for i, j in both),
        overlaps=[overlap(ours[i].box, theirs[j].box) for i, j in both],
        shifts=[theirs[j].score - ours[i].score for i, j in pairs.items()],
        gender_flips=flips,
        gender_shifts=gender_shifts,
    )


def _vanished(before: Sequence[Detection], after: Sequence[Detection], threshold: float) -> int:
    """Not one to one: NMS may leave one box or two on an ear, and the ear is found either way."""
    count = 0
    for box, was, *_ in takewhile(lambda detection: detection.score >= threshold, before):
        now = next((d.score for d in after if overlap(box, d.box) >= _SAME_EAR), 0.0)
        count += now < threshold and was - now > _SCORE_MARGIN
    return count
