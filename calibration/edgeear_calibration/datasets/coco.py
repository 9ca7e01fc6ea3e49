"""COCO JSON, as COCO, Roboflow, CVAT and Label Studio write it."""

import json
import logging
import math
from collections import defaultdict
from pathlib import Path, PurePosixPath
from typing import Any

from edgeear_calibration.datasets.photo import GENDERS, LabelledEar, Photo
from edgeear_runtime.errors import DataError, first_line

log = logging.getLogger(__name__)

_NO_GENDER = ("none", "", "unknown")


def read_coco(path: Path) -> list[Photo]:
    try:
        return _parse_coco(json.loads(path.read_bytes()), path)
    except KeyError as error:
        raise DataError(f"{path}: not a valid COCO file: {error} is missing") from error
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise DataError(f"{path}: not a valid COCO file: {first_line(error)}") from error


def _parse_coco(coco: dict[str, Any], path: Path) -> list[Photo]:
    names = {category["id"]: str(category["name"]) for category in coco["categories"]}
    source = path.absolute().parent.name if path.name.startswith("_") else path.stem
    ears, ignored = defaultdict(list), defaultdict(list)
    genders = set()
    for annotation in coco["annotations"]:
        x, y, width, height = map(float, annotation["bbox"])
        if not math.isfinite(x + y + width + height) or min(width, height) < 0:
            raise ValueError(f"{annotation['bbox']} is not x, y, width and height")
        box = (x, y, x + width, y + height)
        if annotation.get("iscrowd") or not width * height:
            ignored[annotation["image_id"]].append(box)
        else:
            gender = str((annotation.get("attributes") or {}).get("gender")).strip().lower()
            genders.add(gender)
            label = names[annotation["category_id"]]
            ear = LabelledEar(box, label, gender if gender in GENDERS else None)
            ears[annotation["image_id"]].append(ear)
    if others := sorted(genders.difference(GENDERS, _NO_GENDER)):
        log.warning("%s: left out genders other than female and male: %s", path, others[:5])
    return [
        Photo(
            _find_photo(path, image["file_name"]),
            str(image.get("source", source)),
            tuple(ears[image["id"]]),
            tuple(ignored[image["id"]]),
            image.get("subject"),
            image.get("race"),
        )
        for image in coco["images"]
    ]


def _find_photo(coco: Path, file_name: str) -> Path:
    """Tools name a photo from the JSON's folder, from an images folder, or from their own disk."""
    name, here = PurePosixPath(file_name.replace("\\", "/")), coco.absolute().parent
    subset = coco.stem.partition("_")[2]  # "instances_train2017"
    folders = [here / "images", here.parent / "images" / subset, here.parent / "images"]
    places = [coco.parent / name, *(folder / name for folder in [*folders, here.parent / subset])]
    if name.is_absolute() or ":" in name.parts[0] or ".." in name.parts:
        places.append(here / "images" / name.name)
    return next((place for place in places if place.is_file()), places[0])
