"""Classifiers from elsewhere give their own probabilities, however they spell them."""

import numpy as np
import pytest
import torch
from tests.support.foreign_models import as_graph

from edgeear.models import load_classifier
from edgeear_export.adapters import adapt_classifier
from edgeear_export.graph.conversion import to_onnx
from edgeear_runtime.engines import run_on
from edgeear_runtime.engines.onnx_engine import OnnxEngine
from edgeear_runtime.errors import ModelError
from edgeear_runtime.stages.stage import MAX_BATCH

STATED = {"size": (8, 8), "mean": (0.5, 0.4, 0.3), "std": (0.2, 0.5, 1.0)}
CROP = np.full((8, 8, 3), (0, 51, 255), np.uint8)
LOGITS = torch.tensor([(1 - 0.5) / 0.2, (0.2 - 0.4) / 0.5, (0 - 0.3) / 1.0])
SOFTMAX, OF_TWO = LOGITS.softmax(0), LOGITS[:2].softmax(0)


class MeanColour(torch.nn.Module):
    def __init__(self, finish):
        super().__init__()
        self.finish = finish

    def forward(self, planes):
        return self.finish(planes.mean((2, 3)))


def assert_gives(engine, batch, wanted):
    scores = run_on(engine.request(), np.stack([CROP] * batch))["scores"]
    assert scores.tolist() == [pytest.approx(wanted.tolist(), abs=1e-3)] * batch


OUTPUTS = {
    "logits": (lambda colour: colour, SOFTMAX),
    "a mapping": (lambda colour: {"logits": colour}, SOFTMAX),
    "softmax": (lambda colour: colour.softmax(1), SOFTMAX),
    "softmax in fp16": (lambda colour: colour.softmax(1).half().float(), SOFTMAX),
    "softmax by hand": (lambda colour: colour.exp() / colour.exp().sum(1, True), SOFTMAX),
    "log softmax": (lambda colour: colour.log_softmax(1), SOFTMAX),
    "percent": (lambda colour: colour.softmax(1) * 100, SOFTMAX),
    "sigmoids": (lambda colour: colour.sigmoid(), LOGITS.sigmoid()),
    "logits, then sigmoids": (lambda colour: (colour, colour.sigmoid()), LOGITS.sigmoid()),
    "a label, then softmax": (lambda c: (c[:, :2].argmax(1), c[:, :2].softmax(1)), OF_TWO),
    "one logit": (lambda colour: colour[:, 1] - colour[:, 0], OF_TWO),
    "one sigmoid": (lambda colour: (colour[:, 1:2] - colour[:, :1]).sigmoid(), OF_TWO),
    "small logits": (lambda colour: colour / 100 + 0.5, (LOGITS / 100).softmax(0)),
}


@pytest.mark.parametrize(
    ("name", "as_file"),
    [(name, False) for name in OUTPUTS] + [("a label, then softmax", True), ("one logit", True)],
)
def test_a_classifier_gets_its_own_normalisation_and_gives_its_own_scores(name, as_file):
    finish, wanted = OUTPUTS[name]
    network = as_graph(MeanColour(finish), free=[0], size=(8, 8)) if as_file else MeanColour(finish)
    classifier = adapt_classifier(network, "mine", labels="rgb"[: len(wanted)], **STATED)
    assert_gives(classifier.open_engine(), 3, wanted)


@pytest.mark.parametrize(
    ("finish", "batch", "max_batch"),
    [
        (lambda colour: colour.reshape(1, -1), 1, MAX_BATCH),
        (lambda colour: colour.reshape(8, 3, 1, 1), 8, MAX_BATCH),
        (lambda colour: colour[0], 1, 1),
        (lambda colour: colour + torch.zeros(8, 3), 8, 1),
    ],
)
def test_a_classifier_with_a_fixed_batch_converts(finish, batch, max_batch):
    graph = as_graph(MeanColour(finish), batch, size=(8, 8))
    classifier = adapt_classifier(graph, "mine", labels="rgb", **STATED)
    assert classifier.stage.max_batch == max_batch
    converted = to_onnx(classifier, [CROP[None]])
    assert_gives(OnnxEngine(converted.SerializeToString()), min(max_batch, 5), SOFTMAX)


def test_nothing_about_a_foreign_classifier_is_guessed():
    with pytest.raises(
        ModelError, match="state --classifier-labels, --classifier-mean, --classifier-std"
    ):
        load_classifier("torch.nn:Identity", size=(8, 8))
    with pytest.raises(ModelError, match="gives 3 scores, but has 2 labels"):
        adapt_classifier(MeanColour(torch.nn.Identity()), "mine", labels="ab", **STATED)
