"""The training loop: a budget, progress, checkpoints, and the best weights so far on disk."""

import copy
import io
import logging
import math
import os
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from edgeear.catalog import find_weights
from edgeear.networks import Classifier
from edgeear.networks.heads_first import OpenDetector, OpenFinder
from edgeear.networks.imagenet import Backbone
from edgeear.training.classification import ClassificationTask
from edgeear.training.detection import DetectionTask
from edgeear.training.heads import FindingTask, SecondLookTask
from edgeear.training.optimizer import Optimizer
from edgeear.training.recognition import RecognitionTask
from edgeear.training.rounding import round_weights, rounded
from edgeear.training.sampler import hold_out
from edgeear.training.settings import Settings
from edgeear.weights_file import Description, build_network, load_weights, save_weights
from edgeear_calibration.datasets import Photo, has_boxes, read_photos
from edgeear_runtime.engines.openvino_engine import precisions
from edgeear_runtime.errors import DataError, ModelError
from edgeear_runtime.files import write_atomically

log = logging.getLogger(__name__)
Paths = Sequence[str | os.PathLike[str]]

_CHECKPOINT_SECONDS = 30
_WARM_UP = 0.02
# From here on batch norm uses its running statistics, as it will on the device.
_FREEZE_NORMS = 0.9


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0.0
    validations: int = 0
    best: float = -1.0

    def share_of(self, settings: Settings) -> float:
        by_steps = self.step / settings.steps if settings.steps else 0.0
        return min(max(self.seconds / (60 * settings.minutes), by_steps), 1.0)


def train(
    arch: str,
    data: Paths,
    output: Path,
    settings: Settings,
    *,
    validation: Paths = (),
    resume: bool = False,
) -> float:
    """Train `arch`, keep its best weights in `output`, and return their validation score."""
    checkpoint = output.with_name(f"{output.name}.checkpoint")
    if not resume and (checkpoint.exists() or output.exists()):
        way = "pass --resume to go on with it" if checkpoint.exists() else "choose another name"
        raise ModelError(f"{output}: an earlier run is there; {way}, or delete it")
    if settings.device == "cuda" and not torch.cuda.is_available():
        raise ModelError("cannot train on cuda: this PyTorch finds no GPU")
    task = _make_task(arch, data, validation, settings)
    torch.manual_seed(settings.seed)
    run = _Run(arch, task, settings, _make_network(arch, task.labels, settings, resume))
    if resume:
        run.restore(checkpoint)
    run.save(checkpoint)  # now, so that an unwritable folder costs no training time
    try:
        _loop(run, output, checkpoint)
    except (KeyboardInterrupt, SystemExit):
        run.save(checkpoint)
        log.info("Stopped at step %d; pass --resume to go on", run.progress.step)
        raise
    checkpoint.unlink()
    return run.progress.best


def _loop(run: "_Run", output: Path, checkpoint: Path) -> None:
    progress, losses, reported = run.progress, [], time.monotonic()
    while progress.validations < run.settings.validations:
        losses.append(run.step())
        share = progress.share_of(run.settings)
        if (due := int(share * run.settings.validations)) > progress.validations:
            run.keep_if_best(output)
            progress.validations = due
        if time.monotonic() - reported > _CHECKPOINT_SECONDS:
            log.info("%3.0f%%  step %d  loss %.3f", share * 100, progress.step, np.mean(losses))
            run.save(checkpoint)
            reported, losses = time.monotonic(), []


def _make_task(
    arch: str, data: Paths, validation: Paths, settings: Settings
) -> DetectionTask | ClassificationTask:
    given = read_photos(data)
    network = build_network(arch, 2)
    kind: Any = DetectionTask
    extra = {}
    if isinstance(network, Classifier):
        kind, extra = ClassificationTask, {"context": network.context}
    elif isinstance(network, OpenFinder):
        kind = FindingTask
    elif isinstance(network, OpenDetector):
        kind = SecondLookTask
    elif not has_boxes(given):
        kind = RecognitionTask
        log.info("The data has no boxes, so each folder is taken as a person to recognise")

    def usable(paths: Paths, photos: Sequence[Photo]) -> list[Photo]:
        photos = kind.usable([photo for photo in photos if not photo.test_only])
        if not photos:
            raise DataError(f"{', '.join(map(str, paths))}: has no labels that {arch} can use")
        if missing := next((photo.path for photo in photos if not photo.path.is_file()), None):
            raise DataError(f"{missing}: no such photo")
        return photos

    photos = usable(data, given)
    sources = {photo.source for photo in photos}
    if unknown := sorted(settings.shares.keys() - sources):
        raise DataError(f"{unknown[0]}: no such source; the data has {', '.join(sorted(sources))}")
    if validation:
        held = usable(validation, read_photos(validation))
    else:
        photos, held = hold_out(photos)
    log.info("Training %s on %d samples, validating on %d", arch, len(photos), len(held))
    return kind(photos, held, settings, **extra)


