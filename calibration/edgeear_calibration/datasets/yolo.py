"""YOLO folders: a text file of boxes for each photo, and a data.yaml or a list of class names."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from edgeear_calibration.datasets.photo import LabelledEar, Photo
from edgeear_runtime.errors import DataError, first_line
from edgeear_runtime.images import find_files, upright_size

# Ultralytics and Roboflow, then Label Studio and CVAT.
_DESCRIPTIONS = ("data.yaml", "data.yml", "dataset.yaml", "classes.txt", "obj.names")
_SPLITS = ("train", "val", "test")
_SLACK = 0.1  # tools write coordinates a little outside 0 to 1; further out they are pixels


def find_description(root: Path) -> Path | None:
    return next((root / name for name in _DESCRIPTIONS if (root / name).is_file()), None)


def read_yolo(description: Path) -> list[Photo]:
    """Each split is a source of its own. The test split is never trained or calibrated on."""
    root = description.absolute().parent
    if description.suffix.lower() in (".yaml", ".yml"):
        names, splits = _read_yaml(description)
    else:
        names, splits = dict(enumerate(_lines(description))), {root.name: find_files(root)}
    return [
        Photo(file, split, _read_labels(file, names), test_only=split == "test")
        for split, files in splits.items()
        for file in files
    ]


def _read_yaml(path: Path) -> tuple[dict[int, str], dict[str, list[Path]]]:
    try:
        fields: Any = yaml.load(path.read_bytes(), yaml.BaseLoader)  # all text: "no" is a name
        names = fields["names"]
        names = names.items() if isinstance(names, dict) else enumerate(names)
        names = {int(number): str(name) for number, name in names}
    except (yaml.YAMLError, KeyError, TypeError, ValueError) as error:
        raise DataError(f"{path}: not YAML with class `names`: {first_line(error)}") from error
    splits, seen = {}, set()
    for key, entries in fields.items():
        if key.lower() in (*_SPLITS, "validation") and entries not in ("", "null", "~"):
            entries = [entries] if isinstance(entries, str) else entries
            files = [
                f for entry in entries for f in _files(path, fields.get("path", ""), entry, key)
            ]
            # A small set often names the same folder for training and validation.
            splits[key.lower()] = [file for file in files if file not in seen]
            seen.update(files)
    return names, splits


def _files(description: Path, base: str, entry: str, split: str) -> list[Path]:
    here, entry = description.absolute().parent, entry.replace("\\", "/")
    # Roboflow writes "../train/images" for a folder that is beside its data.yaml.
    places = [
        here / entry.removeprefix("../"),
        here / base.replace("\\", "/") / entry,
        here / entry,
    ]
    place = next((place for place in places if place.exists()), None)
    if place is None:
        if split.lower() != "train":  # Roboflow names every split, even one that it left out
            return []
        raise DataError(f"{description}: its {split} photos are not at {entry}")
    if place.is_dir():
        return find_files(place)
    listed = [line.replace("\\", "/") for line in _lines(place)]
    # CVAT starts each line with a "data/" folder that it does not make.
    return [here / n if (here / n).exists() else here / n.removeprefix("data/") for n in listed]


def _lines(path: Path) -> list[str]:
    try:
        return [line.strip() for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
    except UnicodeError as error:
        raise DataError(f"{path}: is not UTF-8 text") from error


def _read_labels(photo: Path, names: Mapping[int, str]) -> tuple[LabelledEar, ...]:
    before, images, after = photo.with_suffix(".txt").as_posix().rpartition("/images/")
    places = [Path(f"{before}/labels/{after}")] * bool(images) + [photo.with_suffix(".txt")]
    file = next((place for place in places if place.is_file()), None)
    if file is None or not (lines := _lines(file)):
        return ()  # a photo with no ears
    width, height = upright_size(photo)
    ears = []
    for line in lines:
        try:
            label, xs, ys = _parse(line, names)
        except ValueError as error:
            raise DataError(f"{file}: {line!r:.60} {error}") from error
        x1, y1, x2, y2 = (min(max(v, 0.0), 1.0) for v in (min(xs), min(ys), max(xs), max(ys)))
        if x2 > x1 and y2 > y1:
            ears.append(LabelledEar((x1 * width, y1 * height, x2 * width, y2 * height), label))
    return tuple(ears)


def _parse(line: str, names: Mapping[int, str]) -> tuple[str, list[float], list[float]]:
    """A label, and the corners of its box or polygon."""
    try:
        number, *values = map(float, line.split())
    except ValueError:
        raise ValueError("is not numbers with decimal points, parted by spaces") from None
    if number not in names:
        raise ValueError(f"has the class {number:g}, which has no name")
    if not all(math.isfinite(v) and -_SLACK <= v <= 1 + _SLACK for v in values):
        raise ValueError("has coordinates outside 0 to 1")
    if len(values) in (4, 5):  # the fifth is a score
        x, y, width, height = values[:4]
        return names[int(number)], [x - width / 2, x + width / 2], [y - height / 2, y + height / 2]
    if len(values) < 6 or len(values) % 2:
        raise ValueError("is neither a box nor a polygon")
    return names[int(number)], values[::2], values[1::2]
