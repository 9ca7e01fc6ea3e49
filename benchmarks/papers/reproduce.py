"""Trains, compiles and scores every network of the two papers, and prints the tables.

Each finished step is kept in OUTPUT. After an interruption, run the same command again.
"""

import argparse
import json
import logging
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import cv2
import measure
import published
import torch
from splits import make_splits
from tables import print_tables

from edgeear.training import loop
from edgeear.training.settings import Settings
from edgeear_calibration.datasets import read_photos
from edgeear_runtime.files import write_atomically

SHORT_MINUTES = 8
# The stages of the two headline runs. Each goes on from the last, and the first from the short run.
LONG = {
    "yolov5s-mg-cbam-f": [{"minutes": 18}, {"minutes": 16, "smoothing": 0.15, "seed": 1}],
    "mobilenetv2-vit": [{"minutes": 45, "rate": 1.5e-3, "degrade": 0.3, "person_loss": 0.5}],
}


class Run:
    """One training run, and the places of its files."""

    def __init__(self, root, arch, settings, stage=0):
        self.root, self.arch, self.settings, self.stage = root, arch, settings, stage
        self.name = f"{arch}-stage{stage}" if stage else arch
        self.kind = "detector" if arch in published.DETECTORS else "classifier"
        self.data = root / "data" / self.kind
        self.weights = root / "weights" / f"{self.name}.safetensors"
        self.bundle = root / "bundles" / self.name

    def unseen(self):
        """Photos of people that no network trained on. Only the headline runs are asked."""
        return read_photos([self.root / "data" / "unseen"]) if self.stage else []

    def measured(self, function):
        """What `function` finds for this run, worked out once."""
        file = self.root / "figures" / f"{self.name}.{function.__name__}.json"
        if not file.exists():
            write_atomically(file, json.dumps(function(self)).encode())
        return json.loads(file.read_text())


def train_and_score(runs):
    """On one core, with the budget in its processor time, so that load changes no result."""
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    for run in runs:
        logging.basicConfig(format=f"{run.name}: %(message)s", force=True)
        logging.getLogger("edgeear").setLevel(logging.INFO)
        resume = loop.checkpoint_of(run.weights).exists()
        if resume or not run.weights.exists():
            settings = Settings(validations=2, clock=time.process_time, **run.settings)
            loop.train(
                run.arch,
                [run.data / "train"],
                run.weights,
                settings,
                validation=[run.data / "val"],
                strangers=[run.data / "strangers"] if run.kind == "detector" else [],
                resume=resume,
            )
        run.measured(measure.accuracy)


def plan(root, arch, scale):
    """One network's runs, in order."""
    runs = []
    for stage, settings in enumerate([{"minutes": SHORT_MINUTES}, *LONG.get(arch, ())]):
        start = {"init": str(runs[-1].weights), "plain": True} if runs else {}
        runs.append(
            Run(root, arch, settings | start | {"minutes": settings["minutes"] * scale}, stage)
        )
    return runs


def main():
    names = [*published.DETECTORS, *published.CLASSIFIERS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earvn", type=Path, help="EarVN1.0's top folder")
    parser.add_argument("output", type=Path)
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="NAME")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="networks at a time")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies each training budget")
    options = parser.parse_args()
    make_splits(options.earvn, options.output / "data")
    plans = [plan(options.output, arch, options.scale) for arch in options.only]
    # For the workers. Left alone, glibc hands each large tensor back and faults the next one in.
    os.environ |= {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(8 << 30)}
    with ProcessPoolExecutor(options.jobs, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(train_and_score, sorted(plans, key=len, reverse=True)))
    runs = [run for runs in plans for run in runs]
    print_tables([(r, r.measured(measure.accuracy), r.measured(measure.latency)) for r in runs])


if __name__ == "__main__":
    main()
