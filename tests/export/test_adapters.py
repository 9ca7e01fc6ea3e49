"""Detectors from elsewhere: each gives its true boxes, or is refused with the cause."""

import cv2
import numpy as np
import onnx
import pytest
import torch
from onnx import TensorProto, helper
from onnxruntime.transformers.float16 import convert_float_to_float16
from tests.support.foreign_models import (
    EAR,
    FACE,
    SIZE,
    Squares,
    as_graph,
    assert_finds,
    corners,
    scene,
    with_nms,
    yolo26,
    yolov5,
    yolov8,
    yolox,
)
from tests.support.graphs import qdq_graph
from torch import cat, nn

from edgeear.models import load_classifier, load_detector
from edgeear_export import ExportOptions, export
from edgeear_export.adapters import adapt_detector
from edgeear_export.source_model import source_pipeline
from edgeear_runtime import Pipeline
from edgeear_runtime.engines import run_on
from edgeear_runtime.errors import ModelError
from edgeear_runtime.stages.stage import MAX_BATCH

SIDES = torch.tensor(SIZE).view(1, 2, 1)


def adapt(network, **stated):
    return adapt_detector(as_graph(network), "mine", **stated)


def assert_exports(detector, folder):
    (photos := folder / "photos").mkdir()
    for number in range(24):
        cv2.imwrite(str(photos / f"{number}.png"), scene(32 * (number % 6)) - (number, 0, 0))
    export(detector, None, folder / "b", ExportOptions(precision="fp32", calibration=(photos,)))
    with Pipeline.load(folder / "b") as compiled:
        assert [ear.box for ear in compiled(scene())] == [pytest.approx(EAR, abs=0.1)]


@pytest.mark.parametrize(
    ("finish", "max_overlap"),
    [
        (yolov5, 0.45),
        (yolov8, 0.7),
        (yolo26, 1.0),
        (corners, 0.7),
        (lambda c, s, p: corners(c.flip(1), s, p), 0.7),
        (lambda c, s, p: yolov8(c / SIDES, s / SIDES, p), 0.7),
        (lambda c, s, p: corners(c / SIDES, s / SIDES, p).transpose(1, 2), 0.7),
    ],
    ids=["yolov5", "yolov8", "yolo26", "corners", "y first", "0 to 1", "rows from 0 to 1"],
)
def test_each_layout_gives_the_true_box(finish, max_overlap):
    detector = adapt_detector(as_graph(Squares(finish), license="their terms"), "mine")
    assert (detector.stage.max_overlap, detector.stage.terms) == (max_overlap, "their terms")
    assert_finds(detector)


def test_yolox_is_decoded_and_gets_bgr_bytes():
    assert_finds(adapt(Squares(yolox, weights=lambda weights: weights.flip(1) / 255)))


@pytest.mark.parametrize(
    ("finish", "cause"),
    [
        (lambda c, s, p: p, "neither YOLOv5's"),
        (lambda c, s, p: yolov8(c, s, p.logit()), "not scores"),
        (lambda c, s, p: yolov8(c / 8, s / 8, p), "do not cover"),
        (lambda c, s, p: yolov8(c * 2, s * 2, p), "do not cover"),
        (lambda c, s, p: yolov8(s / 2, s / 2, p), "do not cover"),
        (lambda c, s, p: yolov8(c, s / SIDES, p), "other units"),
        (lambda c, s, p: yolov8(c - s / 2, s, p), "a corner and a size"),
        (lambda c, s, p: yolov5(c / SIDES, s / SIDES, p), "RT-DETR"),
        (yolox, "YOLOX.*--detector-pixels"),
        (yolo26, "must come as ONNX"),
    ],
)
def test_boxes_that_make_no_sense_are_refused(finish, cause):
    with pytest.raises(ModelError, match=cause):
        adapt_detector(Squares(finish), "mine", shapes=(SIZE,))


def test_a_decoder_of_queries_is_refused_by_name():
    class Queries(nn.Linear):
        def forward(self, *parts):
            cells = yolov8(*parts)[0].T
            return super().forward(cells[cells[:, 4].topk(30).indices])[None].sigmoid()

    with pytest.raises(ModelError, match="RT-DETR"):
        adapt(Squares(Queries(5, 6)))


