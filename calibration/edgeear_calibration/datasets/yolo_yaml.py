"""A YOLO data set's data.yaml: its class names, and the photos of each split."""

import logging
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from edgeear_runtime.errors import DataError
from edgeear_runtime.images import find_files

log = logging.getLogger(__name__)

_SPLITS = ("train", "val", "valid", "validation", "test")
_NOTHING = ("", "null", "~")
_MAX_DEPTH = 16
_MAX_CLASSES = 100_000


class Layout(NamedTuple):
    names: dict[int, str]
    splits: dict[str, list[Path]]
    has_keypoints: bool = False
    listed: bool = False  # do lists pick the photos, so that others' labels may lie around?


def read_yaml(path: Path) -> Layout:
    fields = _load(path)
    splits, seen, listed = {}, set(), False
    for key, entries in fields.items():
        if key.lower() not in _SPLITS or entries in _NOTHING:
            continue
        files = []
        for entry in entries if isinstance(entries, list) else [entries]:
            place = _place(path, fields, _text(entry, path, key), key)
            if place is not None:
                listed |= place.is_file()
                files += find_files(place) if place.is_dir() else _listed(place, path)
        # A small set often names the same folder for training and validation.
        splits[key.lower()] = [file for file in files if file not in seen]
        seen.update(files)
    return Layout(_names(fields, path), splits, "kpt_shape" in fields, listed)


def read_lines(path: Path) -> list[str]:
    try:
        return [line.strip() for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
    except UnicodeError as error:
        raise DataError(f"{path}: is not UTF-8 text") from error


def _load(path: Path) -> dict[str, Any]:
    content, depth = path.read_bytes(), 0
    try:
        for event in yaml.parse(content, yaml.BaseLoader):  # loading would recurse without end
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_DEPTH:
                raise DataError(f"{path}: is nested more than {_MAX_DEPTH} levels deep")
        fields = yaml.load(content, yaml.BaseLoader)  # all text: "no" is a name
    except yaml.YAMLError as error:
        raise DataError(f"{path}: not YAML: {' '.join(str(error).split())}") from error
    if not isinstance(fields, dict) or not fields.keys() & {"names", "nc"}:
        raise DataError(f"{path}: not YAML with class `names`")
    return fields


def _text(value: Any, path: Path, key: str) -> str:
    """Nothing else is ever turned into text: a few aliases can stand for billions of items."""
    if not isinstance(value, str):
        raise DataError(f"{path}: `{key}` holds a nested list or mapping where text belongs")
    return value


def _names(fields: dict[str, Any], path: Path) -> dict[int, str]:
    try:
        if "names" not in fields:
            count = min(int(_text(fields["nc"], path, "nc")), _MAX_CLASSES)
            return {0: "ear"} if count == 1 else {number: str(number) for number in range(count)}
        names = fields["names"]
        if isinstance(names, str):
            names = [names]
        numbered = names.items() if isinstance(names, dict) else enumerate(names)
        return {int(number): _text(name, path, "names") for number, name in numbered}
    except ValueError as error:
        raise DataError(f"{path}: its classes are not numbered with whole numbers") from error


def _place(description: Path, fields: dict[str, Any], entry: str, split: str) -> Path | None:
    """A split's folder or list."""
    here, entry = description.absolute().parent, entry.replace("\\", "/")
    base = _text(fields.get("path", ""), description, "path").replace("\\", "/")
    # Roboflow writes "../train/images" for a folder that is beside its data.yaml.
    places = [here / base / entry, here / entry.removeprefix("../"), here / entry]
    if entry.startswith("../"):
        places.insert(0, places[1])
    place = next((place for place in places if place.exists()), None)
    missing = f"{description}: its {split} photos are not at {entry}"
    if place is None and "roboflow" in fields and split != "train":
        log.warning("%s; Roboflow names even the splits that it leaves out", missing)
    elif place is None:
        raise DataError(missing)
    elif place.is_dir() and not find_files(place):
        log.warning("%s: holds no photos", place)
    return place


def _listed(file: Path, description: Path) -> list[Path]:
    photos = []
    for line in read_lines(file):
        name = line.replace("\\", "/")
        # CVAT starts each line with a "data/" folder that it does not make.
        places = [file.parent / name, description.absolute().parent / name]
        places.append(file.parent / name.removeprefix("data/"))
        if (photo := next((place for place in places if place.is_file()), None)) is None:
            raise DataError(f"{file}: lists {line}, which is not there")
        photos.append(photo)
    return photos
