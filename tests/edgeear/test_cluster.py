"""`edgeear run --ray`. Ray probes other hosts as it starts, so it runs where there are none."""

import json
import shutil
import sys
from importlib.util import find_spec

import pytest
from tests.support.tools import EDGEEAR, ROOT, need, refused, run, succeed

# New network and process namespaces: only loopback is there, and no process of Ray's outlives it.
ALONE = "unshare --user --map-root-user --net --pid --fork --kill-child --mount-proc".split()
ALONE += ["sh", "-c", 'ip link set lo up && "$@"', "sh"]


@pytest.fixture(autouse=True)
def namespaces():
    need(find_spec("ray"), "Ray")
    need(shutil.which("unshare") and run(*ALONE, "true").returncode == 0, "network namespaces")


def test_with_a_node_killed_two_nodes_print_what_one_machine_does(tmp_path, photos, video):
    shutil.copytree(photos, tmp_path / "archive")
    for number in range(6):
        shutil.copy(video, tmp_path / f"archive/clip{number}.mp4")
    (tmp_path / "archive/clip2b.mp4").write_text("not a video")
    commands = [["archive", "missing.jpg", "--json"], ["archive", "--visits", "--json"]]
    commands = [[*EDGEEAR, "run", *arguments, "--threads", "1"] for arguments in commands]
    script = ROOT / "tests/support/two_nodes.py"
    report = json.loads(succeed(*ALONE, sys.executable, script, json.dumps(commands), cwd=tmp_path))

    assert report["killed_while_reading"].startswith("clip")
    for command, spread in zip(commands, report["runs"], strict=True):
        alone = run(*command, cwd=tmp_path)
        assert (spread["status"], spread["stdout"]) == (1, alone.stdout), spread["stderr"]
        assert errors(spread["stderr"]) == errors(alone.stderr) != []
    assert [len(spread["stdout"].splitlines()) for spread in report["runs"]] == [24 + 6 * 40, 6]


def errors(text):
    return [line for line in text.splitlines() if line.startswith("Error")]


@pytest.mark.parametrize(
    ("address", "source", "cause"),
    [
        ("127.0.0.1:6379", None, "Connection refused"),
        ("ray://127.0.0.1:10001", None, "HOST:PORT"),
        ("127.0.0.1:6379", "rtsp://127.0.0.1/live", "takes files"),
    ],
)
def test_what_a_cluster_cannot_do_is_refused_at_once(photo, address, source, cause):
    assert refused(run(*ALONE, *EDGEEAR, "run", source or photo, "--ray", address), cause)
