"""Runs the two stages over photos and keeps their answers, for the gate and for evaluation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from edgeear_calibration.datasets import Photo
from edgeear_calibration.sampling import readable
from edgeear_export.metrics import AP_MIN_SCORE
from edgeear_runtime.images import Pixels
from edgeear_runtime.manifest import Manifest
from edgeear_runtime.postprocess import Detection
from edgeear_runtime.preprocess import Box
from edgeear_runtime.results import Ear
from edgeear_runtime.stages import ClassifierStage, DetectorStage


@dataclass(frozen=True)
class Answer:
    photo: Photo
    found: Sequence[Detection]  # best first, down to AP_MIN_SCORE
    ears: Sequence[Box]  # what is classified: boxes at the working threshold, or a whole crop
    probabilities: Sequence[Sequence[float]] = ()  # for each of `ears`

    def gender(self, labels: Sequence[str], ear: int = 0) -> str | None:
        """The answer for one ear, by default the best, however unsure."""
        if not self.probabilities:
            return None
        return labels[self.probabilities[ear].index(max(self.probabilities[ear]))]

    def as_ears(self, manifest: Manifest, scale: float) -> list[Ear]:
        """For drawing on the photo at `scale`."""
        ears = []
        for index, (x1, y1, x2, y2) in enumerate(self.ears):
            box = x1 * scale, y1 * scale, x2 * scale, y2 * scale
            _, score, label = self.found[index][:3] if self.found else (box, 1.0, 0)
            gender = self.gender(manifest.classifier.labels if manifest.classifier else (), index)
            ears.append(Ear(box, score, manifest.detector.labels[label], gender))
        return ears


def answer_all(
    photos: Iterable[Photo],
    detector: DetectorStage,
    classifier: ClassifierStage | None,
    detect_in_crops: bool = True,
) -> list[Answer]:
    threshold = detector.spec.min_score
    eager = replace(detector, spec=replace(detector.spec, min_score=min(AP_MIN_SCORE, threshold)))
    answers = []
    for photo, frame in readable(photos):
        found = eager(frame) if detect_in_crops or not photo.is_crop else []
        ears = [detection.box for detection in found if detection.score >= threshold]
        answer = Answer(photo, found, [_whole(frame)] if photo.is_crop else ears)
        answers.append(_classified(answer, frame, classifier) if classifier else answer)
    return answers


def classify_again(answers: Iterable[Answer], classifier: ClassifierStage) -> list[Answer]:
    """The same ears, judged by another classifier."""
    return [_classified(a, a.photo.read(), classifier) if a.ears else a for a in answers]


def _classified(answer: Answer, frame: Pixels, classifier: ClassifierStage) -> Answer:
    return replace(answer, probabilities=classifier(frame, answer.ears))


def _whole(frame: Pixels) -> Box:
    return 0.0, 0.0, frame.shape[1], frame.shape[0]
