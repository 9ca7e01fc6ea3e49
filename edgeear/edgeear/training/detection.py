"""Batches, loss and validation for a detector."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from edgeear.networks import Detector
from edgeear.training.detection_loss import detection_loss
from edgeear.training.sampler import Sampler
from edgeear.training.scenes import SceneMaker
from edgeear.training.settings import Settings
from edgeear.training.views import Scene
from edgeear.weights_file import whole_frame_stage
from edgeear_calibration.datasets import Photo
from edgeear_export.graph.torch_engine import TorchEngine
from edgeear_export.scoring.metrics import AP_MIN_SCORE, average_precision
from edgeear_runtime.errors import DataError
from edgeear_runtime.preprocess import Size
from edgeear_runtime.stages.stage import EARS

# Scene sizes, and how often each is drawn. Small scenes hold most ears for their cost; large ones
# teach large ears, and show the layers that pool over the whole image what a real frame is like.
_SIZES = [(192, 192), (256, 256), (384, 384), (640, 384), (448, 640)]
_ODDS = [0.42, 0.22, 0.1, 0.08, 0.18]


class DetectionTask:
    metric = "mean of AP50 and AP50:95"
    context = None
    size: Size | None = None
    default_batch = 16

    def __init__(
        self, train: Sequence[Photo], validation: Sequence[Photo], settings: Settings
    ) -> None:
        self.labels = tuple(sorted({ear.label for photo in train for ear in photo.ears or ()}))
        self._maker = SceneMaker(Sampler(train, settings.shares), self.labels)
        self._smoothing = settings.smoothing
        self._validation = [photo for photo in validation if not photo.is_crop]
        if not self.labels or not any(photo.ears for photo in self._validation):
            raise DataError("a detector needs ears with boxes, both to train and to validate on")

    @staticmethod
    def usable(photos: Sequence[Photo]) -> list[Photo]:
        return [photo for photo in photos if photo.ears is not None]

    def scenes(self, batch: int, rng: np.random.Generator) -> list[Scene]:
        """`batch` counts scenes of the smallest size; larger ones come in as many pixels."""
        width, height = size = _SIZES[rng.choice(len(_SIZES), p=_ODDS)]
        count = max(1, round(batch * _SIZES[0][0] * _SIZES[0][1] / (width * height)))
        return [self._maker(size, rng) for _ in range(count)]

    def loss(self, network: Detector, batch: int, rng: np.random.Generator) -> Tensor:
        scenes = self.scenes(batch, rng)
        device = next(network.parameters()).device
        pixels = torch.from_numpy(np.stack([scene.pixels for scene in scenes])).to(device)
        truths = [torch.from_numpy(scene.boxes).to(device) for scene in scenes]
        return detection_loss(network.predict(pixels), truths, self._smoothing)

    def validate(self, network: Detector) -> float:
        stage = whole_frame_stage("", self.labels, self.size)
        request = TorchEngine(network, stage.outputs).request()
        found = [stage.run(request, p.read(), {}, AP_MIN_SCORE)[EARS] for p in self._validation]
        precision = average_precision(self._validation, found, self.labels)
        return (precision.ap50 + precision.ap50_95) / 2 if precision else 0.0
