"""Runs stages over photos and keeps what they find, for the gate and for evaluation."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from edgeear_calibration.datasets import Photo
from edgeear_calibration.sampling import readable
from edgeear_export.scoring.metrics import AP_MIN_SCORE
from edgeear_runtime.chain import Steps
from edgeear_runtime.engines import Request
from edgeear_runtime.images import Pixels
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.postprocess import Detection
from edgeear_runtime.reading import Reading
from edgeear_runtime.results import Ear, Person
from edgeear_runtime.stages import Findings, Stage, Topic
from edgeear_runtime.stages.stage import EARS, GENDERS

Topics = Mapping[str, Topic]


@dataclass(frozen=True)
class Answer:
    photo: Photo
    findings: Findings  # best first, down to AP_MIN_SCORE

    def working(self, topics: Topics) -> Findings:
        """The findings that a pipeline would keep."""
        return {
            name: [each for each in found if _is_kept(topics[name], each)]
            for name, found in self.findings.items()
        }

    def results(self, topics: Topics) -> tuple[list[Person], list[Ear]]:
        findings = dict(self.working(topics))
        if self.photo.is_crop:  # its gender is that of the whole photo, and of no ear found in it
            findings.pop(GENDERS, None)
        reading = Reading(topics)
        reading.add(findings)
        return reading.results()


def _is_kept(topic: Topic, found: Detection) -> bool:
    return topic.provisional or not topic.locates or found.score >= topic.threshold


def run_stage(
    stage: Stage, request: Request, frame: Pixels, known: Answer, topics: Topics
) -> Answer:
    """`known`, with what one more stage makes of it."""
    given = known.working(topics)
    if known.photo.is_crop and EARS in given:
        given = {**given, EARS: [Detection((0.0, 0.0, frame.shape[1], frame.shape[0]), 1.0, 0)]}
    return Answer(known.photo, {**known.findings, **stage.run(request, frame, given, AP_MIN_SCORE)})


def answer(photo: Photo, frame: Pixels, steps: Steps, topics: Topics) -> Answer:
    known = Answer(photo, {})
    for stage, request in steps:
        known = run_stage(stage, request, frame, known, topics)
    return known


def answer_all(photos: Iterable[Photo], pipeline: Pipeline, topics: Topics) -> list[Answer]:
    """A photo that cannot be read is logged and left out."""
    with pipeline.chain.borrow() as steps:
        return [answer(photo, frame, steps, topics) for photo, frame in readable(photos)]
