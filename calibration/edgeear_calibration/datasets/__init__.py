"""One reader for every data set that calibration, training and evaluation take."""

import os
from collections.abc import Iterable
from pathlib import Path

from edgeear_calibration.datasets.clips import read_video
from edgeear_calibration.datasets.coco import read_coco
from edgeear_calibration.datasets.folders import read_folder
from edgeear_calibration.datasets.photo import (
    GENDERS,
    LabelledEar,
    LabelledHead,
    Photo,
    has_boxes,
    names_an_ear,
)
from edgeear_calibration.datasets.yolo import find_description, read_yolo
from edgeear_runtime.errors import DataError
from edgeear_runtime.images import PHOTO_SUFFIXES, find_files
from edgeear_runtime.sources import VIDEO_SUFFIXES

__all__ = [
    "GENDERS",
    "LabelledEar",
    "LabelledHead",
    "Photo",
    "has_boxes",
    "names_an_ear",
    "read_photos",
]

# What Roboflow, CVAT, Label Studio and `edgeear label` call their COCO files.
_COCO_FILES = (
    "_annotations.coco.json",
    "*/_annotations.coco.json",
    "annotations/instances_*.json",
    "result.json",
    "annotations.json",
)


def read_photos(paths: Iterable[str | os.PathLike[str]]) -> list[Photo]:
    """List the photos of each data set, with their labels. No photo is decoded."""
    photos = []
    for path in map(Path, paths):
        if not path.exists():
            raise DataError(f"{path}: no such file or folder")
        found = _read_folder(path) if path.is_dir() else _read_file(path)
        if not found:
            raise DataError(f"{path}: holds no photos")
        photos += found
    return photos


def _read_file(path: Path) -> list[Photo]:
    suffix = path.suffix.lower()
    if suffix in PHOTO_SUFFIXES:
        return [Photo(path, path.absolute().parent.name)]
    if suffix in VIDEO_SUFFIXES:
        return read_video(path)
    if suffix in (".yaml", ".yml"):
        return read_yolo(path)
    if suffix == ".json":
        return read_coco(path)
    raise DataError(f"{path}: is not a folder, a photo, a video, COCO JSON or a data.yaml")


def _read_folder(root: Path) -> list[Photo]:
    if description := find_description(root):
        return read_yolo(description)
    if cocos := sorted(file for pattern in _COCO_FILES for file in root.glob(pattern)):
        return [photo for file in cocos for photo in read_coco(file)]
    files = find_files(root, PHOTO_SUFFIXES | VIDEO_SUFFIXES)
    videos = [file for file in files if file.suffix.lower() in VIDEO_SUFFIXES]
    stills = [file for file in files if file.suffix.lower() in PHOTO_SUFFIXES]
    return read_folder(root, stills) + [frame for video in videos for frame in read_video(video)]
