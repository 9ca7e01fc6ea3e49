import re
import shutil
from dataclasses import replace

import pytest

from edgeear.catalog import PAIRS
from edgeear.models import load_classifier, load_detector
from edgeear_export import ExportOptions, export
from edgeear_export.gate.evidence import Evidence
from edgeear_export.source_model import source_pipeline
from edgeear_runtime import BundleError, Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines.openvino_engine import precisions
from edgeear_runtime.errors import EdgeEarError


def kernels(folder):
    """The precision in which each of the detector's convolutions really runs."""
    with Pipeline.load(folder, warm=False) as pipeline:
        request = pipeline.detector.engine._compile((1, 384, 640, 3)).request
        nodes = request.get_compiled_model().get_runtime_model().get_ordered_ops()
    layers = [node.rt_info for node in nodes if node.rt_info["layerType"] == "Convolution"]
    return {layer["runtimePrecision"].astype(str) for layer in layers}


@pytest.mark.parametrize(
    ("precision", "types"),
    [("fp32", {"f32"}), ("bf16", {"bf16"}), ("fp16", {"f16"}), ("int8", {"u8", "i8"})],
)
def test_the_precision_named_runs_or_is_refused(exported, precision, types):
    if precision in precisions():
        assert set() < kernels(exported("openvino", precision)) <= types
    else:
        with pytest.raises(EdgeEarError, match=f"cannot compute in {precision}"):
            exported("openvino", precision)


def test_recorded_ranges_give_the_very_engine_that_calibration_gave(photos, tmp_path):
    detector = load_detector()
    first = export(
        detector, None, tmp_path / "a", ExportOptions(precision="int8", calibration=[photos])
    )
    first.ranges["detector"].save(tmp_path / "nncf.npz")
    export(
        replace(detector, calibration=tmp_path),
        None,
        tmp_path / "b",
        ExportOptions(precision="int8"),
    )
    with Pipeline.load(tmp_path / "a") as calibrated, Pipeline.load(tmp_path / "b") as recorded:
        assert calibrated(photos / "0.png") == recorded(photos / "0.png") != []


def test_the_shipped_bundle_is_what_export_gives(exported, pipeline, frame):
    with Pipeline.load(exported("openvino", "int8"), warm=False) as fresh:
        assert fresh(frame) == pipeline(frame)


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair[0])
def test_calibration_sees_the_bytes_that_the_runtime_feeds(pair, photo):
    source = source_pipeline(load_detector(pair[0]), load_classifier(pair[1]))
    evidence = Evidence(source, ExportOptions(calibration=[photo], gate=False))
    frames, crops = map(evidence.calibration_inputs, ("detector", "classifier"))
    source(photo)
    assert (source.detector.engine.input(frames[0].shape) == frames[0]).all()
    assert (
        source.classifier.engine.input((len(crops), *crops[0].shape[1:])) == [c[0] for c in crops]
    ).all()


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
    assert all(words in page for words in ("as fast as", "Slowest layers", "Most sensitive layers"))
    assert str(tmp_path) not in (tmp_path / "b/manifest.json").read_text()
    assert Bundle.read(tmp_path / "b").files.keys() == {
        "detector.xml",
        "detector.bin",
        "answers.npz",
    }


def test_another_page_in_the_reports_place_is_not_overwritten(tmp_path):
    (tmp_path / "b.report.html").write_text("mine")
    with pytest.raises(BundleError, match="not a report"):
        export(load_detector(), None, tmp_path / "b")
