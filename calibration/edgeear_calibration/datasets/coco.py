"""COCO JSON, as COCO, Roboflow, CVAT and Label Studio write it."""

import json
import logging
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from edgeear_calibration.datasets.marks import Classes, Mark
from edgeear_calibration.datasets.photo import GENDERS, Photo
from edgeear_runtime.errors import DataError, ImageError, first_line
from edgeear_runtime.images import upright_size

log = logging.getLogger(__name__)

_NO_GENDER = ("none", "", "unknown")
# The Face Research Lab London Set names each file after its view.
_SIDE_VIEW = re.compile(r"(left|right)_(profile|3quarter)")
_TEST_SPLIT = re.compile(r"(instances_)?test(ing|-dev)?\d*", re.IGNORECASE)
_SHARES = 1.1  # pixels: boxes that all end within this are in shares of the photo


def read_coco(path: Path) -> list[Photo]:
    try:
        return _parse_coco(json.loads(path.read_bytes()), path)
    except KeyError as error:
        raise DataError(f"{path}: not a valid COCO file: {error} is missing") from error
    except RecursionError as error:
        raise DataError(f"{path}: not a valid COCO file: it is nested too deeply") from error
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise DataError(f"{path}: not a valid COCO file: {first_line(error)}") from error


def _parse_coco(coco: dict[str, Any], path: Path) -> list[Photo]:
    images, names = _by_id(coco, "images"), _class_names(coco)
    marks = defaultdict(list)
    for annotation in coco["annotations"]:
        for field, known in (("image_id", images), ("category_id", names)):
            if _id(annotation[field]) not in known:
                stated = f"{field} is {annotation[field]!r}"
                raise ValueError(f"an annotation's {stated}, which is not listed")
        marks[_id(annotation["image_id"])].append(_read_mark(annotation, names))
    genders = {_gender(annotation) for annotation in coco["annotations"]}
    if others := sorted(genders.difference(GENDERS, _NO_GENDER)):
        log.warning("%s: left out genders other than female and male: %s", path, others[:5])
    classes = Classes(names.values(), path)
    ears = [mark for own in marks.values() for mark in own if mark.label in classes.ears]
    if ears and all(mark.ignored for mark in ears):
        raise DataError(f"{path}: every ear has iscrowd: 1 or an empty bbox, so none would count")
    if ears and all(max(mark.box) <= _SHARES for mark in ears):
        raise DataError(f"{path}: its boxes are from 0 to 1, but COCO's are in pixels")
    return [
        classes.label(_photo(image, path, marks[key]), marks[key]) for key, image in images.items()
    ]


def _class_names(coco: Mapping[str, Any]) -> dict[str, str]:
    """By id. Roboflow lists its project's name too, as the class above the others."""
    categories = _by_id(coco, "categories")
    above = {entry.get("supercategory") for entry in categories.values()}
    used = {_id(annotation["category_id"]) for annotation in coco["annotations"]}
    return {
        key: str(entry["name"])
        for key, entry in categories.items()
        if key in used or entry["name"] not in above or entry["name"] == entry.get("supercategory")
    }


def _id(value: Any) -> str:
    """Tools write one id as 7, 7.0 and "7"."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _by_id(coco: Mapping[str, Any], part: str) -> dict[str, Any]:
    entries = {_id(entry["id"]): entry for entry in coco[part]}
    if len(entries) < len(coco[part]):
        twice = Counter(_id(entry["id"]) for entry in coco[part]).most_common(1)[0][0]
        raise ValueError(f"several of its {part} have the id {twice}")
    return entries


def _photo(image: Mapping[str, Any], coco: Path, marks: Sequence[Mark]) -> Photo:
    path = _find_photo(coco, image["file_name"])
    with suppress(ImageError):  # whatever needs a damaged photo's pixels will name it
        _check_fit(path, image, coco, marks)
    split = coco.absolute().parent.name if coco.name.startswith("_") else coco.stem
    groups = ["side views" if _SIDE_VIEW.search(path.name) else None, image.get("race")]
    return Photo(
        path,
        str(image.get("source", split)),
        subject=image.get("subject"),
        groups=tuple(str(group) for group in groups if group),
        test_only=_TEST_SPLIT.fullmatch(split) is not None,
    )


def _check_fit(path: Path, image: Mapping[str, Any], coco: Path, marks: Sequence[Mark]) -> None:
    """Were these labels drawn on this photo, as it is now?"""
    width, height = upright_size(path)
    problem = f"{path}: is {width}x{height} upright, but {coco.name} has"
    stated = float(image.get("width") or width), float(image.get("height") or height)
    if stated != (width, height):
        raise DataError(f"{problem} its boxes for {stated[0]:g}x{stated[1]:g}")
    for x1, y1, x2, y2 in (mark.box for mark in marks if not mark.ignored):
        if x2 <= 0 or y2 <= 0 or x1 >= width or y1 >= height:
            raise DataError(f"{problem} a box outside it, at {x1:g}, {y1:g}")


def _read_mark(annotation: Mapping[str, Any], names: Mapping[str, str]) -> Mark:
    if len(annotation["bbox"]) != 4:
        raise ValueError(f"annotation {annotation.get('id')} has no bbox of four numbers")
    x, y, width, height = map(float, annotation["bbox"])
    if not math.isfinite(x + y + width + height) or min(width, height) < 0:
        raise ValueError(f"{annotation['bbox']} is not x, y, width and height")
    attributes = annotation.get("attributes") or {}
    # CVAT sets iscrowd on whatever was drawn as a mask, and gives each shape `occluded`.
    is_cvat_mask = isinstance(annotation.get("segmentation"), dict) and "occluded" in attributes
    is_crowd = annotation.get("iscrowd") not in (None, 0, "0") and not is_cvat_mask
    own, head = (annotation.get(key) for key in ("id", "head_id"))
    return Mark(
        (x, y, x + width, y + height),
        names[_id(annotation["category_id"])],
        is_crowd
        or bool(attributes.get("ignore") or annotation.get("ignore"))
        or not width * height,
        gender if (gender := _gender(annotation)) in GENDERS else None,
        None if own is None else _id(own),
        None if head is None else _id(head),
    )


def _gender(annotation: Mapping[str, Any]) -> str:
    return str((annotation.get("attributes") or {}).get("gender")).strip().lower()


def _find_photo(coco: Path, file_name: str) -> Path:
    """Tools name a photo from the JSON's folder, from an images folder, or from their own disk."""
    name, here = PurePosixPath(file_name.replace("\\", "/")), coco.absolute().parent
    subset = coco.stem.partition("_")[2]  # "instances_train2017"
    folders = [here / "images", here.parent / "images" / subset, here.parent / "images"]
    places = [coco.parent / name, *(folder / name for folder in [*folders, here.parent / subset])]
    if name.is_absolute() or ":" in str(name) or ".." in name.parts:
        places.append(here / "images" / name.name)
    if (place := next((place for place in places if place.is_file()), None)) is None:
        raise DataError(f"{coco}: lists {file_name}, which is not there")
    return place
