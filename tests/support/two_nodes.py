"""Runs commands on a Ray cluster of two nodes, and kills one node while it reads a video.

Takes the commands as JSON and prints a report as JSON. It is for namespaces of its own, whose end
is what stops the cluster.
"""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

ADDRESS = "127.0.0.1:6379"


def start_node(name, *options):
    ray = Path(sys.executable).with_name("ray")
    shared = "--num-cpus=1 --node-ip-address=127.0.0.1 --object-store-memory=100000000"
    command = [ray, "start", "--disable-usage-stats", *shared.split(), *options]
    variables = os.environ | {"NODE": name}
    subprocess.run(command, env=variables, stdout=sys.stderr, cwd="/", check=True, timeout=300)


def processes_of(node):
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.name() == "raylet" and process.environ()["NODE"] == node:
                return [*process.children(recursive=True), process]
    return []


def kill_while_reading(node, run):
    """Returns the name of the video that it had open, or None if it never opened one."""
    deadline = time.monotonic() + 300
    while run.poll() is None and time.monotonic() < deadline:
        processes = processes_of(node)
        for process in processes:
            with suppress(psutil.Error):
                if videos := [f.path for f in process.open_files() if f.path.endswith(".mp4")]:
                    for victim in [process, *processes]:
                        with suppress(psutil.Error):
                            victim.kill()
                    return os.path.basename(videos[0])
        time.sleep(0.01)
    return None


def main(folder):
    assert [name for _, name in socket.if_nameindex() if psutil.net_if_stats()[name].isup] == ["lo"]
    os.environ |= {"RAY_TMPDIR": folder, "RAY_AUTH_TOKEN": secrets.token_hex()}
    # A dead node is noticed in a few seconds, not twenty.
    os.environ |= {"RAY_health_check_initial_delay_ms": "0", "RAY_health_check_period_ms": "500"}
    start_node("head", "--head", "--port=6379", "--include-dashboard=false")
    start_node("second", f"--address={ADDRESS}")
    report = {"runs": []}
    for command in json.loads(sys.argv[1]):
        with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
            run = subprocess.Popen([*command, "--ray", ADDRESS], stdout=out, stderr=errors)
            if not report["runs"]:
                report["killed_while_reading"] = kill_while_reading("second", run)
            run.wait(600)
            out.seek(0)
            errors.seek(0)
            report["runs"].append(
                {"status": run.returncode, "stdout": out.read(), "stderr": errors.read()}
            )
    print(json.dumps(report))


# Not pytest's folder, whose path is too long for Ray's sockets.
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
    main(temporary)
