"""What every stage is: one network's settings, and the steps before and after its engine."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from edgeear_runtime.engines import PRECISIONS, Request, Shape
from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import Detection
from edgeear_runtime.preprocess import MAX_SIDE, Size, length

# What is known of a frame so far, by topic. Each stage reads the topics that it needs.
Findings = Mapping[str, Sequence[Detection]]
REGIONS, HEADS, EARS, OTHERS, GENDERS = "regions", "heads", "ears", "others", "genders"

MAX_BATCH = 512  # a bound for every engine; those on a CPU take far fewer


class Topic(NamedTuple):
    """One kind of answer that a stage gives."""

    name: str
    labels: tuple[str, ...]
    threshold: float  # a detection that scores this much is an answer
    min_length: float = 0.0  # in the frame's pixels: a shorter box gets no answer
    locates: bool = True  # False where the boxes are those of an earlier stage
    provisional: bool = False  # do later stages get the weaker detections too?

    def answer(self, detection: Detection) -> str | None:
        is_given = detection.score >= self.threshold and length(detection.box) >= self.min_length
        return self.labels[detection.label] if is_given else None


@dataclass(frozen=True, kw_only=True)
class Stage:
    """Its network takes uint8 BGR `pixels` [batch, height, width, 3], and returns `outputs`.

    The output `boxes` is [batch, 4, cells] as x1, y1, x2, y2 in the input's pixels. Any other holds
    scores from 0 to 1, as [batch, labels] or [batch, labels, cells]; `scores` has `labels`.
    """

    kind: ClassVar[str]

    name: str  # in the bundle, whose files for it are named so
    model: str = ""
    labels: tuple[str, ...]
    min_score: float
    max_batch: int = 1
    precision: str = "fp32"
    bf16_rest: bool = False  # may the float layers of an INT8 graph run in bf16, where a CPU can?
    terms: str = "not stated"
    weights: str = ""  # where the model came from, so that a benchmark can find it again

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", self.name):
            raise ValueError(f"a stage's name is one word in lower case, not {self.name!r}")
        if not self.labels:
            raise ValueError("a network needs at least one label")
        if not self.sizes or not all(0 < side <= MAX_SIDE for size in self.sizes for side in size):
            raise ValueError(f"input sides must be from 1 to {MAX_SIDE} pixels")
        if not 0 <= self.min_score <= 1:
            raise ValueError(f"a minimum score must be from 0 to 1, not {self.min_score}")
        if self.max_batch < 1:
            raise ValueError("max_batch must be at least 1")
        if self.precision not in PRECISIONS:
            raise ValueError(f"precision must be one of {', '.join(PRECISIONS)}")

    @property
    def sizes(self) -> tuple[Size, ...]:
        """The width and height of each input that it takes."""
        raise NotImplementedError

    @property
    def outputs(self) -> tuple[str, ...]:
        return ("scores",)

    @property
    def topics(self) -> tuple[Topic, ...]:
        raise NotImplementedError

    def run(self, request: Request, frame: Pixels, known: Findings, floor: float = 1.0) -> Findings:
        """Its topics for a BGR frame. Detections go down to `floor`, if that is below threshold."""
        raise NotImplementedError

    def input_shapes(self, batch_sizes: Sequence[int] = (1,)) -> list[Shape]:
        batches = [batch for batch in batch_sizes if batch <= self.max_batch]
        return [(batch, height, width, 3) for width, height in self.sizes for batch in batches]

    def batches(self, request: Request, count: int) -> Iterator[tuple[int, Shape]]:
        """Covers `count` inputs of its first size: each batch's first index, and its shape."""
        (width, height), done = self.sizes[0], 0
        while done < count:
            batch = request.batch_for(min(count - done, self.max_batch))
            yield done, (batch, height, width, 3)
            done += batch
