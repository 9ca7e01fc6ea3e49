"""YOLO folders: a text file of boxes for each photo, and a data.yaml or a list of class names."""

import functools
import logging
import math
import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from edgeear_calibration.datasets.folders import in_test_split
from edgeear_calibration.datasets.marks import Classes, Mark
from edgeear_calibration.datasets.photo import Photo
from edgeear_calibration.datasets.yolo_yaml import Layout, read_lines, read_yaml
from edgeear_runtime.errors import DataError
from edgeear_runtime.images import find_files, upright_size

log = logging.getLogger(__name__)

# Ultralytics and Roboflow, then Label Studio and CVAT.
_DESCRIPTIONS = ("data.yaml", "data.yml", "dataset.yaml", "classes.txt", "obj.names")
_BOX_LINE = re.compile(r"\s*[\d.]+([ \t]+[-+\d.eE]+){4}")
_PEEK = 500  # characters, which hold the first five numbers of any label file
_NEAR = 0.6  # of a box's side, from its centre: keypoints lie in their box or just outside
_SLACK = 0.1  # tools write coordinates a little outside 0 to 1; further out they are pixels


def find_description(root: Path) -> Path | None:
    return next((root / name for name in _DESCRIPTIONS if (root / name).is_file()), None)


def read_yolo(description: Path) -> list[Photo]:
    """Each split is a source of its own. The test split is never trained or calibrated on."""
    is_yaml = description.suffix.lower() in (".yaml", ".yml")
    layout = read_yaml(description) if is_yaml else _whole_folder(description)
    classes = Classes(layout.names.values(), description)
    label_folder = functools.cache(_label_folder)
    labels = {f: _label_file(f, label_folder) for files in layout.splits.values() for f in files}
    photos = []
    for split, files in layout.splits.items():
        bare = [file for file in files if not labels[file]]
        is_labelled = len(bare) < len(files)
        # Published test splits often come without their labels.
        if files and not is_labelled and split != "test":
            folder = label_folder(files[0].parent) or files[0].parent
            raise DataError(f"{description}: no {split} photo has a label file; looked in {folder}")
        if bare and is_labelled:
            log.warning(
                "%s: %d of %d %s photos have no label file, so they count as showing no ear: %s",
                *(description, len(bare), len(files), split, bare[0]),
            )
        for file in files:
            photo, label_file = Photo(file, split, test_only=split == "test"), labels[file]
            marks = _read_marks(file, label_file, layout) if label_file else []
            photos.append(classes.label(photo, marks) if is_labelled else photo)
    _refuse_strays(layout, set(labels.values()))
    return photos


def _whole_folder(names: Path) -> Layout:
    root = Path(os.path.abspath(names)).parent
    is_test, splits = in_test_split(root), defaultdict(list)
    for file in find_files(root):
        splits["test" if is_test(file.parent) else root.name].append(file)
    return Layout(dict(enumerate(read_lines(names))), splits, [root])


def _refuse_strays(layout: Layout, used: Collection[Path | None]) -> None:
    """Labels without their photo mean that photos are lost, or renamed and so left without."""
    for folder in map(Path, map(os.path.normpath, layout.folders)):
        for place in filter(None, (folder, _label_folder(folder))):
            for file in find_files(place, frozenset({".txt"})):
                if file not in used and _holds_boxes(file):
                    raise DataError(f"{file}: there is no photo of that name for these labels")


def _holds_boxes(file: Path) -> bool:
    """As opposed to class names, a list of photos, or notes."""
    with file.open(encoding="utf-8-sig", errors="replace") as lines:
        return _BOX_LINE.match(lines.read(_PEEK)) is not None


def _label_folder(photos: Path) -> Path | None:
    """The same path with its last `images` turned into `labels`, in any letter case."""
    for folder in (photos, *photos.parents):
        if folder.name.lower() == "images":
            twins = (twin for twin in folder.parent.iterdir() if twin.name.lower() == "labels")
            return next(twins, folder.with_name("labels")) / photos.relative_to(folder)
    return None


def _label_file(photo: Path, label_folder: Callable[[Path], Path | None]) -> Path | None:
    folders = filter(None, (label_folder(photo.parent), photo.parent))
    files = (folder / f"{photo.stem}.txt" for folder in folders)
    return next((file for file in files if file.is_file()), None)


def _read_marks(photo: Path, file: Path, layout: Layout) -> list[Mark]:
    if not (lines := read_lines(file)):
        return []
    width, height = upright_size(photo)
    marks = []
    for line in lines:
        try:
            label, xs, ys = _parse(line, layout.names, layout.has_keypoints)
        except ValueError as error:
            raise DataError(f"{file}: {line!r:.60} {error}") from error
        x1, y1, x2, y2 = (min(max(v, 0.0), 1.0) for v in (min(xs), min(ys), max(xs), max(ys)))
        if x2 > x1 and y2 > y1:
            marks.append(Mark((x1 * width, y1 * height, x2 * width, y2 * height), label))
    return marks


def _parse(
    line: str, names: Mapping[int, str], has_keypoints: bool
) -> tuple[str, list[float], list[float]]:
    """A label, and the corners of its box or polygon."""
    try:
        number, *values = map(float, line.split())
    except ValueError:
        raise ValueError("is not numbers with decimal points, parted by spaces") from None
    if number not in names:
        raise ValueError(f"has the class {number:g}, which has no name")
    if has_keypoints:
        values = values[:4]
    if not all(math.isfinite(v) and -_SLACK <= v <= 1 + _SLACK for v in values):
        hint = "; keypoints need `kpt_shape` in data.yaml" if len(values) > 5 else ""
        raise ValueError(f"has coordinates outside 0 to 1{hint}")
    if len(values) in (4, 5):  # the fifth is a score
        x, y, width, height = values[:4]
        return names[int(number)], [x - width / 2, x + width / 2], [y - height / 2, y + height / 2]
    if len(values) < 6 or len(values) % 2:
        raise ValueError("is neither a box nor a polygon")
    if _is_box_with_points(values):
        raise ValueError("is a box with keypoints, which need `kpt_shape` in data.yaml")
    return names[int(number)], values[::2], values[1::2]


def _is_box_with_points(values: list[float]) -> bool:
    """Read as a polygon, the size would be a corner far from a cluster of all the others."""
    x, y, width, height = values[:4]
    points = [point for point in zip(values[4::2], values[5::2], strict=True) if any(point)]
    are_inside = all(
        abs(px - x) <= width * _NEAR and abs(py - y) <= height * _NEAR for px, py in points
    )
    return are_inside and (abs(width - x) > width or abs(height - y) > height)
