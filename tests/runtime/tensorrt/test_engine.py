"""The production engine and loader, on the stand-in."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from tests.support import fake_tensorrt, fake_tensorrt_rtx
from tests.support.fake_cuda import MisuseError
from tests.support.tools import ROOT

from edgeear.cli import edgeear
from edgeear_calibration.demo import demo_frame
from edgeear_export.targets import compiled_pipeline
from edgeear_runtime import EngineError, Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines.tensorrt import system
from edgeear_runtime.engines.tensorrt.builder import profiles_for
from edgeear_runtime.engines.tensorrt.cuda import open_cuda
from edgeear_runtime.engines.tensorrt.trt_engine import TensorRtEngine

both = pytest.mark.parametrize("cuda", ["cuda-bindings", "pycuda"])
STAGES = 3
SMALL = ROOT / "tests/stored/format1/trt"


@pytest.fixture
def trt(exported, tmp_path):
    return shutil.copytree(exported("trt", "fp32"), tmp_path / "bundle")


def load(folder, **options):
    return Pipeline.load(folder, warm=False, **options)


def numbers(ears):
    return np.array([[*ear.box, ear.score, ear.gender_score or 0] for ear in ears])


@both
def test_it_answers_as_the_graphs_do_from_any_thread(stand_in, trt, frame, cuda):
    frames = [frame, demo_frame(1280, 720, 11), demo_frame(200, 200), frame[:, ::-1]] * 2
    with compiled_pipeline(Bundle.read(trt)) as reference:
        wanted = list(map(reference, frames))
    with load(trt, cuda=cuda) as pipeline, ThreadPoolExecutor(4) as pool:
        for got, ears in zip(pool.map(pipeline, frames), wanted, strict=True):
            assert numbers(got) == pytest.approx(numbers(ears), abs=1e-3)
        allocations = stand_in.gpu.allocations
        list(map(pipeline, frames))
        assert stand_in.gpu.allocations == allocations
    assert any(wanted)
    assert (stand_in.gpu.replays > 0) == (cuda == "cuda-bindings")


def test_a_frame_takes_one_launch_and_one_wait_a_stage_however_many_people(stand_in, trt, frame):
    gpu, counts = stand_in.gpu, []
    with load(trt, min_gender_score=0) as pipeline, compiled_pipeline(Bundle.read(trt)) as cpu:
        x1, y1, x2, y2 = map(int, pipeline.people(frame)[0].box)
        margin = (x2 - x1) // 3
        head = frame[max(y1 - margin, 0) : y2 + margin, max(x1 - margin, 0) : x2 + margin]
        for across, down in ((1, 1), (3, 1), (5, 3), (10, 6)):
            crowd = np.tile(cv2.resize(head, (160, 160)), (down, across, 1))
            before = gpu.replays, gpu.waits
            ears = pipeline(crowd)
            assert (gpu.replays - before[0], gpu.waits - before[1]) == (STAGES, STAGES)
            assert len(ears) == len(cpu(crowd))
            counts.append(len(ears))
    assert max(counts) > 32


def test_a_failed_capture_is_reported_and_falls_back_to_plain_launches(
    stand_in, trt, frame, caplog
):
    stand_in.gpu.capture_fails = True
    with load(trt) as pipeline:
        assert pipeline(frame)
    assert stand_in.gpu.replays == 0
    assert "will run slower: CUDA: cuStreamEndCapture failed" in caplog.text


def test_on_rtx_a_turing_runs_captured_and_compiles_once(stand_in, trt, frame, monkeypatch, caplog):
    fake_tensorrt_rtx.install(monkeypatch)
    with load(trt) as pipeline:
        wanted = pipeline(frame)
    compilations, replays = stand_in.compilations, stand_in.gpu.replays
    with Pipeline.load(trt, build=False) as pipeline:
        assert pipeline(frame) == wanted
    assert stand_in.compilations == compilations > 0
    assert stand_in.gpu.replays > replays
    assert "slower" not in caplog.text


def test_a_new_driver_verifies_a_stored_engine_again(stand_in, monkeypatch):
    def runs_while_loading():
        before = stand_in.gpu.waits
        load(SMALL).close()
        return stand_in.gpu.waits - before - 2  # each stage waits once as it sets its memory up

    load(SMALL).close()
    assert runs_while_loading() == 0
    monkeypatch.setattr(system, "find_gpu", lambda: system.Gpu("Orin", (8, 7), (12, 9)))
    assert runs_while_loading() > 0
    assert stand_in.builds == 2


def test_engines_built_for_format_1_keep_their_names():
    """Or a device that may not build would lose them in an upgrade."""
    bundle = Bundle.read(SMALL)
    classifier = bundle.network(bundle.manifest.stages[1])
    assert [shape[0] for shape in profiles_for(classifier)] == [8, 2, 1]


@both
def test_running_out_of_memory_is_named_and_leaks_nothing(stand_in, trt, cuda):
    stand_in.gpu.room = 10  # enough for the first stage only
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
    assert result.output.count("Built and verified") == STAGES
    load(trt, build=False).close()
    assert stand_in.builds == STAGES
    assert stand_in.caches == [b"", b"timings", b"timings"]


@pytest.mark.parametrize("change", ["version", "gpu", "graph", "damage"])
def test_a_stale_engine_is_rebuilt_and_never_run(stand_in, trt, exported, monkeypatch, change):
    CliRunner().invoke(edgeear, ["build", str(trt)], catch_exceptions=False)
    if change == "version":
        monkeypatch.setattr(fake_tensorrt, "__version__", "11.4.0")
    elif change == "gpu":
        monkeypatch.setattr(system, "find_gpu", lambda: system.Gpu("Thor", (11, 0), (13, 0)))
    elif change == "graph":
        shutil.copytree(exported("trt", "fp16"), trt, dirs_exist_ok=True)
    for path in trt.glob("engines/*.engine") if change == "damage" else ():
        path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(EngineError, match=r"building is forbidden; run `edgeear build"):
        load(trt, build=False)
    load(trt).close()
    assert stand_in.builds == 2 * STAGES


def test_an_engine_that_drifts_is_neither_used_nor_stored(stand_in, trt, tmp_path):
    stand_in.error = 0.05
    with pytest.raises(EngineError, match="does not answer here"):
        load(trt)
    assert not list(tmp_path.rglob("*.engine"))


def test_a_bundle_that_cannot_be_written_keeps_its_engines_in_the_cache(stand_in, trt, tmp_path):
    (trt / "engines").touch()  # permissions would not stop root
    CliRunner().invoke(edgeear, ["build", str(trt)], catch_exceptions=False)
    load(trt, build=False).close()
    assert len(list(tmp_path.glob("cache/*.engine"))) == STAGES


def test_a_plan_that_tensorrt_refuses_gives_its_reason(stand_in):
    with pytest.raises(EngineError, match="not compatible"):
        TensorRtEngine(fake_tensorrt, b'["8.6", [], 0]\n', [], "cuda-bindings")


def test_export_builds_the_engines_where_there_is_a_gpu(stand_in, tmp_path):
    arguments = ["export", "--target", "trt", "--classifier", "none", "-o", str(tmp_path / "new")]
    result = CliRunner().invoke(edgeear, arguments, catch_exceptions=False)
    assert "in fp16" in result.output
    assert "Checked by ONNX Runtime on this CPU" in result.output
    assert len(list(tmp_path.glob("new/engines/*.engine"))) == 2
