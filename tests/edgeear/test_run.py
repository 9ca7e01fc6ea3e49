"""`edgeear run`'s table, summary and options."""

import json
import re
import sys

import pytest
from tests.support.tools import EDGEEAR, refused, run, succeed


def labels_of(table):
    header, *rows = table.splitlines()
    return [row[header.index("label") : header.index("score")].strip() for row in rows]


def test_the_table_shows_people_with_and_without_ears(photo):
    assert labels_of(succeed(*EDGEEAR, "run", photo))[:2] == ["person", "ear"]
    labels = labels_of(succeed(*EDGEEAR, "run", photo, "--min-score", 1))
    assert (labels[0], labels[-1], "ear" in labels) == ("person", "no ear", False)


def test_a_run_ends_with_a_summary(video, photo, tmp_path):
    done = run(*EDGEEAR, "run", video, tmp_path / "gone.jpg", photo, "--json")
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert (done.returncode, lines[1]["time"], "time" in lines[-1]) == (1, 0.04, False)
    people, ears = (sum(bool(line[key]) for line in lines) for key in ("people", "ears"))
    summary = rf"Ran 41 frames of 2 sources in .*: {people} with people, {ears} with ears, 1 error"
    assert re.fullmatch(summary, done.stderr.splitlines()[-1])


def test_visits_are_one_row_each(video):
    done = run(*EDGEEAR, "run", video, "--visits")
    header, row = (line.split() for line in done.stdout.splitlines())
    assert (header[:3], row[:3]) == (["visit", "start", "end"], ["1", "0.00", "1.56"])
    assert done.stderr.endswith(", 1 visit\n")


@pytest.mark.parametrize(
    "options",
    ["--timeout inf", "--timeout 1e300", "--timeout nan", "--min-score nan", "--ray auto --save a"],
)
def test_an_impossible_option_is_a_usage_error(photo, options):
    done = run(*EDGEEAR, "run", photo, *options.split())
    assert (done.returncode, options.split()[0] in done.stderr) == (2, True)


def test_a_missing_device_is_named_with_those_present(photo):
    assert refused(run(*EDGEEAR, "run", photo, "--device", "ABACUS"), "ABACUS", "CPU")


def test_one_photo_imports_nothing_for_video(photo):
    imports = run(sys.executable, "-X", "importtime", *EDGEEAR[1:], "run", photo).stderr
    names = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "edgeear_runtime.sources.photos" in names
    assert not names & {"av", "edgeear_runtime.sources.live", "edgeear_runtime.saving"}
