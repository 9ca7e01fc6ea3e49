"""The kinds of stage. A new kind is one module and one entry in KINDS."""

from edgeear_runtime.stages.classifying import ClassifierStage
from edgeear_runtime.stages.detecting import DetectorStage
from edgeear_runtime.stages.finding import FinderStage
from edgeear_runtime.stages.stage import Findings, Stage, Topic

__all__ = ["KINDS", "ClassifierStage", "DetectorStage", "FinderStage", "Findings", "Stage", "Topic"]

KINDS: dict[str, type[Stage]] = {
    kind.kind: kind for kind in (FinderStage, DetectorStage, ClassifierStage)
}
