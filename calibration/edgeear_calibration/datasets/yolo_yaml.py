"""A YOLO data set's data.yaml: its class names, and the photos of each split."""

import logging
import os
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
    folders: list[Path]  # those that are used whole, so that every label file needs its photo
    has_keypoints: bool = False


def read_yaml(path: Path) -> Layout:
    fields = _load(path)
    names = _names(fields, path)
    splits, folders = {}, []
    for split in _SPLITS:
        entries = next((fields[key] for key in fields if key.lower() == split), "")
        texts = [
            _text(e, path, split) for e in (entries if isinstance(entries, list) else [entries])
        ]
        entries = [text for text in dict.fromkeys(texts) if text not in _NOTHING]
        places = list(filter(None, (_place(path, fields, entry, split) for entry in entries)))
        folders += [place for place in places if place.is_dir()]
        splits[split] = list(
            dict.fromkeys(
                Path(os.path.normpath(file))
                for place in places
                for file in (find_files(place) if place.is_dir() else _listed(place, path, fields))
            )
        )
        if places and not splits[split]:
            log.warning("%s: its %s split holds no photos", path, split)
    return Layout(names, _each_once(splits), folders, "kpt_shape" in fields)


def _each_once(splits: dict[str, list[Path]]) -> dict[str, list[Path]]:
    """A small set often names one folder for several splits: it counts as the first of them.

    Any other photo of the test split is in that alone, even if it lies in the training folder.
    """
    test = set(splits["test"])
    is_repeat = any(set(files) == test for split, files in splits.items() if split != "test")
    seen, once = set() if is_repeat else test, {}
    for split, files in splits.items():
        once[split] = [file for file in files if file not in seen]
        seen = seen.union(files)
    return once if is_repeat else once | {"test": splits["test"]}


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
        if fields.get("names", "") in _NOTHING:
            count = int(_text(fields.get("nc", ""), path, "nc"))
            if not 0 < count <= _MAX_CLASSES:
                raise DataError(f"{path}: `nc` must be from 1 to {_MAX_CLASSES}")
            return {0: "ear"} if count == 1 else {number: str(number) for number in range(count)}
        names = fields["names"]
        if isinstance(names, str):
            names = [names]
        numbered = names.items() if isinstance(names, dict) else enumerate(names)
        return {int(number): _text(name, path, "names") for number, name in numbered}
    except ValueError as error:
        raise DataError(f"{path}: its class `names` are missing, or not numbered from 0") from error


def _place(description: Path, fields: dict[str, Any], entry: str, split: str) -> Path | None:
    """A split's folder or list."""
    here, entry = description.absolute().parent, entry.replace("\\", "/")
    # Roboflow writes "../train/images" for a folder that is beside its data.yaml.
    places = [_base(description, fields) / entry, here / entry.removeprefix("../"), here / entry]
    if entry.startswith("../"):
        places.insert(0, places[1])
    place = next((place for place in places if place.exists()), None)
    missing = f"{description}: its {split} photos are not at {entry}"
    # Where the split's own folder is there, it was not left out: its photos are lost.
    is_left_out = "roboflow" in fields and split != "train" and not places[0].parent.exists()
    if place is None and is_left_out:
        log.warning("%s; Roboflow names even the splits that it leaves out", missing)
    elif place is None:
        raise DataError(missing)
    return place


def _base(description: Path, fields: dict[str, Any]) -> Path:
    base = _text(fields.get("path", ""), description, "path").replace("\\", "/")
    return description.absolute().parent / base


def _listed(file: Path, description: Path, fields: dict[str, Any]) -> list[Path]:
    photos, folders = [], (file.parent, _base(description, fields), description.absolute().parent)
    for line in read_lines(file):
        name = line.replace("\\", "/")
        # CVAT starts each line with a "data/" folder that it does not make.
        places = [folder / name for folder in folders]
        places.append(file.parent / name.removeprefix("data/"))
        if (photo := next((place for place in places if place.is_file()), None)) is None:
            raise DataError(f"{file}: lists {line}, which is not there")
        photos.append(photo)
    return photos
