"""What an export calibrates on and judges by: the user's photos or, without any, the demo's."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from edgeear_calibration import sampling
from edgeear_calibration.datasets import Photo, read_photos
from edgeear_calibration.demo import demo_frame, demo_photos, demo_picture
from edgeear_export.answers import Answer, answer_all, classify_again
from edgeear_export.gate import MIN_EARS, Agreement, compare
from edgeear_export.options import ExportOptions
from edgeear_runtime.errors import DataError
from edgeear_runtime.images import Pixels
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.stages import ClassifierStage, DetectorStage

log = logging.getLogger(__name__)

_CALIBRATION_CROPS = 300


class Verdict(NamedTuple):
    agreement: Agreement
    answers: Sequence[Answer]


@dataclass
class Evidence:
    source: Pipeline  # the models as they came
    options: ExportOptions

    def __post_init__(self) -> None:
        self._calibration: Sequence[Photo] = ()
        gate: Sequence[Photo] = demo_photos()
        self._name = ", ".join(map(str, self.options.calibration))
        if self.is_real:
            self._calibration, gate = sampling.split(read_photos(self.options.calibration))

        # The source models' answers, on photos that calibration never sees.
        self.reference = answer_all(gate, self.source.detector, self.source.classifier)
        threshold = self.source.detector.spec.min_score
        ears = sum(ear.score >= threshold for answer in self.reference for ear in answer.found)
        if self.is_real and self.options.gate and ears < MIN_EARS:
            raise DataError(
                f"{self._name}: too few ears to judge the export by: the detector finds {ears} in "
                f"the {len(self.reference)} readable photos set aside for that, and {MIN_EARS} are "
                "needed; add photos that show ears, or pass --no-gate"
            )

    @property
    def is_real(self) -> bool:
        return bool(self.options.calibration)

    def judge_detector(self, detector: DetectorStage) -> Verdict:
        """With the source's classifier behind it, since a shifted box can change a gender."""
        photos = (answer.photo for answer in self.reference)
        return self._verdict(answer_all(photos, detector, self.source.classifier))

    def judge_classifier(self, classifier: ClassifierStage, detector: Verdict) -> Verdict:
        """Behind the compiled detector: this is the whole bundle, from frame to answer."""
        return self._verdict(classify_again(detector.answers, classifier))

    def _verdict(self, answers: list[Answer]) -> Verdict:
        spec = self.source.classifier.spec if self.source.classifier else None
        return Verdict(compare(self.reference, answers, self.source.detector.spec, spec), answers)

    def examples(self, role: str) -> list[Pixels]:
        """Inputs for checks and timings, none of them the user's. The first is the typical one."""
        if role == "detector":
            frames = demo_frame(1280, 720), demo_picture(), demo_frame(480, 640)
            return [sampling.detector_input(frame, self.source.detector.spec) for frame in frames]
        assert self.source.classifier
        picture, spec = demo_picture(), self.source.classifier.spec
        boxes = [(10, 50, 40, 100), (120, 50, 150, 100), (50, 215, 80, 260)]
        crops = [sampling.classifier_input(picture, box, spec) for box in boxes]
        return [crops[0], np.concatenate(crops)]

    def calibration_inputs(self, role: str) -> list[Pixels]:
        inputs = self._frames() if role == "detector" else self._crops()
        if not inputs:
            cause = "no photo can be read" if role == "detector" else "the detector finds no ear"
            raise DataError(f"{self._name}: nothing to calibrate the {role} on: {cause}")
        log.info("Calibrating the %s on %d inputs", role, len(inputs))
        return inputs

    def _frames(self) -> list[Pixels]:
        spec = self.source.detector.spec
        return [sampling.detector_input(f, spec) for _, f in sampling.readable(self._calibration)]

    def _crops(self) -> list[Pixels]:
        """As the classifier will meet them: around the ears that the detector finds."""
        assert self.source.classifier
        spec = self.source.classifier.spec
        crops = (
            sampling.classifier_input(frame, box, spec)
            for photo, frame in sampling.readable(self._calibration)
            for box in self._ears(photo, frame)
        )
        return list(islice(crops, _CALIBRATION_CROPS))

    def _ears(self, photo: Photo, frame: Pixels) -> list[Sequence[float]]:
        found = [] if photo.is_crop else [ear.box for ear in self.source.detector(frame)]
        return [*found] or [ear.box_in(frame) for ear in photo.ears or ()]
