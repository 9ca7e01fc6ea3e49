"""The classifier: a gender for each ear."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from edgeear_runtime.engines import Request
from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import Detection, judged
from edgeear_runtime.preprocess import Size, cut_ear
from edgeear_runtime.stages.stage import EARS, GENDERS, MAX_BATCH, Findings, Stage, Topic


@dataclass(frozen=True, kw_only=True)
class ClassifierStage(Stage):
    """Its `scores` are probabilities. It gives one detection for each ear, with that ear's box."""

    kind: ClassVar[str] = "classifier"

    name: str = "classifier"
    size: Size
    context: float = 1.8  # a crop's height, in ear lengths
    min_score: float = 0.7  # with 0, every ear gets an answer, however short
    min_ear: int = 20  # in the frame's pixels: a shorter ear gets no answer
    max_batch: int = MAX_BATCH

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < self.context <= 10:
            raise ValueError("context must be above 0 and at most 10")

    @property
    def sizes(self) -> tuple[Size, ...]:
        return (self.size,)

    @cached_property
    def topics(self) -> tuple[Topic, ...]:
        min_length = self.min_ear if self.min_score else 0
        return (Topic(GENDERS, self.labels, self.min_score, min_length, locates=False),)

    def run(self, request: Request, frame: Pixels, known: Findings, floor: float = 1.0) -> Findings:
        boxes = [ear.box for ear in known[EARS]]
        answers: list[Detection] = []
        for first, shape in self.batches(request, len(boxes)):
            for index, crop in enumerate(request.input(shape), first):
                cut_ear(frame, boxes[index], self.context, crop)
            answers += map(judged, boxes[first:], request.run(shape)["scores"].tolist())
        return {GENDERS: answers}
