"""From a night camera's unlabelled photos to a bundle: python benchmarks/night_site.py VAL.json

Half of the `london` and `coco` photos become the site's footage. The other half is scored.
"""

import argparse
import subprocess
import sys
import tempfile
import time
import zlib
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from edgeear_calibration.datasets import read_photos
from edgeear_export.scoring.evaluation import evaluate
from edgeear_runtime import Pipeline

SOURCES = ("london", "coco")
BRIGHTNESS, NOISE = 0.3, 8.0  # a factor, and a deviation in grey levels


def at_night(photo):
    grey = cv2.cvtColor(photo.read(), cv2.COLOR_BGR2GRAY) * BRIGHTNESS
    grey += np.random.default_rng(zlib.crc32(photo.path.name.encode())).normal(0, NOISE, grey.shape)
    return cv2.cvtColor(grey.round().clip(0, 255).astype(np.uint8), cv2.COLOR_GRAY2BGR)


def halves(photos):
    """No person is in both."""
    people = sorted({(photo.source, photo.subject or photo.path.name) for photo in photos})
    first = set(people[::2])
    site = [photo for photo in photos if (photo.source, photo.subject or photo.path.name) in first]
    return site, [photo for photo in photos if photo not in site]


def edgeear(*arguments, folder):
    start = time.monotonic()
    subprocess.run([sys.executable, "-m", "edgeear", *arguments], cwd=folder, check=True)
    print(f"edgeear {arguments[0]}: {time.monotonic() - start:.0f} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("val")
    parser.add_argument("--keep", type=Path, help="work in this new folder, and leave it there")
    options = parser.parse_args()
    site, held = halves([photo for photo in read_photos([options.val]) if photo.source in SOURCES])
    held += [
        replace(photo, source=f"{photo.source} at night", decode=partial(at_night, photo))
        for photo in held
    ]
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        (folder / "footage").mkdir(parents=True)
        for number, photo in enumerate(site):
            cv2.imwrite(str(folder / f"footage/{number}.jpg"), at_night(photo))
        edgeear("label", "footage", "-o", "site", folder=folder)
        edgeear("tune", "site", "-o", "tuned", folder=folder)
        tuned = [f"--{kind}=tuned/{kind}.safetensors" for kind in ("finder", "detector")]
        edgeear("export", *tuned, "--calibration", "site", "-o", "bundle", folder=folder)
        for name, bundle in (("shipped", None), ("tuned", folder / "bundle")):
            with Pipeline.load(bundle) as pipeline:
                scores = evaluate(pipeline, held)
            print(name, {key: round(own.ap50, 3) for key, own in scores.items() if "/" not in key})


if __name__ == "__main__":
    main()
