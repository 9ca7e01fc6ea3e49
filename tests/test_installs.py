"""edgeear as users install it: outside the checkout, and with no extras."""

import json
import os
import shutil
import sys
import zipfile
from email.parser import BytesParser

import pytest
from packaging.requirements import Requirement

from tests.support.tools import ROOT, need, refused, run, succeed

# Fails on any use of the network or of PyTorch, then runs the command line.
WATCHED = """
import importlib.util, os, sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        os._exit(77)
sys.addaudithook(refuse)
print(importlib.util.find_spec("torch") is not None, file=sys.stderr)
from edgeear.cli import main
main()
"""

ON_THE_STAND_IN = """
import importlib.util, pathlib, sys, cv2, numpy, pytest
from edgeear_runtime import Pipeline
from tests.support import fake_tensorrt
assert sys.version_info[:2] == (3, 10)
assert (numpy.__version__[:4], cv2.__version__[0]) == ("1.24", "4")
assert not any(map(importlib.util.find_spec, ["openvino", "torch", "onnx"]))
bundle, photo, video, cache = sys.argv[1:]
for cuda in ("cuda-bindings", "pycuda"):
    state = fake_tensorrt.install(pytest.MonkeyPatch(), cache)
    with Pipeline.load(bundle, cuda=cuda) as pipeline:
        print(len(pipeline(photo)), len(list(pipeline.stream(video))))
    assert not state.gpu.leaks()
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    succeed(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def install(folder, *arguments, python=sys.executable):
    succeed(python, "-m", "venv", folder)
    succeed(folder / "bin/pip", "install", "--no-compile", *arguments)
    return folder / "bin"


@pytest.fixture
def newcomer(tmp_path):
    """The environment of someone with an empty home folder, who has opted out of nothing."""
    (home := tmp_path / "home").mkdir()
    yield {"HOME": str(home), "PATH": os.environ["PATH"]}
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_thin_install_finds_ears_without_pytorch(wheel, photo, tmp_path, newcomer, origin):
    scripts = install(tmp_path / "venv", wheel if origin == "wheel" else f"git+{ROOT.as_uri()}")
    here = {"cwd": tmp_path, "env": newcomer}
    assert (
        len(json.loads(succeed(scripts / "edgeear", "run", photo, "--json", **here))["ears"]) == 2
    )
    done = run(scripts / "python", "-c", WATCHED, "run", photo, **here)
    assert (done.returncode, done.stderr) == (0, "False\n")
    succeed(scripts / "edgeear", "verify", **here)
    for command in ("export", "bench", "models"):
        assert refused(run(scripts / "edgeear", command, **here), ".[export]")


def test_export_sends_nothing_and_leaves_nothing_at_home(tmp_path, newcomer):
    command = [
        sys.executable,
        "-c",
        WATCHED,
        "export",
        "--precision",
        "int8",
        "--classifier",
        "none",
    ]
    assert "Wrote bundle" in succeed(*command, cwd=tmp_path, env=newcomer)


def test_on_a_jetson_nothing_shadows_jetpack(wheel):
    with zipfile.ZipFile(wheel) as archive:
        metadata = archive.read(next(n for n in archive.namelist() if n.endswith("/METADATA")))
    jetson = {"platform_release": "5.15.148-tegra", "python_version": "3.10", "extra": "trt"}
    needs = map(Requirement, BytesParser().parsebytes(metadata).get_all("Requires-Dist"))
    names = {need.name for need in needs if not need.marker or need.marker.evaluate(jetson)}
    assert names == {"click", "pillow", "cuda-bindings"}


def test_the_runtime_works_on_jetpack_6s_python(wheel, exported, photo, video, tmp_path):
    python = shutil.which(os.environ.get("PYTHON310", "python3.10"))
    need(
        python and not run(python, "-V").returncode, "Python 3.10 (on PATH, or named by PYTHON310)"
    )
    jetpack = ["numpy==1.24.4", "opencv-python-headless==4.8.0.76", "click", "pillow==10.1.0"]
    scripts = install(tmp_path / "venv", *jetpack, "onnxruntime==1.20.1", "pytest", python=python)
    succeed(scripts / "pip", "install", "--no-deps", wheel)
    shutil.copytree(ROOT / "tests/support", tmp_path / "tests/support")
    bundle = shutil.copytree(exported("trt", "fp16"), tmp_path / "bundle")
    script = [scripts / "python", "-c", ON_THE_STAND_IN, bundle, photo, video, tmp_path / "cache"]
    assert succeed(*script, cwd=tmp_path) == "2 40\n2 40\n"
    assert refused(run(scripts / "edgeear", "run", photo), "needs OpenVINO", "--target trt")
