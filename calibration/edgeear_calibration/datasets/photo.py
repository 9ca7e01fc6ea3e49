"""A photo and its labels, whatever format they came in."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from edgeear_runtime.images import Pixels, as_frame
from edgeear_runtime.preprocess import Box

GENDERS = ("female", "male")
# Two class names that are never ears.
HEAD, LOOKALIKE = "head", "lookalike"
_EAR_WORD = re.compile(r"(?<![a-z])(left|right|human)?ears?(left|right)?(?![a-z])")
_NOT_THE_EAR = re.compile(
    r"(?<![a-z])(no|not|non|ring|bud|phone|piece|plug|muff|tag|lobe|piercing|protect\w*)s?(?![a-z])"
)


def names_an_ear(label: str) -> bool:
    """As "ear", "Left_Ear" and "earL" do, and "earring", "ear plug" and "bear" do not."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label).lower()
    return bool(_EAR_WORD.search(words)) and not _NOT_THE_EAR.search(words)


def ear_in_crop(frame: Pixels) -> Box:
    """Where the ear lies in a typical tight crop."""
    height, width = frame.shape[:2]
    return 0.1 * width, 0.07 * height, 0.9 * width, 0.93 * height


@dataclass(frozen=True)
class LabelledEar:
    box: Box | None  # in the upright photo's pixels; None where the photo is a crop of this ear
    label: str = "ear"
    gender: str | None = None
    head: int | None = None  # an index into its photo's heads

    def box_in(self, frame: Pixels) -> Box:
        return self.box or (0.0, 0.0, frame.shape[1], frame.shape[0])


@dataclass(frozen=True)
class LabelledHead:
    box: Box
    gender: str | None = None


@dataclass(frozen=True)
class Photo:
    path: Path
    source: str
    ears: tuple[LabelledEar, ...] | None = None  # None where the photo has no labels
    ignored: tuple[Box, ...] = ()  # regions that count neither as ears nor as background
    subject: str | None = None
    groups: tuple[str, ...] = ()  # parts of its source that are also scored by themselves
    test_only: bool = False  # never trained or calibrated on
    decode: Callable[[], Pixels] | None = None  # for a picture that is not the file as it stands
    heads: tuple[LabelledHead, ...] | None = None  # None where the data set does not label heads
    ignored_heads: tuple[Box, ...] = ()
    lookalikes: tuple[Box, ...] = ()  # background that a model has taken for a head or an ear
    others: tuple[LabelledEar, ...] = ()  # boxes of the data set's classes that are no ears

    def read(self) -> Pixels:
        return self.decode() if self.decode else as_frame(self.path)

    @property
    def is_crop(self) -> bool:
        return any(ear.box is None for ear in self.ears or ())

    @property
    def gender(self) -> str | None:
        """The gender that all its ears have, if they have one."""
        genders = {ear.gender for ear in self.ears or ()}
        return genders.pop() if len(genders) == 1 else None


def has_boxes(photos: Iterable[Photo]) -> bool:
    return any(ear.box for photo in photos for ear in photo.ears or ())
