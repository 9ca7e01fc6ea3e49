import contextlib
import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgeear_runtime import BundleError, EngineError, Pipeline
from edgeear_runtime.bundle import MANIFEST, SHIPPED_BUNDLE, Bundle
from edgeear_runtime.engines import EngineOptions
from edgeear_runtime.engines import openvino as openvino_engine
from edgeear_runtime.bundle.manifest import parse_manifest
from edgeear_runtime.verify import verify

GOOD = (SHIPPED_BUNDLE / MANIFEST).read_bytes()
FIELDS = json.loads(GOOD)
PLACES = [(key,) for key in FIELDS]
PLACES += [(role, key) for role in ("detector", "classifier") for key in FIELDS[role]]
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=5,
)


def edit(bundle, **fields):
    (bundle / MANIFEST).write_text(json.dumps(FIELDS | fields))


def test_a_manifest_round_trips():
    assert parse_manifest(GOOD, "").to_json() == GOOD


@given(st.sampled_from(PLACES), json_values)
def test_a_damaged_field_is_refused_or_harmless(place, value):
    fields = json.loads(GOOD)
    (fields[place[0]] if len(place) > 1 else fields)[place[-1]] = value
    with contextlib.suppress(BundleError):
        manifest = parse_manifest(json.dumps(fields).encode(), "")
        assert parse_manifest(manifest.to_json(), "").specs == manifest.specs
        assert all(side > 0 for shape in manifest.detector.input_shapes() for side in shape)


@given(st.integers(0, len(GOOD) - 2))
def test_a_truncated_manifest_is_refused(length):
    with pytest.raises(BundleError, match=r"^name: "):
        parse_manifest(GOOD[:length], "name")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: content[:-1], "checksum"),
        (lambda content: bytes([content[0] ^ 1]) + content[1:], "checksum"),
        (lambda content: b"", "empty"),
    ],
)
def test_a_damaged_file_is_named(bundle, damage, cause):
    (bundle / "detector.bin").write_bytes(damage((bundle / "detector.bin").read_bytes()))
    with pytest.raises(BundleError, match=rf"detector\.bin: .*{cause}"):
        Pipeline.load(bundle)


@pytest.mark.parametrize("name", ["../outside", "/outside", "..", "a/b", "C:a", ""])
def test_a_manifest_cannot_point_outside_its_folder(bundle, name):
    edit(bundle, checksums={name: "0"})
    with pytest.raises(BundleError, match="not a file in the bundle's folder"):
        Bundle.read(bundle)


def test_a_newer_format_is_named(bundle):
    (bundle / MANIFEST).write_text('{"format_version": 2}')
    with pytest.raises(BundleError, match="format version 2 is newer"):
        Bundle.read(bundle)


def test_a_bundle_runs_from_a_non_ascii_folder_and_writes_nothing(bundle, pipeline, frame):
    moved = shutil.move(bundle, bundle.with_name("模型"))
    before = sorted(moved.rglob("*"))
    with Pipeline.load(moved) as other:
        assert other(frame) == pipeline(frame)
    assert sorted(moved.rglob("*")) == before


def test_compilations_are_reused_and_a_damaged_or_unwritable_cache_is_harmless(
    bundle, pipeline, frame, tmp_path, monkeypatch
):
    def ears():
        with Pipeline.load(bundle, warm=False) as loaded:
            return loaded(frame)

    monkeypatch.setenv("EDGEEAR_CACHE", str(cache := tmp_path / "cache"))
    assert ears() == pipeline(frame)
    with monkeypatch.context() as patch:
        patch.setattr(openvino_engine.OpenVinoEngine, "_model", None)
        assert ears() == pipeline(frame)
    for path in cache.iterdir():
        path.write_bytes(path.read_bytes()[:-99] + bytes(range(99)))
    assert ears() == pipeline(frame)
    monkeypatch.setenv("EDGEEAR_CACHE", str(bundle / MANIFEST / "cache"))
    assert ears() == pipeline(frame)


def test_a_precision_that_the_cpu_lacks_is_refused(monkeypatch):
    monkeypatch.setattr(openvino_engine, "precisions", lambda: ["fp32"])
    with pytest.raises(EngineError, match="cannot compute in int8"):
        Pipeline.load()


def test_the_shipped_bundle_verifies_at_every_shape():
    checks = verify(bundle := Bundle.read(), EngineOptions())
    assert {c.shape for c in checks} > set(bundle.manifest.detector.input_shapes())
    assert all(check.passed for check in checks)
