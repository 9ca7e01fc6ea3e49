"""Batches and validation for a finder, and for a detector that looks at one head at a time."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
import torch

from edgeear.networks import Detector
from edgeear.networks.heads_first import OpenDetector
from edgeear.training.detection import DetectionTask
from edgeear.training.head_scenes import LABELS, HeadSceneMaker
from edgeear.training.sampler import Sampler
from edgeear.training.settings import Settings
from edgeear.training.views import IGNORE, Scene
from edgeear_calibration.datasets import LabelledEar, Photo
from edgeear_export.scoring.metrics import AP_MIN_SCORE, average_precision
from edgeear_runtime.postprocess import select
from edgeear_runtime.stages import FinderStage

# A finder's scene sides, and how often each is drawn. Small scenes hold most heads for their cost.
_SIDES, _ODDS = (160, 256, 320, 448), (0.62, 0.22, 0.07, 0.09)
_VALIDATION_BATCHES = 24


class FindingTask(DetectionTask):
    """Validation is on scenes too: always the same ones, made of the held-out photos."""

    default_batch = 28
    needs = "it needs boxes of a class named head, as `edgeear label` draws them"

    def __init__(
        self, train: Sequence[Photo], validation: Sequence[Photo], settings: Settings
    ) -> None:
        super().__init__(train, validation, replace(settings, smoothing=0.0))
        self.labels = LABELS
        self._held_out = Sampler(validation, settings.shares)

    @staticmethod
    def usable(photos: Sequence[Photo]) -> list[Photo]:
        return [photo for photo in photos if photo.heads is not None]

    @staticmethod
    def examples(photo: Photo) -> list[str]:
        return ["head" for _ in photo.heads or ()]

    def scenes(self, batch: int, rng: np.random.Generator, sampler: Sampler) -> list[Scene]:
        return self._make(HeadSceneMaker(sampler, rng), batch, rng)

    def _make(self, maker: HeadSceneMaker, batch: int, rng: np.random.Generator) -> list[Scene]:
        """`batch` counts scenes of the smallest size; larger ones come in as many pixels."""
        side = int(rng.choice(_SIDES, p=_ODDS))
        count = max(2, round(batch * (_SIDES[0] / side) ** 2))
        return [maker.frame((side, side)) for _ in range(count)]

    def validate(self, network: Detector) -> float:
        rng = np.random.default_rng(0)
        maker = HeadSceneMaker(self._held_out, rng)
        device = next(network.eval().parameters()).device
        truths: list[Photo] = []
        found = []
        for _ in range(_VALIDATION_BATCHES):
            scenes = self._make(maker, self.default_batch, rng)
            pixels = torch.from_numpy(np.stack([scene.pixels for scene in scenes]))
            with torch.inference_mode():
                boxes, scores = Detector.forward(network, pixels.to(device))
            truths += map(_as_photo, scenes)
            found += [
                select(b, s, AP_MIN_SCORE, FinderStage.max_overlap, by_label=True)
                for b, s in zip(boxes.cpu().numpy(), scores.cpu().numpy(), strict=True)
            ]
        precision = average_precision(truths, found, LABELS)
        return fmean(precision[:2]) if precision else 0.0


class SecondLookTask(FindingTask):
    size = OpenDetector.size
    default_batch = 48
    needs = DetectionTask.needs

    @staticmethod
    def usable(photos: Sequence[Photo]) -> list[Photo]:
        return [photo for photo in photos if photo.ears is not None and not photo.is_crop]

    @staticmethod
    def examples(photo: Photo) -> list[str]:
        return ["ear" for _ in photo.ears or ()]

    def _make(self, maker: HeadSceneMaker, batch: int, rng: np.random.Generator) -> list[Scene]:
        return [maker.window(OpenDetector.size) for _ in range(batch)]


def _as_photo(scene: Scene) -> Photo:
    rows = [((x1, y1, x2, y2), int(label)) for x1, y1, x2, y2, label in scene.boxes.tolist()]
    labelled = tuple(LabelledEar(box, LABELS[label]) for box, label in rows if label != IGNORE)
    return Photo(Path(), "", labelled, tuple(box for box, label in rows if label == IGNORE))
