"""The production engine and loader, on the stand-in."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from click.testing import CliRunner
from tests.support import fake_tensorrt
from tests.support.fake_cuda import MisuseError

from edgeear.cli import edgeear
from edgeear_calibration.demo import demo_frame
from edgeear_export.source_model import compiled_pipeline
from edgeear_runtime import EngineError, Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines.tensorrt import system
from edgeear_runtime.engines.tensorrt.cuda import open_cuda
from edgeear_runtime.engines.tensorrt.trt_engine import TensorRtEngine

both = pytest.mark.parametrize("cuda", ["cuda-bindings", "pycuda"])


@pytest.fixture
def trt(exported, tmp_path):
    return shutil.copytree(exported("trt", "fp32"), tmp_path / "bundle")


def load(folder, **options):
    return Pipeline.load(folder, warm=False, **options)


def numbers(ears):
    return np.array([[*ear.box, ear.score, ear.gender_score] for ear in ears])


@both
def test_it_answers_as_the_graphs_do_from_any_thread(stand_in, trt, frame, cuda):
    frames = [frame, demo_frame(1280, 720, 11), demo_frame(200, 200), frame[:, ::-1]] * 2
    with compiled_pipeline(Bundle.read(trt)) as reference:
        wanted = list(map(reference, frames))
    with load(trt, cuda=cuda) as pipeline, ThreadPoolExecutor(4) as pool:
        allocations = stand_in.gpu.allocations
        for got, ears in zip(pool.map(pipeline, frames), wanted, strict=True):
            assert numbers(got) == pytest.approx(numbers(ears), abs=1e-3)
        assert stand_in.gpu.allocations == allocations
    assert (stand_in.gpu.replays > 0) == (cuda == "cuda-bindings")


def test_a_failed_capture_falls_back_to_plain_launches(stand_in, trt, frame):
    stand_in.gpu.capture_fails = True
    with load(trt) as pipeline:
        assert len(pipeline(frame)) == 2
    assert stand_in.gpu.replays == 0


@both
def test_running_out_of_memory_is_named_and_leaks_nothing(stand_in, trt, cuda):
    stand_in.gpu.room = 10  # enough for the detector only
    with pytest.raises(EngineError, match=r"(?i)out.of.memory"):
        load(trt, cuda=cuda)


@both
def test_the_stand_in_catches_a_missed_synchronisation(stand_in, trt, monkeypatch, cuda):
    stream = open_cuda(cuda)
    stream.close()
    monkeypatch.setattr(type(stream), "synchronize", lambda self: None)
    with pytest.raises(EngineError, match="does not answer here"):
        load(trt, cuda=cuda)


@both
def test_the_stand_in_catches_wrong_sizes_leaks_and_a_missing_context(stand_in, cuda):
    stream = open_cuda(cuda)
    with stream.current():
        stream.upload(stream.allocate(4), stream.pinned(8))
        with pytest.raises(MisuseError, match="overrun"):
            stream.synchronize()
    with pytest.raises(MisuseError, match="no context"):
        stream.allocate(4)
    assert stand_in.gpu.leaks() == {"memory": 1, "pinned": 1, "streams": 1}
    stream.close()


def test_engines_are_built_once_with_a_timing_cache(stand_in, trt):
    result = CliRunner().invoke(edgeear, ["build", str(trt)], catch_exceptions=False)
    assert result.output.count("Built and verified") == 2
    load(trt, build=False).close()
    assert stand_in.builds == 2
    assert stand_in.caches == [b"", b"timings"]


@pytest.mark.parametrize("change", ["version", "gpu", "graph", "damage"])
def test_a_stale_engine_is_rebuilt_and_never_run(stand_in, trt, exported, monkeypatch, change):
    load(trt).close()
    if change == "version":
        monkeypatch.setattr(fake_tensorrt, "__version__", "11.4.0")
    elif change == "gpu":
        monkeypatch.setattr(system, "find_gpu", lambda: system.Gpu("Thor", (11, 0)))
    elif change == "graph":
        shutil.copytree(exported("trt", "fp16"), trt, dirs_exist_ok=True)
    for path in trt.glob("engines/*.engine") if change == "damage" else ():
        path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(EngineError, match=r"building is forbidden; run `edgeear build"):
        load(trt, build=False)
    load(trt).close()
    assert stand_in.builds == 4


def test_an_engine_that_drifts_is_neither_used_nor_stored(stand_in, trt):
    stand_in.error = 0.05
    with pytest.raises(EngineError, match="does not answer here"):
        load(trt)
    assert not list(trt.rglob("*.engine"))


def test_a_bundle_that_cannot_be_written_keeps_its_engines_in_the_cache(stand_in, trt, tmp_path):
    (trt / "engines").touch()  # permissions would not stop root
    load(trt).close()
    load(trt, build=False).close()
    assert len(list(tmp_path.glob("cache/*.engine"))) == 2


def test_a_plan_that_tensorrt_refuses_gives_its_reason(stand_in):
    with pytest.raises(EngineError, match="not compatible"):
        TensorRtEngine(fake_tensorrt, b'["8.6", [], 0]\n', [], "cuda-bindings")


def test_export_builds_the_engines_where_there_is_a_gpu(stand_in, tmp_path):
    arguments = ["export", "--target", "trt", "--size", "256x256", "-o", str(tmp_path / "new")]
    result = CliRunner().invoke(edgeear, arguments, catch_exceptions=False)
    assert "in fp16" in result.output
    assert len(list(tmp_path.glob("new/engines/*.engine"))) == 2
