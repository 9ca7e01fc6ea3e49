import json
import shutil

import pytest
from tests.support.tools import EDGEEAR, succeed

from edgeear.training import loop
from edgeear_runtime.errors import DataError


def test_folders_of_people_become_a_bundle_that_names_them(people, tmp_path):
    weights, bundle = tmp_path / "people.safetensors", tmp_path / "bundle"
    options = ["--arch", "edge-detector", "--steps", "1", "--batch", "2"]
    succeed(*EDGEEAR, "train", "detector", "--data", people, *options, "-o", weights)
    models = ["--detector", weights, "--classifier", "none"]
    succeed(*EDGEEAR, "export", *models, "--precision", "fp32", "-o", bundle)
    detector = json.loads((bundle / "manifest.json").read_text("utf-8"))["detector"]
    names = sorted(folder.name for folder in people.iterdir())
    assert (detector["labels"], len(detector["shapes"]), detector["centred"]) == (names, 1, True)

    photo = next((people / "Zoë").iterdir())
    line = succeed(*EDGEEAR, "run", "--engine", bundle, photo, "--json", "--min-score", "0.0001")
    assert json.loads(line)["ears"][0]["label"] in names

    data = shutil.copytree(people, tmp_path / "data")
    shutil.copytree(people / "Zoë", data / "stranger")
    report = succeed(*EDGEEAR, "eval", "--engine", bundle, "--data", data, "--json")
    naming = json.loads(report)["sources"]["data"]["naming"]
    assert naming["known"] == 3 * naming["strangers"] == 18


def test_one_person_is_too_few(people, tmp_path):
    with pytest.raises(DataError, match="each of at least two"):
        loop.train("edge-detector", [people / "Zoë"], tmp_path / "w", loop.Settings(steps=1))


def test_nested_folders_are_not_guessed_at(people, tmp_path):
    for name in ("ann", "bob"):
        shutil.copytree(people, tmp_path / "data" / name)
    with pytest.raises(DataError, match="cannot tell which folders are people"):
        loop.train("edge-detector", [tmp_path / "data"], tmp_path / "w", loop.Settings(steps=1))
