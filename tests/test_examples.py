"""The examples, and the Python in the README and the docs, run as they stand."""

import re
import shutil
import sys

import pytest

from edgeear_calibration.datasets import read_photos
from tests.support.tools import ROOT, succeed

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SNIPPETS = [
    pytest.param(code, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
]


@pytest.mark.parametrize("code", SNIPPETS)
def test_a_snippet_runs(code, photo, photos, video, bundle, request):
    shutil.copy(photo, bundle.with_name("photo.jpg"))
    shutil.copy(video, bundle.with_name("video.mp4"))
    shutil.copytree(photos, bundle.with_name("photos"))
    if "calibration" in code:  # the gate needs more people than the two of the demo photos
        for each in read_photos([request.getfixturevalue("ears") / "val.json"])[::4]:
            shutil.copy(each.path, bundle.with_name("photos"))
    shutil.copytree(ROOT / "docs", bundle.with_name("docs"))
    assert succeed(sys.executable, "-c", code, cwd=bundle.parent).strip()


def test_the_camera_loop_reports_each_ear_once(video):
    example = ROOT / "examples/camera.py"
    assert len(example.read_text().splitlines()) < 30
    assert succeed(sys.executable, example, video).startswith("ear 1: ")


def test_the_soak_script_runs():
    assert "300 frames" in succeed(sys.executable, ROOT / "benchmarks/soak.py", "--frames", "300")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
