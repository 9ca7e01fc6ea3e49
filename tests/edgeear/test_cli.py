import json
import shutil
import subprocess

import pytest
from tests.support.tools import EDGEEAR, refused, run, succeed

from edgeear_runtime.bundle import Bundle


def test_json_is_one_line_a_photo_and_a_bad_photo_stops_nothing(photo, pipeline, tmp_path):
    for name in ("a.jpg", "c.jpg"):
        shutil.copy(photo, tmp_path / name)
    (tmp_path / "b.jpg").touch()
    done = run(*EDGEEAR, "run", tmp_path, "--json")
    error, _summary = done.stderr.splitlines()
    assert (done.returncode, "b.jpg" in error, "empty" in error) == (1, True, True)
    ears = [ear.as_json() for ear in pipeline(photo)]
    people = [person.as_json() for person in pipeline.people(photo)]
    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"source": str(tmp_path / name), "frame": 0, "people": people, "ears": ears}
        for name in ("a.jpg", "c.jpg")
    ]
    assert list(ears[0]) == ["box", "score", "label", "gender", "gender_score", "person"]


def test_the_table_shows_names_as_text_and_scores_filter(photo, tmp_path):
    path = shutil.copy(photo, tmp_path / "[red]\x1b[2J.jpg")
    _, *rows = succeed(*EDGEEAR, "run", path).splitlines()
    assert {row.rpartition("/")[2] for row in rows} == {"[red]\\x1b[2J.jpg"}
    assert "no ear" in succeed(*EDGEEAR, "run", path, "--min-score", "1")


def test_a_closed_pipe_ends_the_run_quietly(video):
    command = [*EDGEEAR, "run", *[video] * 100, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run gone.jpg", ["gone.jpg", "no such file"]),
        ("run --engine gone a.jpg", ["gone", "no such bundle"]),
        ("run --engine empty a.jpg", ["empty", "not a bundle"]),
        ("export --detector gone.pt", ["gone.pt", "no such file"]),
        ("export --calibration empty", ["empty", "no photos"]),
        ("eval --data gone.json", ["gone.json", "no such file"]),
        ("train detector --arch edge-detector --data empty -o w", ["empty", "no photos"]),
    ],
)
def test_bad_input_gets_one_line(tmp_path, arguments, words):
    (tmp_path / "empty").mkdir()
    assert refused(run(*EDGEEAR, *arguments.split(), cwd=tmp_path), *words)
    assert list(tmp_path.iterdir()) == [tmp_path / "empty"]


def test_auto_says_why_and_how_little_demo_photos_prove(tmp_path):
    done = run(
        *EDGEEAR, "export", "--classifier", "none", "--size", "300x290", "-o", tmp_path / "b"
    )
    assert all(words in done.stderr for words in ("int8", " ms", "the fastest"))
    assert all(
        words in done.stdout for words in ("commercial use", "answers changed", "proves little")
    )
    assert Bundle.read(tmp_path / "b").manifest.stages[0].shapes == ((320, 320),)


def test_verify_fails_on_drift(exported, tmp_path):
    from edgeear_export.writer import write_bundle

    good = Bundle.read(exported("openvino", "fp32"))
    assert json.loads(succeed(*EDGEEAR, "verify", good.folder, "--json"))["passed"]
    rounded = {name: data for name, data in Bundle.read().files.items() if name != "answers.npz"}
    write_bundle(Bundle.of(good.manifest, {**good.files, **rounded}), tmp_path / "b")
    assert refused(run(*EDGEEAR, "verify", tmp_path / "b"), "drift")


def test_models_lists_what_ships():
    listed = json.loads(succeed(*EDGEEAR, "models", "--json"))
    assert sum(model["weights"] for model in listed) == 7
    assert all(model["parameters"] > 0 < model["gflops"] for model in listed)
