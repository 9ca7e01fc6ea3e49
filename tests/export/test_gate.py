"""Faults planted between the source model and the bundle, which the gate must catch."""

import copy
from dataclasses import replace

import cv2
import numpy as np
import onnx
import pytest
import torch
from onnx import helper, numpy_helper

from edgeear.models import load_classifier, load_detector
from edgeear_calibration import sampling
from edgeear_calibration.datasets import read_photos
from edgeear_export import ExportOptions, compiler, export
from edgeear_export.graph.conversion import to_onnx
from edgeear_export.targets import onnx as onnx_target
from edgeear_runtime.errors import DataError, ExportError


@pytest.fixture
def attempt(photos, tmp_path):
    def run(target, precision, detector=None, classifier=None, data=photos, **options):
        options = ExportOptions(target, precision, [data], **options)
        try:
            return export(detector or load_detector(), classifier, tmp_path / "out", options)
        except (ExportError, DataError):
            assert not list(tmp_path.glob("*out*"))
            raise

    return run


@pytest.fixture
def plant(monkeypatch):
    """Change each graph as it is compiled, after its parity check."""
    compile_graph = onnx_target.compile_graph

    def planted(change):
        def broken(job):
            change(graph := copy.deepcopy(job.graph))
            return compile_graph(replace(job, graph=graph))

        monkeypatch.setattr(onnx_target, "compile_graph", broken)

    return planted


def after(graph, output, *steps):
    """Pass one of the graph's outputs through (op, constants) steps."""
    maker = next(node for node in graph.graph.node if output in node.output)
    maker.output[0] = f"{output}0"
    for number, (op, *values) in enumerate(steps):
        names = [f"{output}{number}-{index}" for index in range(len(values))]
        graph.graph.initializer.extend(map(numpy_helper.from_array, map(np.asarray, values), names))
        result = output if number == len(steps) - 1 else f"{output}{number + 1}"
        graph.graph.node.append(helper.make_node(op, [f"{output}{number}", *names], [result]))


def test_swapped_colours(attempt, plant):
    def swap(graph):
        stem = next(node for node in graph.graph.node if node.op_type == "Conv")
        weights = next(t for t in graph.graph.initializer if t.name == stem.input[1])
        weights.CopyFrom(
            numpy_helper.from_array(numpy_helper.to_array(weights)[:, ::-1], weights.name)
        )

    plant(swap)
    with pytest.raises(ExportError, match=r"ears lost|scores shifted"):
        attempt("onnx", "fp32")


def test_shifted_scores_with_the_same_ranking(attempt, plant):
    plant(lambda graph: after(graph, "scores", ("Mul", np.float32(0.93))))
    with pytest.raises(ExportError, match="scores shifted by -"):
        attempt("onnx", "fp32")


def test_a_quantised_decode_head(attempt, plant):
    def quantise(graph):  # one scale for boxes and scores, as when they share a tensor
        limits = np.float32(640 / 255), np.uint8(0)
        for output in ("boxes", "scores"):
            after(graph, output, ("QuantizeLinear", *limits), ("DequantizeLinear", *limits))

    plant(quantise)
    with pytest.raises(ExportError, match="ears lost"):
        attempt("onnx", "fp32")


def test_blank_calibration_photos(attempt, photos, tmp_path):
    (folder := tmp_path / "half-blank").mkdir()
    for photo in read_photos([photos]):
        (folder / photo.path.name).write_bytes(photo.path.read_bytes())
    for photo in sampling.split(read_photos([folder]))[0]:
        cv2.imwrite(str(photo.path), np.full((200, 200, 3), 114, np.uint8))
    with pytest.raises(ExportError, match="answers change"):
        attempt("onnx", "int8", data=folder)


def test_photos_with_too_few_ears_are_an_error_and_no_pass(attempt, tmp_path):
    (folder := tmp_path / "blank").mkdir()
    for number in range(8):
        cv2.imwrite(str(folder / f"{number}.png"), np.zeros((64, 64, 3), np.uint8))
    with pytest.raises(DataError, match="blank: too few ears"):
        attempt("onnx", "int8", data=folder)


def stretched(factors):
    """The shipped detector with the same answers, but one layer's channels times `factors`."""
    detector = load_detector()
    block = detector.network.stage_16[1]
    with torch.no_grad():
        block.first.bn.weight *= factors
        block.first.bn.bias *= factors
        block.second.conv.weight /= factors.view(1, -1, 1, 1)
    return detector


def test_fp16_overflow_is_avoided_and_would_be_caught(attempt, monkeypatch):
    detector = stretched(torch.full([64], 1e5))
    with monkeypatch.context() as patch:
        patch.setattr(compiler, "overflowing_nodes", lambda *_: ())
        with pytest.raises(ExportError, match="in fp16"):
            attempt("trt", "fp16", detector)
    assert attempt("trt", "fp16", detector).agreement.score_noise < 0.005


@pytest.mark.parametrize("target", ["openvino", "onnx"])
def test_a_sensitive_layer_is_found_and_kept_in_float(attempt, target):
    exported = attempt(target, "int8", stretched(torch.tensor([1e3] * 4 + [1.0] * 60)))
    assert "/stage_16/stage_16.1/second/conv/Conv" in exported.ranges["detector"].keep_float


def test_flipped_genders(attempt, plant):
    def flip(graph):
        if len(graph.graph.output) == 1:
            after(graph, "scores", ("Neg",), ("Add", np.float32(1)))

    plant(flip)
    with pytest.raises(ExportError, match="genders flipped"):
        attempt("onnx", "fp32", classifier=load_classifier())


def test_no_gate_writes_the_bundle_and_records_the_failure(attempt, plant):
    plant(lambda graph: after(graph, "scores", ("Mul", np.float32(0.8))))
    assert attempt("onnx", "fp32", gate=False).bundle.manifest.gate["passed"] is False


def test_parity_catches_a_branch_that_tracing_froze():
    class Branching(torch.nn.Module):
        def forward(self, pixels):
            scores = pixels.float().mean((1, 2))[:, :2].softmax(1)
            return scores if pixels.max() > 100 else 1 - scores

    model = replace(load_classifier(), network=Branching())
    inputs = [np.full((1, 96, 64, 3), (level, 0, 0), np.uint8) for level in (200, 50)]
    assert isinstance(to_onnx(model, inputs[:1]), onnx.ModelProto)
    with pytest.raises(ExportError, match="off the source's"):
        to_onnx(model, inputs)
