import contextlib
import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgeear_runtime import BundleError, Pipeline
from edgeear_runtime.bundle import MANIFEST, SHIPPED_BUNDLE, Bundle
from edgeear_runtime.bundle.manifest import parse_manifest
from edgeear_runtime.bundle.migrations import FORMAT_VERSION

GOOD = (SHIPPED_BUNDLE / MANIFEST).read_bytes()
FIELDS = json.loads(GOOD)
PLACES = [(None, key) for key in FIELDS]
PLACES += [(index, key) for index, stage in enumerate(FIELDS["stages"]) for key in stage]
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
    stage, key = place
    (fields if stage is None else fields["stages"][stage])[key] = value
    with contextlib.suppress(BundleError):
        manifest = parse_manifest(json.dumps(fields).encode(), "")
        assert parse_manifest(manifest.to_json(), "").stages == manifest.stages
        assert all(min(shape) > 0 for each in manifest.stages for shape in each.input_shapes())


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
    (bundle / MANIFEST).write_text(json.dumps({"format_version": FORMAT_VERSION + 1}))
    with pytest.raises(BundleError, match=f"format version {FORMAT_VERSION + 1} is newer"):
        Bundle.read(bundle)


def test_a_bundle_runs_from_a_non_ascii_folder_and_writes_nothing(bundle, pipeline, frame):
    moved = shutil.move(bundle, bundle.with_name("模型"))
    before = sorted(moved.rglob("*"))
    with Pipeline.load(moved) as other:
        assert other(frame) == pipeline(frame)
    assert sorted(moved.rglob("*")) == before
