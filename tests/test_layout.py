"""Rules about the source itself."""

import inspect
from collections import Counter

import pytest

import edgeear_export
import edgeear_runtime
from edgeear import models
from edgeear_export import adapters
from tests.support.tools import ROOT

PACKAGES = (
    "edgeear/edgeear export/edgeear_export calibration/edgeear_calibration runtime/edgeear_runtime"
)
DOCUMENTED = [
    *(getattr(m, name) for m in (edgeear_runtime, edgeear_export, adapters) for name in m.__all__),
    *(
        f
        for name, f in inspect.getmembers(edgeear_runtime.Pipeline, inspect.isroutine)
        if name[0] != "_"
    ),
    models.load_finder,
    models.load_detector,
    models.load_classifier,
]


def test_no_two_modules_share_a_name():
    files = [file for package in PACKAGES.split() for file in (ROOT / package).rglob("*.py")]
    names = Counter(
        file.parent.name if file.stem.startswith("__init") else file.stem for file in files
    )
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("thing", DOCUMENTED, ids=lambda thing: thing.__name__)
def test_a_public_name_says_what_its_arguments_are(thing):
    assert thing.__doc__
    if inspect.isroutine(thing):
        arguments = inspect.signature(thing).parameters.keys() - {"self"}
        assert [name for name in arguments if f"{name}:" not in thing.__doc__] == []
