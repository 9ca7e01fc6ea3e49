"""Compiled bundles against PyTorch on the labelled photos."""

import functools
import json
import os

import numpy as np
import pytest

from edgeear.catalog import PAIRS
from edgeear.models import load_classifier, load_detector
from edgeear_calibration.datasets import read_photos
from edgeear_export.scoring.evaluation import evaluate
from edgeear_export.source_model import compiled_pipeline, source_pipeline
from edgeear_runtime.bundle import Bundle
from tests.support.tools import EDGEEAR, succeed

SOURCES = ("london", "fairface", "coco")
GENDERED = ("london", "fairface")
MAX_DROP = 0.01


@pytest.fixture(scope="module")
def in_pytorch(ears):
    @functools.cache
    def once(pair):
        pipeline = source_pipeline(load_detector(pair[0]), load_classifier(pair[1]))
        scores = evaluate(pipeline, read_photos([ears / "val.json"]))
        return {name: vars(score) for name, score in scores.items()}

    return once


def assert_no_worse(scores, wanted):
    for source in SOURCES:
        assert scores[source]["ap50"] >= wanted[source]["ap50"] - MAX_DROP, source
    drops = [wanted[s]["gender_accuracy"] - scores[s]["gender_accuracy"] for s in GENDERED]
    assert np.average(drops, weights=[scores[s]["gender_photos"] for s in GENDERED]) <= MAX_DROP


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair[0])
@pytest.mark.parametrize(
    ("target", "precision"), [("openvino", "int8"), ("trt", "fp16"), ("trt", "int8")]
)
def test_a_bundle_is_as_accurate_as_pytorch(ears, exported, in_pytorch, pair, target, precision):
    with compiled_pipeline(Bundle.read(exported(target, precision, pair))) as pipeline:
        scores = evaluate(pipeline, read_photos([ears / "val.json"]))
    assert_no_worse({name: vars(score) for name, score in scores.items()}, in_pytorch(pair))
    for source, floor in zip(SOURCES, (0.98, 0.90, 0.70), strict=True):
        assert scores[source].ap50 >= floor
    assert scores["london/side views"].gender_accuracy >= 0.85


def test_the_shipped_bundle_holds_where_int8_sums_can_saturate(ears, in_pytorch):
    avx2 = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    report = succeed(*EDGEEAR, "eval", "--data", ears / "val.json", "--json", env=avx2)
    assert_no_worse(json.loads(report)["sources"], in_pytorch(PAIRS[0]))
    succeed(*EDGEEAR, "verify", env=avx2)
