"""YOLO folders: a text file of boxes for each photo, and a data.yaml or a list of class names."""

import functools
import math
from collections.abc import Callable, Mapping
from pathlib import Path

from edgeear_calibration.datasets.marks import Classes, Mark
from edgeear_calibration.datasets.photo import Photo
from edgeear_calibration.datasets.yolo_yaml import Layout, read_lines, read_yaml
from edgeear_runtime.errors import DataError
from edgeear_runtime.images import find_files, upright_size

# Ultralytics and Roboflow, then Label Studio and CVAT.
_DESCRIPTIONS = ("data.yaml", "data.yml", "dataset.yaml", "classes.txt", "obj.names")
_NOT_LABELS = ("classes.txt", "labels.txt")
_SLACK = 0.1  # tools write coordinates a little outside 0 to 1; further out they are pixels


def find_description(root: Path) -> Path | None:
    return next((root / name for name in _DESCRIPTIONS if (root / name).is_file()), None)


def read_yolo(description: Path) -> list[Photo]:
    """Each split is a source of its own. The test split is never trained or calibrated on."""
    root = description.absolute().parent
    if description.suffix.lower() in (".yaml", ".yml"):
        layout = read_yaml(description)
    else:
        layout = Layout(dict(enumerate(read_lines(description))), {root.name: find_files(root)})
    classes, label_folder = Classes(layout.names.values()), functools.cache(_label_folder)
    photos = []
    used: set[Path | None] = set()
    for split, files in layout.splits.items():
        labels = {file: _label_file(file, label_folder) for file in files}
        # Published test splits often come without their labels.
        is_labelled = any(labels.values())
        if files and not is_labelled and split != "test":
            folder = label_folder(files[0].parent) or files[0].parent
            raise DataError(f"{description}: no {split} photo has a label file; looked in {folder}")
        used.update(labels.values())
        for file, label_file in labels.items():
            photo = Photo(file, split, test_only=split == "test")
            marks = _read_marks(file, label_file, layout) if label_file else []
            photos.append(classes.label(photo, marks) if is_labelled else photo)
    if not layout.listed:
        for folder in filter(None, map(label_folder, {photo.path.parent for photo in photos})):
            for file in sorted(folder.glob("[!.]*.txt")):
                if file not in used and file.name not in _NOT_LABELS:
                    raise DataError(f"{file}: there is no photo of that name for these labels")
    return photos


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
    return names[int(number)], values[::2], values[1::2]