@pytest.mark.parametrize(
    ("stated", "input_name"),
    [
        ({"start": lambda planes: planes.flip(1) / 255}, "images"),
        ({"start": lambda planes: planes.flip(1) * 255, "weights": lambda w: w.flip(1) / 255}, "x"),
        ({"weights": lambda weights: weights / 255}, "input_rgb"),
    ],
)
def test_pixels_that_a_graph_shows_are_found(stated, input_name):
    assert_finds(adapt_detector(as_graph(Squares(yolov8, **stated), input_name=input_name), "mine"))


@pytest.mark.parametrize(
    ("stated", "pixels"),
    [
        ({"weights": lambda weights: weights / 255}, "rgb-255"),
        ({"weights": lambda weights: weights.flip(1) / 255}, "bgr-255"),
        ({"start": lambda planes: planes.flip(1)}, "bgr-1"),
    ],
)
def test_pixels_in_doubt_must_be_stated(stated, pixels):
    with pytest.raises(ModelError, match="--detector-pixels"):
        adapt(Squares(yolov8, **stated))
    assert_finds(adapt(Squares(yolov8, **stated), pixels=pixels))


def test_bytes_with_channels_last_are_read():
    graph = as_graph(Squares(yolov8, start=lambda planes: planes / 255))
    graph.graph.node.insert(0, helper.make_node("Transpose", ["f"], ["images"], perm=[0, 3, 1, 2]))
    graph.graph.node.insert(0, helper.make_node("Cast", ["rgb"], ["f"], to=TensorProto.FLOAT))
    given = helper.make_tensor_value_info("rgb", TensorProto.UINT8, [1, *SIZE[::-1], 3])
    graph.graph.input[0].CopyFrom(given)
    assert_finds(adapt_detector(graph, "mine"))


def test_only_ears_get_a_gender():
    detector = adapt_detector(as_graph(Squares(yolov8, 2), names=["Left ear", "face"]), "mine")
    ears = source_pipeline(detector, load_classifier("edge-classifier"))(scene())
    assert {ear.label: ear.gender_score is not None for ear in ears} == {
        "Left ear": True,
        "face": False,
    }


@pytest.mark.parametrize(
    ("names", "stated", "wanted"),
    [
        (["ear", "face"], {"keep": ["Face"]}, ("face", FACE)),
        (None, {"keep": ["0"]}, ("ear", EAR)),
        (["a", "b"], {"keep": [1], "labels": ["left ear"]}, ("left ear", FACE)),
    ],
)
def test_keep_drops_the_other_classes(names, stated, wanted):
    # Each square is also somewhat of the other class, which must not come out when its own is gone.
    network = Squares(lambda c, s, p: yolov8(c, s, p.maximum(p.flip(1) / 2)), 2)
    assert_finds(adapt_detector(as_graph(network, names=names), "mine", **stated), wanted)


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        ({}, "has 2 classes"),
        ({"labels": ["ear"]}, "has 2 classes"),
        ({"keep": ["2"]}, "no class '2'.*from 0 to 1"),
        ({"labels": ["ear", "face"], "keep": ["nose"]}, "one of ear, face"),
    ],
)
def test_classes_are_never_guessed(stated, cause):
    with pytest.raises(ModelError, match=cause):
        adapt(Squares(yolov8, 2), **stated)


def by_class(centres, sizes, scores):
    return cat([centres - sizes / 2, centres + sizes / 2], 1).transpose(1, 2), scores


def by_best_class(*parts):
    """As PyTorch's detectors call NMS: one score for a cell, and each class's boxes moved apart."""
    cells = corners(*parts)
    best, label = cells[:, 4:].max(1, True)
    return (cells[:, :4] + label * 4096).transpose(1, 2), best


@pytest.mark.parametrize(
    ("finish", "plugin"),
    [
        (by_class, False),
        (by_best_class, False),
        (lambda c, s, p: (cat([c, s], 1).transpose(1, 2), p.transpose(1, 2)), True),
    ],
)
def test_a_graph_is_cut_before_its_nms_and_keeps_its_thresholds(finish, plugin):
    graph = with_nms(as_graph(Squares(finish, 2), names=["ear", "face"]), plugin)
    detector = adapt_detector(graph, "mine")
    assert (detector.stage.min_score, detector.stage.max_overlap) == (0.6, 0.3)
    assert_finds(detector, ("ear", EAR), ("face", FACE))