def _make_network(arch: str, labels: Sequence[str], settings: Settings, resume: bool) -> nn.Module:
    if settings.init:
        network, description = load_weights(find_weights(settings.init))
        if (description.arch, description.labels) != (arch, tuple(labels)):
            raise ModelError(f"{settings.init}: is not {arch} with the labels of this data")
        return network
    network = build_network(arch, len(labels))
    if settings.pretrained and not resume:
        for module in network.modules():
            if isinstance(module, Backbone):
                module.load_imagenet()
    return network


class _Run:
    """The state that a checkpoint holds, and the steps that change it."""

    def __init__(self, arch: str, task: Any, settings: Settings, network: nn.Module) -> None:
        self.arch, self.task, self.settings = arch, task, settings
        self.device = torch.device(settings.device)
        self.network = network.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.average = copy.deepcopy(self.network)
        self.optimizer = Optimizer(self.network, 0.5 if settings.pretrained else 1.0)
        self.progress = Progress()
        # Without bf16 in hardware, autocast is several times slower than FP32.
        self.bf16 = (
            torch.cuda.is_bf16_supported() if self.device.type == "cuda" else "bf16" in precisions()
        )

    def step(self) -> float:
        started, progress = self.settings.clock(), self.progress
        share = progress.share_of(self.settings)
        self.network.train()
        if share >= _FREEZE_NORMS:
            for module in self.network.modules():
                if isinstance(module, nn.BatchNorm2d):
                    module.eval()
        rng = np.random.default_rng((self.settings.seed, progress.step))
        batch = self.settings.batch or self.task.default_batch
        with rounded(self.network):
            with torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16):
                loss = self.task.loss(self.network, batch, rng)
            self.network.zero_grad()
            loss.backward()
        if not math.isfinite(loss.item()):
            raise ModelError(f"{self.arch}: training diverged; start again with a lower --rate")
        schedule = min((share + 1e-3) / _WARM_UP, 1.0, (1 - share) * 1.4 + 0.005)
        self.optimizer.step(self.settings.rate * schedule)
        progress.step += 1
        self._update_average(max(0.003, 10 / (progress.step + 9)))
        progress.seconds += self.settings.clock() - started
        return float(loss.item())

    def _update_average(self, weight: float) -> None:
        pairs = zip(
            self.average.state_dict().values(), self.network.state_dict().values(), strict=True
        )
        for average, latest in pairs:
            if average.is_floating_point():
                average.lerp_(latest, weight)

    def keep_if_best(self, output: Path) -> None:
        candidate, progress = copy.deepcopy(self.average), self.progress
        round_weights(candidate)
        score = self.task.validate(candidate)
        log.info("step %d  %s %.4f", progress.step, self.task.metric, score)
        if score >= progress.best:
            progress.best = score
            facts = {"steps": progress.step, "minutes": round(progress.seconds / 60, 1)}
            facts[self.task.metric] = round(score, 4)
            labels, context = self.task.labels, self.task.context
            save_weights(
                output,
                candidate,
                Description(self.arch, labels, self.settings.terms, context, facts, self.task.size),
            )

    def save(self, checkpoint: Path) -> None:
        state = {
            "identity": (self.arch, self.task.labels),
            "network": self.network.state_dict(),
            "average": self.average.state_dict(),
            "optimizer": self.optimizer.state_dict(),
            "progress": asdict(self.progress),
        }
        torch.save(state, content := io.BytesIO())
        write_atomically(checkpoint, content.getbuffer())

    def restore(self, checkpoint: Path) -> None:
        if not checkpoint.is_file():
            raise ModelError(f"{checkpoint}: no checkpoint to resume from")
        try:
            state = torch.load(checkpoint, map_location=self.device, weights_only=True)
            identity = state["identity"]
        except Exception as error:  # a damaged file can fail anywhere in the unpickler
            raise ModelError(f"{checkpoint}: the checkpoint is damaged") from error
        if identity != (self.arch, self.task.labels):
            raise ModelError(f"{checkpoint}: is of {identity[0]} with the labels {identity[1]}")
        self.network.load_state_dict(state["network"])
        self.average.load_state_dict(state["average"])
        self.optimizer.load_state_dict(state["optimizer"])
        self.progress = Progress(**state["progress"])
        log.info("Resuming from step %d", self.progress.step)
