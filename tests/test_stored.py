"""Bundles and weights as releases wrote them. They must open, and answer as they did, for ever."""

import json
import shutil

import numpy as np
import pytest

from edgeear.models import load_detector
from edgeear_export.source_model import source_pipeline
from edgeear_export.targets import compiled_pipeline
from edgeear_export.writer import write_bundle
from edgeear_runtime import Pipeline
from edgeear_runtime.bundle import Bundle, record
from edgeear_runtime.bundle.migrations import FORMAT_VERSION
from tests.support.tools import ROOT

STORED = ROOT / "tests/stored"
every_format = pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
every_target = pytest.mark.parametrize("target", ["openvino", "onnx", "trt"])


def red_square():
    """What the small networks in these bundles take for an ear."""
    image = np.full((192, 256, 3), 91, np.uint8)
    image[64:96, 64:96] = 0, 0, 255
    return image


def recorded(version):
    return json.loads((STORED / f"format{version}/answers.json").read_text())


def assert_same(found, wanted):
    assert len(found) == len(wanted) > 0
    for got, then in zip(found, wanted, strict=True):
        for field, value in then.items():
            assert got.as_json()[field] == pytest.approx(value, abs=0.2 if field == "box" else 0.01)


@every_format
@every_target
def test_a_bundle_answers_as_it_did_and_verifies(version, target):
    folder = STORED / f"format{version}" / target
    assert json.loads((folder / "manifest.json").read_text())["format_version"] == version
    bundle = Bundle.read(folder)
    pipeline = compiled_pipeline(bundle) if target == "trt" else Pipeline.load(folder)
    with pipeline:
        assert_same(pipeline(red_square()), recorded(version)[target])
        with pipeline.chain.borrow() as steps:
            checks = [c for step in steps for c in record.replay(bundle.file(record.FILE), *step)]
    assert {check.passed for check in checks} == {True}


@every_format
def test_a_tensorrt_bundle_builds_and_answers(version, stand_in, tmp_path):
    folder = shutil.copytree(STORED / f"format{version}/trt", tmp_path / "bundle")
    with Pipeline.load(folder) as pipeline:
        assert_same(pipeline(red_square()), recorded(version)["trt"])


@every_format
def test_an_export_may_replace_it(version, tmp_path):
    folder = shutil.copytree(STORED / f"format{version}/onnx", tmp_path / "bundle")
    write_bundle(Bundle.read(), folder)
    assert Bundle.read(folder).files == Bundle.read().files


def test_weights_of_format_1_answer_as_they_did(frame):
    detector = load_detector(STORED / "format1/detector.safetensors")
    ears = source_pipeline(detector)(frame)
    assert_same([ear for ear in ears if ear.score >= 0.58], recorded(1)["weights"])
