"""Whole processes: time to the first result, peak memory, and rates over a folder and a video.

python benchmarks/processes.py [ULTRALYTICS_PYTHON OPENVINO_MODEL]
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import cv2
import numpy as np

from edgeear_calibration.demo import demo_frame, portrait
from edgeear_runtime import Pipeline
from edgeear_runtime.images import as_frame

FRAMES, RUNS = 600, 3
QUIET = {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false"}
FROM_PYTHON = {
    "edgeear": "from edgeear_runtime import Pipeline; run = Pipeline.load()",
    "Ultralytics": "from ultralytics import YOLO; run = YOLO(sys.argv[2], task='detect')",
}
PEAK_KB = "open('/proc/self/status').read().split('VmHWM:')[1].split()[0]"
REPORT = f"run(sys.argv[1]); print('DONE', {PEAK_KB})"


@contextmanager
def cores(count):
    """Processes started inside get only that many cores."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def results_of(command, mark):
    """The lines of output that hold `mark`, each with its seconds from the process's start."""
    environment, start = os.environ | QUIET | {"PYTHONUNBUFFERED": "1"}, time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True) as process:
        return [(time.perf_counter() - start, line) for line in process.stdout if mark in line]


def write_inputs(scratch):
    """A photo's texture behind one moving ear, so that the files take a real effort to decode."""
    tiles = np.tile(as_frame(portrait())[360:], (3, 3, 1))[:720, :1280].copy()
    tiles[:480, :480] = demo_frame(1280, 720)[:480, :480]
    (folder := scratch / "photos").mkdir()
    video = scratch / "video.mp4"
    writer = cv2.VideoWriter(str(video), cv2.VideoWriter.fourcc(*"mp4v"), 30, (1280, 720))
    for number in range(FRAMES):
        writer.write(frame := np.roll(tiles, number, 1))
        cv2.imwrite(str(folder / f"{number:04}.jpg"), frame)
    writer.release()
    return folder, video


def rate(work):
    start = time.perf_counter()
    work()
    return FRAMES / (time.perf_counter() - start)


def time_commands(scratch, ultralytics):
    folder, video = write_inputs(scratch)
    photo, figures = folder / "0000.jpg", {}
    pythons = {"edgeear": [sys.executable, ""]} | (
        {"Ultralytics": ultralytics} if ultralytics else {}
    )

    def note(name, value):
        figures.setdefault(name, []).append(value)

    def command_line(name, source):
        if name == "edgeear":
            return results_of(
                [Path(sys.executable).with_name(name), "run", source, "--json"], "ears"
            )
        python, model = pythons[name]
        arguments = ["detect", "predict", f"model={model}", f"source={source}", "save=False"]
        return results_of([Path(python).with_name("yolo"), *arguments], "ms\n")

    for _ in range(RUNS):
        for name, (python, model) in pythons.items():
            code = f"import sys; {FROM_PYTHON[name]}; {REPORT}"
            ((seconds, line),) = results_of([python, "-c", code, photo, model], "DONE")
            note(f"{name}, Python: seconds to the first result", seconds)
            note(f"{name}, Python: peak MB", int(line.split()[1]) / 1024)
            note(f"{name}, command: seconds to the first result", command_line(name, photo)[0][0])

    frame = as_frame(photo)
    with Pipeline.load() as pipeline:
        for turn in range(3):
            capture = cv2.VideoCapture(str(video))
            note(
                "inference alone, frames/s", rate(lambda: [pipeline(frame) for _ in range(FRAMES)])
            )
            paths = map(str, folder.iterdir())
            note(
                "folder, cv2.imread alone, frames/s",
                rate(lambda p=paths: [cv2.imread(f).size for f in p]),
            )
            note(
                "video, decoding alone, frames/s",
                rate(lambda c=capture: [c.read()[0] for _ in range(FRAMES)]),
            )
            for name in pythons if turn == 0 else ["edgeear"]:
                for title, source in (("folder", folder), ("video", video)):
                    lines = command_line(name, source)
                    note(
                        f"{title}, {name} command, frames/s",
                        (len(lines) - 1) / (lines[-1][0] - lines[0][0]),
                    )
    return {name: median(values) for name, values in figures.items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for title, figure in time_commands(Path(scratch), sys.argv[1:]).items():
            print(f"{title}: {figure:.3f}")
