"""Small things to train on, and the commands that do it, run in this process."""

import json

import click
import cv2
import numpy as np
from click.testing import CliRunner

from edgeear.commands.label import label
from edgeear.commands.train import train, tune
from edgeear_calibration.demo import cameraman
from edgeear_runtime.images import as_frame

# In `face`.
HEAD, EAR = [28, 2, 104, 128], [46, 64, 20, 30]


def command(*words):
    """What the command prints. Its errors are raised."""
    group = click.Group(commands=[label, train, tune])
    options = {"catch_exceptions": False, "standalone_mode": False}
    return CliRunner().invoke(group, list(map(str, words)), **options).stdout


def face(number=0):
    """160x160, and a little different for each number."""
    picture = as_frame(cameraman())[60:220, 130:290]
    return cv2.add(picture, np.random.default_rng(number).integers(0, 9, picture.shape, np.uint8))


def write_coco(folder, count=12, men=6, boxed=None, heads=False, sources="ab"):
    """One person in each photo, of whom the first `boxed` show a left or a right ear in turn."""
    folder.mkdir(parents=True, exist_ok=True)
    images, marks = [], []
    for number in range(count):
        cv2.imwrite(str(folder / f"{number}.jpg"), face(number))
        about = {"source": sources[number % len(sources)], "subject": f"p{number}"}
        size = {"width": 160, "height": 160}
        images.append({"id": number, "file_name": f"{number}.jpg", **about, **size})
        gender = {"attributes": {"gender": "male" if number < men else "female"}}
        if boxed is None or number < boxed:
            side = 1 if heads else 1 + 2 * (number % 2)
            marks.append({"image_id": number, "category_id": side, "bbox": EAR, **gender})
        if heads:
            marks.append({"image_id": number, "category_id": 2, "bbox": HEAD})
    names = {1: "ear", 2: "head"} if heads else {1: "left ear", 3: "right ear"}
    categories = [{"id": key, "name": name} for key, name in names.items()]
    coco = {"images": images, "annotations": marks, "categories": categories}
    (folder / "data.json").write_text(json.dumps(coco))
    return folder / "data.json"
