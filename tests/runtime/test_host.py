"""The runtime as a guest in another program: what it writes, sends and changes."""

import json
import os
import sys

import pytest
from tests.support.tools import ROOT, succeed

# Requests are counted in place of being made, and any other use of the network ends the process.
HOST = """
import json, os, pathlib, sys, threading, urllib.request

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        os._exit(77)

def count(*arguments, **options):
    sent.append(1)
    raise OSError

def files():
    return {str(p): p.stat().st_mtime_ns for p in pathlib.Path.home().rglob("*") if p.is_file()}

def names():
    return {n: dict(vars(m)) for n, m in list(sys.modules.items()) if n.startswith("openvino")}

sys.addaudithook(refuse)
sent, urllib.request.urlopen = [], count
first, photo, *bundles = sys.argv[1:]
if first == "host":
    import openvino, openvino_telemetry
    openvino_telemetry.Telemetry().sender.flush(10)
sent_by_host, files_of_host, names_of_host = len(sent), files(), names()
hooks = list(sys.meta_path)

from edgeear_runtime import Pipeline
for bundle in bundles:
    with Pipeline.load(bundle) as pipeline:
        pipeline(photo)

from openvino import *
import openvino_telemetry
openvino_telemetry.Telemetry().sender.flush(10)
assert callable(convert_model) and callable(Core)
assert "__getattr__" not in vars(sys.modules["openvino"])
assert None not in sys.modules.values() and sys.meta_path == hooks
now = names()
assert all(now[m][n] is v for m, own in names_of_host.items() for n, v in own.items())
written = [path for path, time in files().items() if files_of_host.get(path) != time]
print(json.dumps([sent_by_host, len(sent) - sent_by_host, written]))
"""


@pytest.mark.parametrize("first", ["edgeear", "host"])
def test_it_sends_nothing_changes_no_module_and_writes_only_its_cache(first, photo, tmp_path):
    """`first` imports OpenVINO first. The host has opted out of nothing."""
    stored = ROOT / "tests/stored/format1"
    bundles = [stored / "openvino", stored / "onnx"]
    before = sorted(stored.rglob("*"))
    environment = {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "PATH": os.environ["PATH"]}
    command = [sys.executable, "-c", HOST, first, photo, *bundles]
    by_host, by_us, written = json.loads(succeed(*command, env=environment, cwd=tmp_path))
    assert (by_host > 0, by_us) == (first == "host", 0)
    assert {os.path.dirname(path) for path in written} == {str(tmp_path / ".cache/edgeear")}
    assert sorted(stored.rglob("*")) == before
