"""The pipeline's two steps. Each joins an engine to its pre- and post-processing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from edgeear_runtime.engines import Engine
from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import Detection, select, to_frame
from edgeear_runtime.preprocess import Box, cut_ear, fit, letterbox
from edgeear_runtime.specs import ClassifierSpec, DetectorSpec


@dataclass(frozen=True)
class DetectorStage:
    spec: DetectorSpec
    engine: Engine

    def __call__(self, frame: Pixels) -> list[Detection]:
        """The ears in a BGR frame, in its pixels, best first."""
        size = frame.shape[1], frame.shape[0]
        placement = fit(size, self.spec.shapes, self.spec.centred)
        letterbox(frame, placement, self.engine.input(placement.shape)[0])
        boxes, scores = self.engine.run(placement.shape)
        found = []
        for box, score, label, rivals in select(boxes[0], scores[0], self.spec):
            x1, y1, x2, y2 = box = to_frame(box, placement, size)
            if x2 > x1 and y2 > y1:  # or it lay in the padding
                found.append(Detection(box, score, label, rivals))
        return found


@dataclass(frozen=True)
class ClassifierStage:
    spec: ClassifierSpec
    engine: Engine

    def __call__(self, frame: Pixels, boxes: Sequence[Box]) -> list[list[float]]:
        """Each label's probability for each box of a BGR frame."""
        width, height = self.spec.size
        done: list[list[float]] = []
        for batch in self.engine.batch_sizes:
            while len(boxes) - len(done) >= batch:
                shape = (batch, height, width, 3)
                for index, crop in enumerate(self.engine.input(shape), len(done)):
                    cut_ear(frame, boxes[index], self.spec.context, crop)
                done += self.engine.run(shape)[0].tolist()
        return done
