import itertools
import sys

import pytest
from tests.support.tools import run

from edgeear_export import writer
from edgeear_export.writer import write_bundle
from edgeear_runtime import BundleError, Pipeline
from edgeear_runtime.bundle import Bundle

# Dies at the Nth thing that it does to the file system, or with a limit on the size of files.
WRITER = """
import os, pathlib, resource, signal, sys
import edgeear_runtime.bundle
sys.modules["edgeear_export"] = type(sys)("edgeear_export")  # its __init__ would import PyTorch
sys.modules["edgeear_export"].__path__ = [sys.argv[3]]
from edgeear_export.writer import Bundle, write_bundle
old = Bundle.read()
new = Bundle.of(old.manifest, {**old.files, "extra": b"new"})
left = int(sys.argv[2])
def die(event, arguments):
    global left
    if event == "open" or event.startswith(("os.", "ctypes.", "shutil.")):
        left -= 1
        if not left:
            os._exit(9)
if left:
    sys.addaudithook(die)
else:
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
write_bundle(new, pathlib.Path(sys.argv[1]))
"""


def write(folder, step):
    return run(
        sys.executable, "-c", WRITER, folder, step, writer.__file__.removesuffix("writer.py")
    )


def test_a_kill_at_any_step_leaves_a_whole_bundle(bundle):
    old, states = Bundle.read(bundle), set()
    for step in itertools.count(1):
        done = write(bundle, step)
        states.add("extra" in Bundle.read(bundle).files)
        if done.returncode != 9:
            break
        write_bundle(old, bundle)
    assert (done.returncode, states) == (0, {False, True})


def test_a_full_disk_leaves_the_old_bundle_and_no_litter(bundle, frame):
    assert "cannot be written" in write(bundle, 0).stderr
    assert list(bundle.parent.iterdir()) == [bundle]
    with Pipeline.load(bundle, warm=False) as pipeline:
        assert pipeline(frame)


@pytest.mark.parametrize("manifest", [None, '{"name": "a web app"}'])
def test_a_folder_that_is_no_bundle_is_left_alone(tmp_path, manifest):
    kept = tmp_path / ("manifest.json" if manifest else "notes.txt")
    kept.write_text(manifest or "mine")
    with pytest.raises(BundleError, match="left alone"):
        write_bundle(Bundle.read(), tmp_path)
    assert list(tmp_path.iterdir()) == [kept]


def test_a_users_file_in_a_bundle_is_not_deleted(bundle):
    (bundle / "notes.txt").touch()
    with pytest.raises(BundleError, match=r"notes\.txt"):
        write_bundle(Bundle.read(), bundle)


def test_replacing_works_without_an_atomic_exchange_and_through_a_link(bundle, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    (link := bundle.with_name("link")).symlink_to(bundle)
    write_bundle(Bundle.of(Bundle.read().manifest, {"only": b"1"}), link)
    assert Bundle.read(bundle).files == {"only": b"1"}
    assert sorted(bundle.parent.iterdir()) == [bundle, link]
