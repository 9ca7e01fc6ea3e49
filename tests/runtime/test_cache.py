"""The cache folder: its limit, and what a start is spared by it."""

import os
import time

import pytest
from tests.support.tools import ROOT

from edgeear_runtime import EngineError, Pipeline
from edgeear_runtime.bundle import Bundle, record
from edgeear_runtime.engines import EngineOptions, onnx_engine, openvino_engine
from edgeear_runtime.engines.cache import CacheEntry, cache_folder
from edgeear_runtime.engines.processor import Processor

STORED = ROOT / "tests/stored/format1"
each_target = pytest.mark.parametrize("target", ["openvino", "onnx"])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("EDGEEAR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def verifies(monkeypatch):
    """Loads a bundle, and tells whether that replayed its record."""
    replays, replay = [], record.replay
    monkeypatch.setattr(record, "replay", lambda *given: replays.append(1) or replay(*given))

    def load(bundle):
        replays.clear()
        Pipeline.load(bundle, warm=False).close()
        return bool(replays)

    return load


def entry(name):
    return CacheEntry(f"{name}-0123456789abcdef", ".blob")


def size(folder):
    return sum(path.stat().st_size for path in folder.iterdir())


def test_the_longest_unused_files_make_room(folder, monkeypatch):
    monkeypatch.setenv("EDGEEAR_CACHE_MB", "1")
    for age, name in enumerate("cba", 1):
        os.utime(entry(name).write(bytes(300_000)), (0, time.time() - age * 10))
    assert any(entry("a").read())
    entry("d").write(bytes(300_000))
    assert [name for name in "abcd" if any(entry(name).read())] == ["a", "c", "d"]
    assert entry("e").write(bytes(1_000_001)) is None
    assert size(folder) == 900_000


def test_only_our_own_files_are_deleted(folder, monkeypatch):
    monkeypatch.setenv("EDGEEAR_CACHE_MB", "1")
    ours = entry("a").write(bytes(900_000))
    abandoned, under_way = (folder / f".{ours.name}.{tag}.partial" for tag in ("0a", "0b"))
    others = [folder / name for name in ("photo.jpg", "model.engine", ".x.0a.partial")]
    for path in (abandoned, *others):
        path.write_bytes(bytes(2_000_000))
        os.utime(path, (0, 0))
    under_way.touch()
    newer = entry("b").write(bytes(900_000))
    assert set(folder.iterdir()) == {newer, under_way, *others}


def test_loading_keeps_to_the_limit(folder, monkeypatch, pipeline, frame):
    monkeypatch.setenv("EDGEEAR_CACHE_MB", "3")
    with Pipeline.load() as loaded:
        assert loaded(frame) == pipeline(frame)
    assert 0 < size(folder) <= 3_000_000


def test_a_limit_that_is_no_number_is_named(monkeypatch):
    monkeypatch.setenv("EDGEEAR_CACHE_MB", "1 GB")
    with pytest.raises(EngineError, match="EDGEEAR_CACHE_MB must be a whole number"):
        Pipeline.load(STORED / "openvino")


def test_with_no_home_nothing_is_written(monkeypatch, tmp_path):
    monkeypatch.delenv("EDGEEAR_CACHE")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setattr(os.path, "expanduser", lambda path: path)
    monkeypatch.chdir(tmp_path)
    assert entry("a").write(b"content") is None
    assert not cache_folder().exists()


def test_compilations_are_reused_and_a_damaged_or_unwritable_cache_is_harmless(
    folder, frame, monkeypatch
):
    def scores():
        with Pipeline.load(STORED / "openvino", warm=False) as loaded:
            return loaded.findings(frame)

    wanted = scores()
    with monkeypatch.context() as patch:
        patch.setattr(openvino_engine.OpenVinoEngine, "_model", None)
        assert scores() == wanted
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes()[:-99] + bytes(range(99)))
    assert scores() == wanted
    monkeypatch.setenv("EDGEEAR_CACHE", str(path / "under a file"))
    assert scores() == wanted


@each_target
def test_a_bundle_is_verified_once_for_each_cpu_and_library(target, verifies, monkeypatch):
    module = {"openvino": openvino_engine, "onnx": onnx_engine}[target]
    assert [verifies(STORED / target) for _ in range(2)] == [True, False]
    monkeypatch.setattr(module, "processor", lambda: Processor("another", ()))
    assert [verifies(STORED / target) for _ in range(2)] == [True, False]
    library = module.ov if target == "openvino" else module.onnxruntime
    monkeypatch.setattr(library, "__version__", "3000.1")
    assert [verifies(STORED / target) for _ in range(2)] == [True, False]


def test_a_verified_bundle_runs_nothing_as_it_loads(monkeypatch):
    assert all(check.passed for check in Bundle.read(STORED / "openvino").verify(EngineOptions()))
    monkeypatch.setattr(openvino_engine.OpenVinoRequest, "run", None)
    Pipeline.load(STORED / "openvino", warm=False).close()


@each_target
def test_a_bundle_that_drifts_never_loads(target, monkeypatch):
    def off_by_a_third(request, pixels, run=record.run_on):
        return {name: output + 1 / 3 for name, output in run(request, pixels).items()}

    monkeypatch.setattr(record, "run_on", off_by_a_third)
    assert not any(check.passed for check in Bundle.read(STORED / target).verify(EngineOptions()))
    for _ in range(2):
        with pytest.raises(EngineError, match="does not answer here as it did"):
            Pipeline.load(STORED / target, warm=False)
