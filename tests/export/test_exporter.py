import copy
import itertools
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
from onnx import compose
from tests.support.tools import ROOT

from edgeear.catalog import PAIRS
from edgeear.models import load_classifier, load_detector
from edgeear_export import ExportOptions, export
from edgeear_export.gate.evidence import Evidence
from edgeear_export.graph import conversion
from edgeear_export.report import speed
from edgeear_export.source_model import source_pipeline
from edgeear_export.targets import load_target
from edgeear_runtime import BundleError, Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines.openvino_engine import precisions
from edgeear_runtime.errors import EdgeEarError

pytestmark = pytest.mark.usefixtures("remembered_conversions")


def kernels(folder):
    """The precisions in which the bundle's convolutions really run."""
    with Pipeline.load(folder, warm=False) as pipeline:
        compiled = [engine.compiled(s.input_shapes()[0]) for s, engine in pipeline.chain.engines]
    nodes = [node for model in compiled for node in model.get_runtime_model().get_ordered_ops()]
    layers = [node.rt_info for node in nodes if node.rt_info["layerType"] == "Convolution"]
    return {layer["runtimePrecision"].astype(str) for layer in layers}


@pytest.mark.parametrize(
    ("precision", "types"),
    [("fp32", {"f32"}), ("bf16", {"bf16"}), ("int8", {"u8", "i8"})],
)
def test_the_precision_named_runs_or_is_refused(exported, precision, types):
    if precision in precisions():
        assert set() < kernels(exported("openvino", precision)) <= types
    else:
        with pytest.raises(EdgeEarError, match=f"cannot compute in {precision}"):
            exported("openvino", precision)


def scrambled(to_onnx):
    """As another exporter might give the graph: other names for tensors, and another order."""

    def convert(model):
        graph = compose.add_prefix(
            to_onnx(model), "other/", rename_inputs=False, rename_outputs=False
        )
        known = {value.name for value in (*graph.graph.input, *graph.graph.initializer)} | {""}
        waiting = list(graph.graph.node)[::-1]
        del graph.graph.node[:]
        while waiting:
            waiting.remove(node := next(n for n in waiting if known.issuperset(n.input)))
            graph.graph.node.append(node)
            known.update(node.output)
        return graph

    return convert


@pytest.mark.parametrize("target", ["openvino", "onnx"])
def test_recorded_ranges_give_the_same_engine_whatever_the_exporters_names(
    photos, tmp_path, monkeypatch, target
):
    detector = load_detector()
    first = export(
        detector, None, tmp_path / "a", ExportOptions(target, "int8", [photos], "minmax")
    )
    for name, ranges in first.ranges.items():
        ranges.save(tmp_path / name / f"{load_target(target).RANGES}.npz")
    finder = replace(detector.before, calibration=tmp_path / "finder")
    again = replace(detector, before=finder, calibration=tmp_path / "detector")
    monkeypatch.setattr(conversion, "convert", scrambled(conversion.convert))
    export(again, None, tmp_path / "b", ExportOptions(target, "int8"))
    with Pipeline.load(tmp_path / "a") as calibrated, Pipeline.load(tmp_path / "b") as recorded:
        assert calibrated(photos / "0.png") == recorded(photos / "0.png") != []


def test_the_shipped_bundle_is_what_export_gives(exported, pipeline, frame):
    with Pipeline.load(exported("openvino", "int8"), warm=False) as fresh:
        assert fresh(frame) == pipeline(frame)


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair[0])
def test_calibration_sees_the_bytes_that_the_runtime_feeds(pair, photo):
    source = source_pipeline(load_detector(pair[0]), load_classifier(pair[1]))
    evidence = Evidence(source, ExportOptions(calibration=[photo], gate=False))
    source(photo)
    with source.chain.borrow() as steps:
        fed = [(stage, copy.deepcopy(request._inputs)) for stage, request in steps]
    for stage, tensors in fed:
        last = evidence.calibration_inputs(stage)[-1][0]
        assert any(np.array_equal(last, sample) for batch in tensors.values() for sample in batch)


def test_a_finder_goes_before_any_detector(tmp_path, frame):
    detector = load_detector("edge-detector", finder="open-finder")
    done = export(detector, None, tmp_path / "b", ExportOptions(precision="fp32"))
    assert [stage.model for stage in done.bundle.manifest.stages] == [
        "open-finder",
        "edge-detector",
    ]
    wall = np.full((2160, 3840, 3), 200, np.uint8)
    wall[1000:1300, 2000:2256] = frame[::2, ::2]
    with Pipeline.load(tmp_path / "b", warm=False) as pipeline:
        assert pipeline.people(wall)[0].ears


def test_no_speed_is_claimed_on_a_busy_machine(monkeypatch):
    monkeypatch.setattr(speed, "time_in_turns", lambda *_: [[4.0, 4.1], [1.0, 1.1]])
    monkeypatch.setattr(speed, "_others_seconds", lambda: 0)
    assert speed.time_if_quiet([]) == [4.05, 1.05]
    monkeypatch.setattr(speed, "_others_seconds", itertools.count().__next__)
    assert speed.time_if_quiet([]) is None
    monkeypatch.setattr(speed, "time_in_turns", lambda *_: [[4.0, 17.0], [1.0, 1.1]])
    monkeypatch.setattr(speed, "_others_seconds", lambda: 0)
    assert speed.time_if_quiet([]) is None


def test_the_report_stands_alone_escapes_names_and_stays_outside(photos, tmp_path):
    folder = tmp_path / "photos"
    folder.mkdir()
    for path in photos.iterdir():
        shutil.copy(path, folder / f"<img src=x>{path.name}")
    done = export(
        load_detector(), None, tmp_path / "b", ExportOptions("openvino", "int8", [folder])
    )
    page = done.report.read_text()
    assert done.report == tmp_path / "b.report.html"
    assert "&lt;img src=x&gt;" in page
    assert set(re.findall(r'(?:src|href)="(\w+)', page)) == {"data"}
    assert all(words in page for words in ("answers", "Slowest layers", "Most sensitive layers"))
    for content in [*done.bundle.files.values(), (tmp_path / "b/manifest.json").read_bytes()]:
        assert bytes(tmp_path) not in content
        assert bytes(ROOT) not in content
    assert Bundle.read(tmp_path / "b").files.keys() == {
        "finder.xml",
        "finder.bin",
        "detector.xml",
        "detector.bin",
        "answers.npz",
    }


def test_another_page_in_the_reports_place_is_not_overwritten(tmp_path):
    (tmp_path / "b.report.html").write_text("mine")
    with pytest.raises(BundleError, match="not a report"):
        export(load_detector(), None, tmp_path / "b")
