"""The finder: where in a frame to look for ears."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from edgeear_runtime.engines import Request
from edgeear_runtime.images import Pixels
from edgeear_runtime.postprocess import Detection, holds_centre
from edgeear_runtime.preprocess import Size, either_way_up, fit, round_up
from edgeear_runtime.stages.locating import LocatingStage
from edgeear_runtime.stages.stage import REGIONS, Findings, Topic

FINDER_LABELS = ("ear", "head")  # an ear only where it is so large that no head is in view
LONE_EAR, HEAD = range(2)

_SMALL_SHAPES = ((128, 128), (320, 256), (384, 224))
# Most regions near `min_score` come to nothing, so the gate judges the finder by these.
_LIKELY = 0.4


def finder_shapes(long_side: int = 640) -> tuple[Size, ...]:
    """16:9 and 4:3 at `long_side`, and smaller shapes for smaller frames, either way up."""
    large = [(long_side, round_up(long_side * share)) for share in (9 / 16, 3 / 4)]
    if long_side > 640:
        large += finder_shapes(max(round_up(long_side / 2), 640))
    return either_way_up([*(shape for shape in _SMALL_SHAPES if shape[0] < long_side), *large])


@dataclass(frozen=True, kw_only=True)
class FinderStage(LocatingStage):
    kind: ClassVar[str] = "finder"

    name: str = "finder"
    labels: tuple[str, ...] = FINDER_LABELS
    shapes: tuple[Size, ...] = finder_shapes()
    min_score: float = 0.25  # for a region to be looked at
    nms_by_label: bool = True
    # A frame takes the first shape that holds it at this scale, and with this long a side.
    min_scale: float = 0.3
    min_side: int = 256

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.labels != FINDER_LABELS:
            raise ValueError(f"a finder's labels are {' and '.join(FINDER_LABELS)}")

    @property
    def topics(self) -> tuple[Topic, ...]:
        return (Topic(REGIONS, self.labels, max(self.min_score, _LIKELY), provisional=True),)

    def run(self, request: Request, frame: Pixels, known: Findings, floor: float = 1.0) -> Findings:
        size = frame.shape[1], frame.shape[0]
        enough = min(max(self.min_scale, self.min_side / max(size)), 1.0)
        found = self.search(request, frame, fit(size, self.shapes, False, enough), self.min_score)
        return {REGIONS: [region for region in found if not _is_on_a_head(region, found)]}


def _is_on_a_head(region: Detection, found: list[Detection]) -> bool:
    """Such an ear will be found in its head's window."""
    return region.label == LONE_EAR and any(
        other.label == HEAD and other.score > region.score and holds_centre(other.box, region.box)
        for other in found
    )
