import json
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from tests.support.tools import EDGEEAR, succeed

from edgeear.catalog import PAIRS
from edgeear.networks.detector import Predictions
from edgeear.training import loop
from edgeear.training.detection_loss import detection_loss
from edgeear.training.sampler import Sampler, hold_out
from edgeear.training.scenes import IGNORE, SceneMaker
from edgeear.weights_file import build_network, load_weights
from edgeear_calibration.datasets import LabelledEar, Photo
from edgeear_runtime.errors import ModelError


def test_train_export_and_run(tiny, photo, tmp_path):
    common = ["--data", tiny, "--steps", "3", "--batch", "4", "--rate", "1e-4", "--terms", "mine"]
    models = []
    for kind, arch in zip(("detector", "classifier"), PAIRS[0], strict=True):
        succeed(
            *EDGEEAR, "train", kind, "--arch", arch, "--init", arch, *common, "-o", tmp_path / kind
        )
        models += [f"--{kind}", tmp_path / kind]
    options = ["--precision", "int8", "--calibration", tiny, "-o", tmp_path / "bundle"]
    assert "terms of use: mine" in succeed(*EDGEEAR, "export", *models, *options)
    assert json.loads(succeed(*EDGEEAR, "run", "--engine", options[-1], photo, "--json"))["ears"]
    timings = succeed(*EDGEEAR, "bench", "--engine", options[-1], "--seconds", "0.1", "--json")
    assert [row["name"] for row in json.loads(timings)["results"]] == ["pytorch", "engine"]


@pytest.mark.parametrize("arch", PAIRS[1])
def test_the_papers_networks_train_from_imagenet(tiny, tmp_path, arch):
    loop.train(arch, [tiny], tmp_path / "w", loop.Settings(steps=1, batch=2))
    network, about = load_weights(tmp_path / "w")
    assert (about.arch, about.training["steps"]) == (arch, 1)
    assert network.backbone.stem.bn.num_batches_tracked > 1000


def test_resuming_gives_the_weights_of_an_unbroken_run(tiny, tmp_path, monkeypatch):
    def train(name, **options):
        settings = loop.Settings(steps=8, batch=4, pretrained=False)
        loop.train("edge-classifier", [tiny], tmp_path / name, settings, **options)

    train("whole")
    step = loop._Run.step
    with monkeypatch.context() as patch:
        patch.setattr(loop, "_CHECKPOINT_SECONDS", 0)
        patch.setattr(loop._Run, "step", lambda run: step(run) if run.progress.step < 4 else 1 / 0)
        with pytest.raises(ZeroDivisionError):
            train("broken")
    with pytest.raises(ModelError, match="--resume"):
        train("broken")
    train("broken", resume=True)
    whole, resumed = (load_weights(tmp_path / name)[0].head.weight for name in ("whole", "broken"))
    assert whole.equal(resumed)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["broken", "whole"]


def test_the_time_budget_ends_training(tiny, tmp_path):
    settings = loop.Settings(minutes=1e-6, batch=2, pretrained=False)
    loop.train("edge-detector", [tiny], tmp_path / "w", settings)
    assert load_weights(tmp_path / "w")[1].training["steps"] == 1


def test_no_person_is_in_both_training_and_validation():
    photos = [Photo(Path(f"{n}.jpg"), "set", subject=f"p{n // 5}") for n in range(200)]
    train, held = hold_out(photos)
    assert len(held) == 10
    assert not {photo.subject for photo in train} & {photo.subject for photo in held}


def test_boxes_stay_on_their_ears_through_augmentation():
    image = np.zeros((300, 400, 3), np.uint8)
    cv2.ellipse(image, (120, 200), (20, 40), 0, 0, 360, (255, 255, 255), -1)
    photo = Photo(Path("a"), "set", (LabelledEar((100, 160, 141, 241)),), decode=lambda: image)
    make, rng, checked = SceneMaker(Sampler([photo], {}), ["ear"]), np.random.default_rng(0), 0
    for _ in range(60):
        scene = make((256, 192), rng)
        for x1, y1, x2, y2, _ in scene.boxes[scene.boxes[:, 4] != IGNORE].round().astype(int):
            assert 0.55 < (scene.pixels[y1:y2, x1:x2].mean(2) > 100).mean() <= 1
            checked += 1
    assert checked > 60


@pytest.mark.parametrize("arch", [pair[0] for pair in PAIRS])
@pytest.mark.parametrize("length", [12, 60, 200, 630])
def test_ears_of_every_size_are_learnt_and_ignored_regions_are_not(arch, length):
    with torch.no_grad():
        boxes, logits, cells = build_network(arch, 1).predict(torch.zeros(1, 640, 640, 3))

    def gradient(label):
        scores = torch.zeros_like(logits, requires_grad=True)
        box = torch.tensor([[3, 5, 3 + length / 2, 5 + length, label]])
        good = box[0, :4, None].expand_as(boxes) + 0.1
        detection_loss(Predictions(good, scores, cells), [box]).backward()
        return scores.grad[0, 0]

    learnt = gradient(0) < 0
    assert learnt.any()
    assert not gradient(IGNORE)[learnt].any()
    assert (gradient(IGNORE) > 0).any()
