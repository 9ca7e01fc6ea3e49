"""Runs under Ultralytics' own Python: ultralytics_worker.py MODEL FRAME.npy

Answers each line on standard input with the milliseconds of one turn on the frame in that file.
"""

import json
import os
import sys
import time
from pathlib import Path

os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false"}
answers, sys.stdout = sys.stdout, sys.stderr

import numpy as np  # noqa: E402
from ultralytics import YOLO  # noqa: E402

model = YOLO(sys.argv[1], task="detect")


def timed(frame):
    start = time.perf_counter()
    model(frame, verbose=False)
    return (time.perf_counter() - start) * 1000


timed(np.load(sys.argv[2]))
peak_mb = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
print(peak_mb, file=answers, flush=True)
for _ in sys.stdin:
    frame = np.load(sys.argv[2])
    times = [timed(frame) for _ in range(20)]
    print(json.dumps(times[4:]), file=answers, flush=True)  # the first few settle
