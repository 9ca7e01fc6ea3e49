"""Rebuilds the default models: python scripts/train_open.py LABELS PHOTOS OUTPUT

LABELS holds the label files that docs/model-card.md lists. Their photos are cloned into PHOTOS
unless they are there. Run it again after an interruption, and it goes on where it stopped.
"""

import argparse
import logging
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import cv2
import open_data
import torch

from edgeear.training.loop import checkpoint_of, train
from edgeear.training.settings import Settings

TERMS = "Apache-2.0; trained on photos that allow commercial use, credited in the model card"
SCENES = {"fairface-heads": 5, "coco": 3, "london": 0.6, "fairface": 0.7, "nobody": 2.5}
CROPS = {"fairface-heads": 3, "faces": 6.5, "fairface": 0.8, "london": 0.7}
# The finder learns in three rounds and the detector in two. Between rounds, the latest finder's
# mistakes are marked as lookalikes, down to that score.
MINUTES = {"first": 11, "second finder": 38, "finder": 44, "detector": 38, "classifier": 50}
MINING_SCORES = {"mined-1": 0.15, "mined-2": 0.2}


def fit(options, name, arch, data, minutes, **settings):
    """Train, resume, or do nothing if that run has finished. Returns the weights' file."""
    output = options.output / f"{name}.safetensors"
    unfinished = checkpoint_of(output).exists()
    if unfinished or not output.exists():
        settings = Settings(MINUTES[minutes] * options.scale, terms=TERMS, **settings)
        train(arch, data, output, settings, resume=unfinished)
    return output


def labels(options, name, make):
    """The file of that name, which `make` fills unless it is there."""
    if not (file := options.output / f"{name}.json").exists():
        open_data.write(file, make())
    return file


def first_round(options, arch, boxed):
    settings = {"shares": SCENES, "rate": 4e-3, "pretrained": False, "validations": 2}
    return fit(options, f"first-{arch}", arch, [boxed], "first", **settings)


def later_round(options, name, arch, data, minutes, start, seed):
    settings = {"shares": SCENES | {"hands": 0.35}, "rate": 3e-3, "pretrained": False, "seed": seed}
    settings |= {"init": str(start), "plain": True, "validations": 4}
    return fit(options, name, arch, data, minutes, **settings)


def mine(options, name, boxed, finder, detector):
    score = MINING_SCORES[name]
    return labels(
        options, name, lambda: open_data.mine(open_data.read(boxed), finder, detector, score)
    )


def classifier(options, boxed, detector):
    known = {Path(image["file_name"]).name for image, _ in open_data.read(boxed)}
    faces = labels(options, "faces", lambda: open_data.label_faces(options.photos, detector, known))
    settings = {"shares": CROPS, "degrade": 0.5, "batch": 96}
    fit(options, "open-classifier", "open-classifier", [boxed, faces], "classifier", **settings)


def start_worker():
    """Two runs of one thread each get more done than one run of two."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(processName)s %(message)s")
    torch.set_num_threads(1)
    cv2.setNumThreads(1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("labels", "photos", "output"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies each run's time")
    options = parser.parse_args()
    boxed = labels(options, "boxed", lambda: open_data.boxed_photos(options.labels, options.photos))
    hands = labels(options, "hands", lambda: open_data.hands(options.photos))
    with ProcessPoolExecutor(2, get_context("spawn"), start_worker) as pool:

        def start(job, *arguments):
            return pool.submit(job, options, *arguments)

        firsts = [start(first_round, arch, boxed) for arch in ("open-finder", "open-detector")]
        finder, detector = (job.result() for job in firsts)
        jobs = [start(classifier, boxed, detector)]
        data = [start(mine, "mined-1", boxed, finder, detector).result(), hands]
        finder = start(
            later_round, "second-open-finder", "open-finder", data, "second finder", finder, 1
        ).result()
        data = [start(mine, "mined-2", boxed, finder, detector).result(), hands]
        jobs.append(start(later_round, "open-finder", "open-finder", data, "finder", finder, 2))
        jobs.append(
            start(later_round, "open-detector", "open-detector", data, "detector", detector, 1)
        )
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
