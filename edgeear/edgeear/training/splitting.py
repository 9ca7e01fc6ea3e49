"""Which photos to hold out for validation."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from edgeear_calibration.datasets import Photo

Examples = Callable[[Photo], list[str]]

_HELD_OUT_SHARE = 20
# In a small set, each label is topped up to this many people or photos, or to a fifth of its own.
_ENOUGH, _MOST_SHARE = 20, 5


def hold_out(photos: Sequence[Photo], examples: Examples) -> tuple[list[Photo], list[Photo]]:
    """Photos to train on and to validate on. No person is in both, where people are known.

    A twentieth of each source is held out, and then more where a label is short. A label's last
    examples always stay in training.
    """
    by_source, by_label = defaultdict(set), defaultdict(set)
    labels: dict[str, set[str]] = defaultdict(set)
    for photo in photos:
        by_source[photo.source].add(group := _group(photo))
        for label in examples(photo):
            by_label[label].add(group)
            labels[group].add(label)
    left = Counter({label: len(groups) for label, groups in by_label.items()})
    held: set[str] = set()

    def top_up(groups: set[str], wanted: int) -> None:
        missing = wanted - len(groups & held)
        for group in shuffled(groups - held):
            if missing > 0 and all(left[label] > 1 for label in labels[group]):
                held.add(group)
                left.subtract(labels[group])
                missing -= 1

    for groups in by_source.values():
        top_up(groups, min(max(len(groups) // _HELD_OUT_SHARE, 1), len(groups) - 1))
    for groups in sorted(by_label.values(), key=lambda groups: (len(groups), sorted(groups))):
        top_up(groups, min(max(len(groups) // _MOST_SHARE, 1), _ENOUGH))
    return [p for p in photos if _group(p) not in held], [p for p in photos if _group(p) in held]


def shuffled(names: Iterable[str]) -> list[str]:
    """In an order that looks random, and is the same wherever the files lie."""
    return sorted(names, key=lambda name: (zlib.crc32(_last_part(name)), name))


def _last_part(name: str) -> bytes:
    return Path(name).name.encode(errors="surrogateescape")


def _group(photo: Photo) -> str:
    return str(photo.subject or photo.path)
