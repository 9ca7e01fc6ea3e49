"""For a real GPU with TensorRT: pytest -m gpu"""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from tests.support.tools import EDGEEAR, succeed

from edgeear.catalog import PAIRS
from edgeear_calibration.demo import demo_frame
from edgeear_runtime import Pipeline
from edgeear_runtime.postprocess import overlap

pytestmark = pytest.mark.gpu


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair[0])
@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
def test_engines_build_and_verify(exported, tmp_path, pair, precision):
    folder = shutil.copytree(exported("trt", precision, pair), tmp_path / "bundle")
    succeed(*EDGEEAR, "build", folder, timeout=3600)
    assert json.loads(succeed(*EDGEEAR, "verify", folder, "--json"))["passed"]


@pytest.mark.parametrize("cuda", ["cuda-bindings", "pycuda"])
def test_threads_get_the_cpu_bundles_ears(exported, pipeline, frame, cuda):
    pytest.importorskip("pycuda" if cuda == "pycuda" else "cuda.bindings")
    frames = [frame, demo_frame(1280, 720, 11)] * 8
    with Pipeline.load(exported("trt", "fp16"), cuda=cuda) as gpu, ThreadPoolExecutor(4) as pool:
        for ears, image in zip(pool.map(gpu, frames), frames, strict=True):
            for wanted in pipeline(image):
                assert max(overlap(ear.box, wanted.box) for ear in ears) > 0.7


def test_bench_compares_with_pytorch_on_the_gpu(exported):
    report = json.loads(succeed(*EDGEEAR, "bench", "--engine", exported("trt", "fp16"), "--json"))
    assert [row["name"] for row in report["results"]] == ["pytorch", "pytorch-fp16", "engine"]
