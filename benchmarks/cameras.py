"""How many live 1080p cameras this Linux machine holds, beside decoding alone and Ultralytics.

The RTSP server runs on the same cores. docs/cameras.md has the method.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil
from camera_server import Cameras

FPS, MEGABITS, CLIP_SECONDS = 15, 4, 10
MAX_DROPPED = 0.05  # for a number of cameras to count as held
SETTLE_SECONDS, MAX_START_SECONDS = 5, 45
WORKER = Path(__file__).with_name("cameras_worker.py")


def make_clip(people, path):
    """Two videos of a person side by side, with a sensor's noise, encoded as a camera would."""
    half = f"fps={FPS},scale=-2:1080,crop=960:1080"
    graph = f"[0:v]{half}[a];[1:v]{half}[b];[a][b]hstack,noise=alls=6:allf=t,format=yuv420p"
    inputs = [word for video in people for word in ("-stream_loop", "-1", "-i", video)]
    encoding = (
        f"-t {CLIP_SECONDS} -an -c:v libx264 -preset veryfast -profile:v high -bf 0 -g {2 * FPS} "
        f"-b:v {MEGABITS}M -maxrate {MEGABITS}M -bufsize {MEGABITS}M -colorspace bt709"
    )
    command = ["ffmpeg", "-v", "error", "-nostdin", *inputs, "-filter_complex", graph]
    subprocess.run([*command, *encoding.split(), path], check=True)


def lines_of(path, start=0, end=None):
    whole = path.read_bytes()[:end]
    lines = whole[whole.rfind(b"\n", 0, start) + 1 :].split(b"\n")[:-1]
    return [json.loads(line) for line in lines if line.startswith(b"{")]


def measure(command, clip, count, seconds, log):
    """Once every camera has given a frame and the start has settled."""
    with (
        Cameras(clip, count) as cameras,
        log.open("wb") as output,
        psutil.Popen([*command, *cameras.urls], stdout=output, stderr=subprocess.DEVNULL) as client,
    ):
        try:
            for _ in range(2 * MAX_START_SECONDS):
                if len({line["source"] for line in lines_of(log)}) == count:
                    break
                if client.poll() is not None:
                    raise SystemExit(f"{command} failed; run it by itself to see why")
                time.sleep(0.5)
            time.sleep(SETTLE_SECONDS)
            processes = client, psutil.Process(cameras.process.pid)
            for process in processes:
                process.cpu_percent()
            started, start = time.monotonic(), log.stat().st_size
            time.sleep(seconds)
            seconds, end = time.monotonic() - started, log.stat().st_size
            cores, server_cores = (process.cpu_percent() / 100 for process in processes)
            status = Path(f"/proc/{client.pid}/status").read_text()
        finally:
            client.kill()
    lines = lines_of(log, start, end)
    frames = Counter(line["source"] for line in lines)
    slowest = min(frames.values()) if len(frames) == count else 0
    return {
        "frames/s": len(lines) / seconds,
        "dropped": max(1 - len(lines) / (seconds * FPS * count), 0),
        "slowest": slowest / seconds,
        "cores": cores,
        "server": server_cores,
        "peak MB": int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6,
        "people": sum(len(line.get("people", ())) for line in lines) / max(len(lines), 1),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", nargs=2, help="two videos that each show one person throughout")
    parser.add_argument("--cameras", type=int, nargs="+", default=[1, 4, 8, 16, 32])
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--ultralytics", nargs=2, metavar=("PYTHON", "MODEL"))
    parser.add_argument("--only", nargs="+", help="the contenders to run; by default all")
    parser.add_argument("--clip", type=Path, help="keep the encoded clip here, for the next run")
    options = parser.parse_args()
    contenders = {
        "edgeear": [sys.executable, "-m", "edgeear", "run", "--json"],
        "decoding": [sys.executable, WORKER, "decoding"],
    }
    if options.ultralytics:
        contenders["Ultralytics"] = [options.ultralytics[0], WORKER, options.ultralytics[1]]
    held = dict.fromkeys(options.only or contenders, 0)
    with tempfile.TemporaryDirectory() as scratch:
        clip, log = options.clip or Path(scratch, "camera.mkv"), Path(scratch, "frames.jsonl")
        if not clip.exists():
            make_clip(options.people, clip)
        print(f"{clip.stat().st_size * 8 / CLIP_SECONDS / 1e6:.2f} Mbit/s")
        for count in options.cameras:
            for name in held:
                figures = measure(contenders[name], clip, count, options.seconds, log)
                row = "  ".join(f"{title} {value:7.3f}" for title, value in figures.items())
                print(f"{count:3} cameras  {name:12} {row}", flush=True)
                if figures["dropped"] < MAX_DROPPED:
                    held[name] = max(held[name], count)
    print("Held:", ", ".join(f"{name} {count}" for name, count in held.items()))


if __name__ == "__main__":
    main()