def test_a_graph_that_resizes_and_suppresses_by_itself_exports(tmp_path):
    def start(planes):
        return nn.functional.interpolate(planes, SIZE[::-1]).flip(1) / 255

    onnx.save(with_nms(as_graph(Squares(by_class, 2, start), free=(2, 3))), tmp_path / "a.onnx")
    detector = load_detector(tmp_path / "a.onnx", keep=["0"])
    assert detector.stage.shapes == (SIZE,)
    assert_exports(detector, tmp_path)


@pytest.mark.parametrize("float_input", [False, True])
def test_an_fp16_file_is_read(tmp_path, float_input):
    graph = convert_float_to_float16(as_graph(Squares(yolov8)), keep_io_types=float_input)
    onnx.save(graph, tmp_path / "a.onnx")
    assert_finds(load_detector(tmp_path / "a.onnx"))


def test_a_quantised_graph_is_refused():
    with pytest.raises(ModelError, match="already quantised"):
        adapt_detector(qdq_graph(), "mine")


def test_external_weights_are_read_or_named(tmp_path):
    (folder := tmp_path / ("long" * 40)).mkdir()
    apart = {"save_as_external_data": True, "location": "best.onnx.data", "size_threshold": 64}
    onnx.save(as_graph(Squares(yolov8)), folder / "best.onnx", **apart)
    assert_finds(load_detector(folder / "best.onnx"))
    (folder / "best.onnx.data").unlink()
    with pytest.raises(ModelError, match=r"best\.onnx\.data, which is not there"):
        load_detector(folder / "best.onnx")


@pytest.mark.parametrize(
    ("finish", "batch", "max_batch"),
    [
        (lambda *parts: yolov8(*parts).reshape(4, 5, -1), 4, MAX_BATCH),
        (lambda *parts: yolov8(*parts).reshape(1, 5, -1), 1, MAX_BATCH),
        (lambda *parts: yolov8(*parts) * torch.ones(4, 1, 1), 4, 1),
    ],
)
def test_a_fixed_batch_is_freed_or_filled(finish, batch, max_batch):
    graph = as_graph(Squares(finish), batch)
    detector = adapt_detector(graph, "mine", shapes=((128, 128),), behind_finder=True)
    assert (detector.stage.max_batch, detector.stage.shapes) == (max_batch, (SIZE,))
    assert_finds(detector)
    frames = np.stack([scene(32 * number) for number in range(min(max_batch, 3))])
    cells = run_on(detector.open_engine().request(), frames)["scores"][:, 0].argmax(1)
    assert (cells - cells[0]).tolist() == list(range(len(frames)))


def test_only_a_dynamic_graph_takes_another_size():
    with pytest.raises(ModelError, match="fixed at 192x128"):
        adapt(Squares(yolov8), shapes=((256, 128),))
    graph = as_graph(Squares(yolov8), free=(0, 2, 3), size=(64, 64))
    for dim in (graph.graph.input[0].type.tensor_type.shape.dim[axis] for axis in (0, 2, 3)):
        dim.dim_value = -1  # as Paddle spells a free one
    assert_finds(adapt_detector(graph, "mine", shapes=(SIZE,)))


def test_sides_follow_a_stride_of_64(tmp_path):
    def start(planes):
        coarse = nn.functional.interpolate(nn.functional.avg_pool2d(planes, 64), scale_factor=64.0)
        return cat([planes, coarse], 1)[:, :3]

    graph = as_graph(Squares(yolov8, start=start), free=(2, 3), imgsz="[192, 192]")
    detector = adapt_detector(graph, "mine")
    assert detector.stage.shapes == ((128, 192), (192, 128), (192, 192))
    assert_exports(detector, tmp_path)


@pytest.mark.filterwarnings("ignore")  # PyTorch has deprecated TorchScript, but users have files
@pytest.mark.parametrize("kind", ["module", "torchscript", "torch.export"])
def test_pytorch_programs_export_once_trusted(tmp_path, kind):
    network, example = Squares(yolov8).eval(), torch.zeros(2, 3, *SIZE[::-1])
    if kind == "module":
        detector = adapt_detector(network, "mine", shapes=(SIZE,))
    else:
        if kind == "torchscript":
            torch.jit.trace(network, example).save(path := tmp_path / "model.pt")
        else:
            torch.export.save(torch.export.export(network, (example,)), path := tmp_path / "a.pt2")
        with pytest.raises(ModelError, match="--trust"):
            load_detector(path)
        detector = load_detector(path, shapes=(SIZE,), trust=True)
    assert_exports(detector, tmp_path)
