"""EarVN1.0, split for the two papers' experiments into folders of links."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from edgeear_calibration.datasets import read_photos

_RECOGNISED_PEOPLE = 18
_PHOTOS_OF_A_STRANGER = 12
_PEOPLE_SHARES = {"train": 3, "val": 1, "test": 1}
_GENDER_SHARES = {"train": 16, "val": 1, "test": 3}


def make_splits(earvn: Path, root: Path) -> None:
    """Fill `root` with detector/ and classifier/, each in three parts, and unseen/.

    detector/strangers/ sets a recogniser's threshold. Its people are neither known nor unseen.
    """
    known, unseen = defaultdict(list), []
    for photo in read_photos([earvn]):
        (unseen if photo.test_only else known[photo.subject]).append(photo.path)
    people = list(known.values())
    _link(unseen, root / "unseen")
    # Spread evenly over the set, which lists all men first.
    recognised = {n * len(people) // _RECOGNISED_PEOPLE for n in range(_RECOGNISED_PEOPLE)}
    for index, photos in enumerate(people):
        if index in recognised:
            _split(photos, _PEOPLE_SHARES, root / "detector")
        else:
            _link(_shuffled(photos)[:_PHOTOS_OF_A_STRANGER], root / "detector" / "strangers")
        _split(photos, _GENDER_SHARES, root / "classifier")


def _split(photos: Sequence[Path], shares: Mapping[str, int], root: Path) -> None:
    shuffled = _shuffled(photos)
    turns = [part for part, share in shares.items() for _ in range(share)]
    for index, photo in enumerate(shuffled):
        _link([photo], root / turns[index * len(turns) // len(shuffled)])


def _shuffled(photos: Sequence[Path]) -> list[Path]:
    return random.Random(0).sample(sorted(photos), len(photos))


def _link(photos: Sequence[Path], folder: Path) -> None:
    for photo in photos:
        link = folder / photo.parent.name / photo.name
        if not link.is_symlink():
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(photo.resolve())
