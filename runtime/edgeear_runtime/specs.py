"""What the runtime must know about each of the two networks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from edgeear_runtime.engines import Shape
from edgeear_runtime.preprocess import SIDE_STEP, Box, Size, length, shapes_for

MAX_SIDE = 4096
PRECISIONS = ("fp32", "fp16", "bf16", "int8")


@dataclass(frozen=True)
class DetectorSpec:
    """A graph from uint8 BGR [1, height, width, 3] to boxes [1, 4, n] and scores [1, labels, n]."""

    name: str
    labels: tuple[str, ...]
    shapes: tuple[Size, ...] = shapes_for(640)
    min_score: float = 0.58
    max_overlap: float = 0.4
    nms_by_label: bool = False  # may boxes of different labels overlap?
    centred: bool = False  # YOLO's letterbox: small frames are enlarged, and padded on both sides
    precision: str = "fp32"
    bf16_rest: bool = False  # may the float layers of an INT8 graph run in bf16, where a CPU can?
    terms: str = "not stated"
    weights: str = ""  # where the model came from, so that a benchmark can find it again

    def __post_init__(self) -> None:
        _check_common(self, self.shapes)
        if any(side % SIDE_STEP for shape in self.shapes for side in shape):
            raise ValueError(f"each side of a detector's input must be a multiple of {SIDE_STEP}")
        if not 0 <= self.max_overlap <= 1:
            raise ValueError("max_overlap must be from 0 to 1")

    def input_shapes(self, batch_sizes: Sequence[int] = (1,)) -> list[Shape]:
        return [(1, height, width, 3) for width, height in self.shapes]


@dataclass(frozen=True)
class ClassifierSpec:
    """A graph from uint8 BGR crops [batch, height, width, 3] to probabilities [batch, labels]."""

    name: str
    labels: tuple[str, ...]
    size: Size
    context: float = 1.8  # a crop's height, in ear lengths
    min_score: float = 0.7
    min_ear: int = 20  # in the frame's pixels: a shorter ear gets no answer
    precision: str = "fp32"
    bf16_rest: bool = False  # may the float layers of an INT8 graph run in bf16, where a CPU can?
    terms: str = "not stated"
    weights: str = ""  # where the model came from, so that a benchmark can find it again

    def __post_init__(self) -> None:
        _check_common(self, (self.size,))
        if not 0 < self.context <= 10:
            raise ValueError("context must be above 0 and at most 10")

    def input_shapes(self, batch_sizes: Sequence[int] = (1,)) -> list[Shape]:
        return [(batch, self.size[1], self.size[0], 3) for batch in batch_sizes]

    def decide(self, box: Box, probabilities: Sequence[float]) -> str | None:
        """The likeliest label, or None if the ear is too small or the answer too unsure."""
        best = max(probabilities)
        too_small = length(box) < self.min_ear
        if self.min_score and (too_small or best < self.min_score):
            return None
        return self.labels[probabilities.index(best)]


def _check_common(spec: DetectorSpec | ClassifierSpec, sizes: tuple[Size, ...]) -> None:
    if not spec.labels:
        raise ValueError("a network needs at least one label")
    if not sizes or not all(0 < side <= MAX_SIDE for size in sizes for side in size):
        raise ValueError(f"input sides must be from 1 to {MAX_SIDE} pixels")
    if not 0 <= spec.min_score <= 1:
        raise ValueError(f"a minimum score must be from 0 to 1, not {spec.min_score}")
    if spec.precision not in PRECISIONS:
        raise ValueError(f"precision must be one of {', '.join(PRECISIONS)}")
