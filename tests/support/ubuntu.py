"""Look-alikes of Ubuntu 22.04's Python and of JetPack 6, for replaying the documented installs."""

import os
import re
import shutil
from pathlib import Path

from tests.support.tools import ROOT, need, run, succeed

PIP = "pip==22.0.2"
UBUNTU = ["packaging==21.3", "pyparsing==2.4.7"]
JETPACK = [*UBUNTU, "numpy==1.21.5", "opencv-python-headless==4.8.0.74", "pillow==9.0.1"]
_JETSON_KERNEL = "import platform; platform.release = lambda: '5.15.148-tegra'\n"


def python310():
    python = shutil.which(os.environ.get("PYTHON310", "python3.10"))
    need(
        python and not run(python, "-V").returncode, "Python 3.10 (on PATH, or named by PYTHON310)"
    )
    return Path(succeed(python, "-c", "import sys; print(sys.executable)").strip()).resolve()


def make_system(prefix, packages, jetson=False):
    """A Python 3.10 of its own with these system packages. Returns the folder of `python3`."""
    real = python310()
    library, site = real.parents[1] / "lib", prefix / "lib/python3.10/site-packages"
    site.mkdir(parents=True)
    (prefix / "bin").mkdir()
    shutil.copy(real, prefix / "bin/python3")
    for path in [*library.glob("*.so*"), *(library / "python3.10").iterdir()]:
        if path.name != "site-packages":
            (prefix / "lib" / path.relative_to(library)).symlink_to(path)
    succeed(real, "-m", "pip", "install", "--no-compile", "--no-deps", "--target", site, *packages)
    if jetson:
        (site / "jetson.pth").write_text(_JETSON_KERNEL)
    return prefix / "bin"


def documented(page, heading):
    """The lines of the first shell block under a heading of a docs page."""
    text = (ROOT / "docs" / page).read_text().partition(f" {heading}\n")[2]
    return re.search(r"```sh\n(.*?)```", text, re.DOTALL)[1].splitlines()


def replay(commands, system, folder):
    """Run them in a copy of the source, but for apt's. Returns the folder of .venv's programs."""
    source = folder / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests"))
    environment = os.environ | {"PATH": f"{system}:{os.environ['PATH']}"}
    for command in commands:
        if not command.startswith("sudo apt "):
            succeed("sh", "-c", command, cwd=source, env=environment)
        if " -m venv " in command:  # Ubuntu's venv brings this pip
            succeed(source / ".venv/bin/python", "-m", "pip", "install", PIP)
    return source / ".venv/bin"
