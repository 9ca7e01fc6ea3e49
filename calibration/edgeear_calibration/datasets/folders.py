"""Folders: EarVN1.0 as published, a folder for each gender, or plain photos."""

import functools
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from edgeear_calibration.datasets.photo import GENDERS, LabelledEar, Photo

_EARVN_PEOPLE, _EARVN_LAST_MALE = 164, 98


def read_folder(root: Path, files: Sequence[Path]) -> list[Photo]:
    # EarVN1.0 gives a person's number to the folder and, for all but one person, to its files.
    named_alike = sum(file.name.startswith(f"{_earvn_person(file):03} (") for file in files)
    if named_alike > len(files) / 2 and all(map(_earvn_person, files)):
        return [_earvn_photo(file) for file in files]
    photos, is_test = [], in_test_split(root)
    for file in files:
        gender = file.parent.name.lower()
        ears = (LabelledEar(None, gender=gender),) if gender in GENDERS else None
        photos.append(Photo(file, root.absolute().name, ears, test_only=is_test(file.parent)))
    return photos


def in_test_split(root: Path) -> Callable[[Path], bool]:
    """Tells whether a folder is, or lies in, a `test` below `root` that has a `train` beside it."""

    @functools.cache
    def is_test(folder: Path) -> bool:
        if root not in folder.parents:
            return False
        if folder.name.lower() != "test":
            return is_test(folder.parent)
        return any(other.name.lower() == "train" for other in folder.parent.iterdir())

    return is_test


def _earvn_person(file: Path) -> int:
    """The number in a folder name like "001.Name", or 0."""
    match = re.match(r"(\d{3})\.", file.parent.name)
    return int(match[1]) if match and int(match[1]) <= _EARVN_PEOPLE else 0


def _earvn_photo(file: Path) -> Photo:
    person = _earvn_person(file)
    ear = LabelledEar(None, gender="male" if person <= _EARVN_LAST_MALE else "female")
    test = person % 5 == 0
    source = "earvn-test" if test else "earvn"
    return Photo(file, source, (ear,), subject=f"earvn-{person}", test_only=test)
