"""Models from elsewhere. Each is our own detector, dressed in another tool's inputs and outputs."""

import numpy as np
import onnx
import pytest
import torch

from edgeear.models import load_classifier, load_detector
from edgeear_export import ExportOptions, export
from edgeear_export.adapters import adapt_classifier, adapt_detector
from edgeear_export.source_model import source_pipeline
from edgeear_export.graph.conversion import trace
from edgeear_runtime import Pipeline
from edgeear_runtime.errors import ModelError
from edgeear_runtime.postprocess import overlap


class Dressed(torch.nn.Module):
    def __init__(self, layout):
        super().__init__()
        self.inner, self.layout = load_detector().network, layout

    def forward(self, rgb):
        boxes, scores = self.inner(rgb.flip(1).permute(0, 2, 3, 1) * 255)
        scores = torch.cat([scores * 0.01, scores], 1)
        if self.layout == "yolo26":
            boxes, scores = torch.cat([boxes, scores], 1).transpose(1, 2).split([4, 2], 2)
            best, cells = scores.amax(2).topk(30)
            return torch.cat([boxes[0][cells], best[..., None], torch.ones(1, 30, 1)], 2)
        sized = torch.cat([(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]], 1)
        if self.layout == "yolov8":
            return torch.cat([sized, scores], 1)
        return torch.cat([sized, scores[:, 1:].sqrt(), scores.sqrt()], 1).transpose(1, 2)


def as_onnx(layout, path, free=()):
    graph = trace(Dressed(layout), torch.zeros(1, 3, 640, 640), "images", ["output0"], dict(free))
    onnx.helper.set_model_props(graph, {"names": "{0: 'nose', 1: 'ear'}", "license": "their terms"})
    onnx.save(graph, path)
    return path


def assert_same_ears(ears, wanted):
    for ear in wanted:
        assert max(overlap(ear.box, other.box) for other in ears) > 0.7
    assert {ear.label for ear in ears} == {"ear"}


@pytest.mark.parametrize(
    ("layout", "max_overlap"), [("yolov5", 0.45), ("yolov8", 0.7), ("yolo26", 1.0)]
)
def test_each_yolo_layout_exports(tmp_path, pipeline, frame, layout, max_overlap):
    detector = load_detector(as_onnx(layout, tmp_path / "best.onnx"))
    spec = detector.spec
    assert (spec.shapes, spec.max_overlap, spec.terms) == (
        ((640, 640),),
        max_overlap,
        "their terms",
    )
    export(detector, None, tmp_path / "b", ExportOptions(precision="fp32"))
    with Pipeline.load(tmp_path / "b") as compiled:
        assert_same_ears(compiled(frame), pipeline(frame))


def test_only_a_dynamic_graph_takes_another_size(tmp_path, pipeline, frame):
    shapes = ((512, 608),)
    with pytest.raises(ModelError, match="fixed at 640x640"):
        load_detector(as_onnx("yolov8", tmp_path / "a.onnx"), shapes=shapes)
    detector = load_detector(
        as_onnx("yolov8", tmp_path / "a.onnx", {2: "h", 3: "w"}), shapes=shapes
    )
    assert_same_ears(source_pipeline(detector, None)(frame), pipeline(frame))


@pytest.mark.parametrize("kind", ["module", "torchscript", "torch.export"])
def test_pytorch_programs_export_once_trusted(tmp_path, pipeline, frame, kind):
    network, example, labels = (
        Dressed("yolov8").eval(),
        torch.zeros(1, 3, 640, 640),
        ["nose", "ear"],
    )
    if kind == "module":
        detector = adapt_detector(network, "mine", labels)
    else:
        if kind == "torchscript":
            torch.jit.trace(network, example).save(path := tmp_path / "model.pt")
        else:
            torch.export.save(
                torch.export.export(network, (example,)), path := tmp_path / "model.pt2"
            )
        with pytest.raises(ModelError, match="--trust"):
            load_detector(path, labels=labels)
        detector = load_detector(path, labels=labels, trust=True)
    export(detector, None, tmp_path / "b", ExportOptions(precision="fp32"))
    with Pipeline.load(tmp_path / "b") as compiled:
        assert_same_ears(compiled(frame), pipeline(frame))


def test_an_unknown_output_is_refused():
    with pytest.raises(ModelError, match="neither YOLOv5's"):
        adapt_detector(torch.nn.Conv2d(3, 4, 1), "mine")


class MeanColour(torch.nn.Module):
    def __init__(self, finish):
        super().__init__()
        self.finish = finish

    def forward(self, planes):
        return self.finish(planes.mean((2, 3)))


@pytest.mark.parametrize("as_graph", [False, True])
@pytest.mark.parametrize(
    ("finish", "labels"),
    [
        (lambda colour: colour, "rgb"),
        (lambda colour: {"logits": colour}, "rgb"),
        (lambda colour: colour.softmax(1), "rgb"),
        (lambda colour: colour[:, 1:2] - colour[:, :1], "rg"),
        (lambda colour: (colour[:, 1:2] - colour[:, :1]).sigmoid(), "rg"),
    ],
)
def test_a_classifier_gets_its_own_normalisation_and_gives_probabilities(finish, labels, as_graph):
    network = MeanColour(finish)
    if as_graph:
        network = trace(network, torch.zeros(2, 3, 8, 8), "pixels", ["scores"], {0: "batch"})
    stated = {"labels": labels, "size": (8, 8), "mean": (0.5, 0.4, 0.3), "std": (0.2, 0.5, 1.0)}
    classify = source_pipeline(
        load_detector(), adapt_classifier(network, "mine", **stated)
    ).classifier
    logits = torch.tensor([(1 - 0.5) / 0.2, (0.2 - 0.4) / 0.5, (0 - 0.3) / 1.0])[: len(labels)]
    answers = classify(np.full((20, 20, 3), (0, 51, 255), np.uint8), [(0, 0, 20, 20)] * 3)
    assert answers == [pytest.approx(logits.softmax(0).tolist(), abs=1e-5)] * 3


def test_nothing_about_a_foreign_classifier_is_guessed():
    with pytest.raises(
        ModelError, match="state --classifier-labels, --classifier-mean, --classifier-std"
    ):
        load_classifier("torch.nn:Identity", size=(8, 8))
