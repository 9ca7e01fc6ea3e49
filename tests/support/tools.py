"""Helpers that many tests use."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from edgeear_runtime.engines.tensorrt.builder import BuildOptions

ROOT = Path(__file__).parents[2]
EARS = ROOT.parent / "shared" / "ears"
AMPERE = BuildOptions(capability=(8, 6))
EDGEEAR = [sys.executable, "-m", "edgeear"]


def need(present, what):
    """Skip without it, except in CI, where nothing may go untested."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def run(*command, **options):
    options = {"capture_output": True, "text": True, "timeout": 900, **options}
    return subprocess.run([str(part) for part in command], **options)


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refused(done, *words):
    """Whether a command failed with one line that holds all of `words`."""
    lines = done.stderr.splitlines()
    assert done.returncode != 0, done.stdout
    assert len(lines) == 1, done.stderr
    return all(str(word) in lines[0] for word in words)
