"""COCO JSON, as COCO, Roboflow, CVAT and Label Studio write it."""

import json
import logging
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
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
_TEST_SPLIT = re.compile(r"(instances_)?test\d*", re.IGNORECASE)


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
    names = {key: str(entry["name"]) for key, entry in _by_id(coco, "categories").items()}
    images, classes = _by_id(coco, "images"), Classes(names.values())
    marks = defaultdict(list)
    for annotation in coco["annotations"]:
        for field, known in (("image_id", images), ("category_id", names)):
            if _id(annotation[field]) not in known:
                raise ValueError(
                    f"an annotation's {field} is {annotation[field]!r}, which is not listed"
                )
        marks[_id(annotation["image_id"])].append(_read_mark(annotation, names))
    genders = {_gender(annotation) for annotation in coco["annotations"]}
    if others := sorted(genders.difference(GENDERS, _NO_GENDER)):
        log.warning("%s: left out genders other than female and male: %s", path, others[:5])
    ears = [mark for own in marks.values() for mark in own if mark.label in classes.ears]
    if ears and all(mark.ignored for mark in ears):
        raise DataError(f"{path}: every ear has iscrowd: 1 or an empty bbox, so none would count")
    return [classes.label(_photo(image, path), marks[key]) for key, image in images.items()]


def _id(value: Any) -> str:
    """Tools write one id as 7, 7.0 and "7"."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _by_id(coco: Mapping[str, Any], part: str) -> dict[str, Any]:
    entries = {_id(entry["id"]): entry for entry in coco[part]}
    if len(entries) < len(coco[part]):
        twice = Counter(_id(entry["id"]) for entry in coco[part]).most_common(1)[0][0]
        raise ValueError(f"several of its {part} have the id {twice}")
    return entries


def _photo(image: Mapping[str, Any], coco: Path) -> Photo:
    path = _find_photo(coco, image["file_name"])
    if image.get("width") and image.get("height"):
        stated = int(image["width"]), int(image["height"])
        with suppress(ImageError):  # whatever needs its pixels will say so
            if (size := upright_size(path)) != stated:
                raise DataError(
                    f"{path}: is {size[0]}x{size[1]} upright, but {coco.name} has its boxes for "
                    f"{stated[0]}x{stated[1]}"
                )
    split = coco.absolute().parent.name if coco.name.startswith("_") else coco.stem
    groups = ["side views" if _SIDE_VIEW.search(path.name) else None, image.get("race")]
    return Photo(
        path,
        str(image.get("source", split)),
        subject=image.get("subject"),
        groups=tuple(str(group) for group in groups if group),
        test_only=_TEST_SPLIT.fullmatch(split) is not None,
    )


def _read_mark(annotation: Mapping[str, Any], names: Mapping[str, str]) -> Mark:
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
        is_crowd or bool(attributes.get("ignore")) or not width * height,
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
    if name.is_absolute() or ":" in name.parts[0] or ".." in name.parts:
        places.append(here / "images" / name.name)
    return next((place for place in places if place.is_file()), places[0])
