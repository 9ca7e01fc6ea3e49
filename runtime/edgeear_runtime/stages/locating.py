"""What the stages that return boxes share."""

from __future__ import annotations

from dataclasses import dataclass

from edgeear_runtime.engines import Request
from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import Detection, has_area, select, to_frame
from edgeear_runtime.preprocess import SIDE_STEP, Placement, Size, letterbox
from edgeear_runtime.stages.stage import Stage


@dataclass(frozen=True, kw_only=True)
class LocatingStage(Stage):
    shapes: tuple[Size, ...]
    max_overlap: float = 0.4
    nms_by_label: bool = False  # may boxes of different labels overlap?

    def __post_init__(self) -> None:
        super().__post_init__()
        if any(side % SIDE_STEP for shape in self.shapes for side in shape):
            raise ValueError(
                f"each side of a {self.kind}'s input must be a multiple of {SIDE_STEP}"
            )
        if not 0 <= self.max_overlap <= 1:
            raise ValueError("max_overlap must be from 0 to 1")

    @property
    def sizes(self) -> tuple[Size, ...]:
        return self.shapes

    @property
    def outputs(self) -> tuple[str, ...]:
        return "boxes", "scores"

    def search(
        self, request: Request, frame: Pixels, placement: Placement, min_score: float
    ) -> list[Detection]:
        """What a whole frame holds, in its pixels, best first."""
        letterbox(frame, placement, request.input(placement.shape)[0])
        outputs = request.run(placement.shape)
        boxes, scores, size = (
            outputs["boxes"][0],
            outputs["scores"][0],
            (frame.shape[1], frame.shape[0]),
        )
        found = []
        for box, score, label, rivals in select(
            boxes, scores, min_score, self.max_overlap, self.nms_by_label
        ):
            if has_area(box := to_frame(box, placement, size)):  # or it lay in the padding
                found.append(Detection(box, score, label, rivals))
        return found
