"""The detector: ears, in the regions that a finder gave or else in the whole frame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from edgeear_runtime.engines import Request
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.postprocess import Detection, clip, has_area, select, without_nested
from edgeear_runtime.preprocess import EAR_WINDOW, HEAD_WINDOW, Size, cut_window, fit, shapes_for
from edgeear_runtime.stages.finding import FINDER_LABELS, HEAD
from edgeear_runtime.stages.locating import LocatingStage
from edgeear_runtime.stages.stage import EARS, HEADS, OTHERS, REGIONS, Findings, Topic

# Two windows can show one ear, so some NMS is needed even for a network that needs none itself.
_MAX_OVERLAP_ACROSS_WINDOWS = 0.5
_OWN_WEIGHT = 0.75  # in a person's score: the detector sees a head far larger than the finder does


@dataclass(frozen=True, kw_only=True)
class DetectorStage(LocatingStage):
    """Behind a finder, its first shape is the window in which it sees each region."""

    kind: ClassVar[str] = "detector"

    name: str = "detector"
    labels: tuple[str, ...] = ("ear",)
    shapes: tuple[Size, ...] = shapes_for(640)
    min_score: float = 0.5
    centred: bool = False  # YOLO's letterbox: small frames are enlarged, and padded on both sides
    second_look: bool = False  # does it also give `head_scores`, for the head in its window?
    min_head_score: float = 0.5  # for a region to count as a person
    not_ears: tuple[str, ...] = ()  # labels that are reported, but get no gender

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < self.min_head_score <= 1:
            raise ValueError("min_head_score must be above 0 and at most 1")

    @property
    def outputs(self) -> tuple[str, ...]:
        return ("boxes", "scores", "head_scores") if self.second_look else ("boxes", "scores")

    @property
    def topics(self) -> tuple[Topic, ...]:
        return (
            Topic(EARS, self.labels, self.min_score),
            Topic(OTHERS, self.labels, self.min_score),
            Topic(HEADS, FINDER_LABELS, self.min_head_score),
        )

    def run(self, request: Request, frame: Pixels, known: Findings, floor: float = 1.0) -> Findings:
        min_score, findings = min(self.min_score, floor), {}
        if REGIONS in known:
            found, heads = self._search_regions(request, frame, known[REGIONS], min_score)
            least = min(self.min_head_score, floor)
            findings[HEADS] = without_nested([head for head in heads if head.score >= least])
        else:
            placement = fit((frame.shape[1], frame.shape[0]), self.shapes, self.centred)
            found = self.search(request, frame, placement, min_score)
        if self.not_ears:
            findings[OTHERS] = [d for d in found if self.labels[d.label] in self.not_ears]
            found = [d for d in found if self.labels[d.label] not in self.not_ears]
        return findings | {EARS: found}

    def _search_regions(
        self, request: Request, frame: Pixels, regions: Sequence[Detection], min_score: float
    ) -> tuple[list[Detection], list[Detection]]:
        """What the regions hold, and the regions themselves with the score of being a person."""
        heads, all_boxes, all_scores = [], [], []
        for first, shape in self.batches(request, len(regions)):
            batch = regions[first : first + shape[0]]
            places = [
                cut_window(
                    frame, region.box, HEAD_WINDOW if region.label == HEAD else EAR_WINDOW, window
                )
                for region, window in zip(batch, request.input(shape), strict=True)
            ]
            outputs = request.run(shape)
            best = outputs["scores"].max((1, 2)).tolist()
            looks = outputs["head_scores"][:, 0].tolist() if self.second_look else None
            for index, (region, (left, top, step)) in enumerate(zip(batch, places, strict=True)):
                person = _person_score(region, best[index], looks[index] if looks else None)
                heads.append(Detection(region.box, person, region.label))
                # An ear is only as sure as its head, but a clear one outlasts some doubt.
                trust = min(person / self.min_head_score, 1.0)
                if best[index] * trust >= min_score:
                    corner = np.array([[left], [top], [left], [top]], np.float32)
                    all_boxes.append(outputs["boxes"][index] * step + corner)
                    all_scores.append(outputs["scores"][index] * trust)
        return self._merge(all_boxes, all_scores, frame, min_score), heads

    def _merge(
        self, boxes: list[Floats], scores: list[Floats], frame: Pixels, min_score: float
    ) -> list[Detection]:
        if not boxes:
            return []
        max_overlap, size = (
            min(self.max_overlap, _MAX_OVERLAP_ACROSS_WINDOWS),
            (frame.shape[1], frame.shape[0]),
        )
        found = select(
            np.concatenate(boxes, 1),
            np.concatenate(scores, 1),
            min_score,
            max_overlap,
            self.nms_by_label,
        )
        clipped = (Detection(clip(box, size), *rest) for box, *rest in found)  # type: ignore[arg-type]
        return [detection for detection in clipped if has_area(detection.box)]


def _person_score(region: Detection, best_ear: float, second_look: float | None) -> float:
    """A geometric mean of the finder's score and the detector's own view, where it has one."""
    own = second_look if region.label == HEAD else best_ear
    if own is None:
        return region.score
    return float(region.score ** (1 - _OWN_WEIGHT) * own**_OWN_WEIGHT)
