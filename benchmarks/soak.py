"""Runs many frames of changing sizes, and fails if memory grows. Linux only."""

import argparse
import os
import sys
from pathlib import Path

import numpy as np

from edgeear_calibration.demo import demo_frame
from edgeear_runtime import Pipeline
from edgeear_runtime.tracking import Tracker

LIMIT_MB = 10


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine")
    parser.add_argument("--frames", type=int, default=200_000)
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    scenes = [demo_frame(1300, 1300, ears) for ears in (0, 1, 1, 4, 9)]
    rng, tracker, found, start = np.random.default_rng(0), Tracker(), 0, 0.0
    warm_up = min(options.frames // 2, 2000)
    with Pipeline.load(options.engine, threads=options.threads) as pipeline:
        for number in range(-warm_up, options.frames):
            if number == 0:
                start, found = resident_mb(), 0
            height, width = np.geomspace(16, 1300, 400)[rng.integers(400, size=2)].astype(int)
            frame = scenes[number % len(scenes)][:height, :width]
            found += len(pipeline(frame, tracker if number % 2 else None))
        growth = resident_mb() - start
    print(f"{options.frames} frames, {found} ears: {start:.1f} MB when warm, then {growth:+.1f} MB")
    sys.exit(growth >= LIMIT_MB)


if __name__ == "__main__":
    main()
