"""Reads what earlier formats stored, in memory. Stored files are never changed.

A migration spells out every value that it adds, so no later default can change an old answer.
"""

from __future__ import annotations

from typing import Any

import numpy as np

FORMAT_VERSION = 2


def migrate_manifest(fields: dict[str, Any], version: int) -> dict[str, Any]:
    if version < 1:
        raise ValueError(f"there is no format version {version}")
    return _manifest_from_1(fields) if version == 1 else fields


def _manifest_from_1(fields: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had a detector that saw the whole frame, and perhaps a classifier."""
    detector, classifier = fields["detector"], fields["classifier"]
    stages = [
        detector
        | {"kind": "detector", "name": "detector", "model": detector["name"], "max_batch": 1}
        | {"second_look": False, "min_head_score": 0.5, "not_ears": []}
    ]
    if classifier is not None:
        named = {"kind": "classifier", "name": "classifier", "model": classifier["name"]}
        stages.append(classifier | named | {"max_batch": 16})
    return fields | {"stages": stages}


def migrate_record(arrays: dict[str, np.ndarray], classifier_size: str) -> dict[str, np.ndarray]:
    """Format 1 did not name a stage in its keys, and had no axis for several samples."""
    if any("/" in key for key in arrays):
        return arrays
    migrated = {"picture": arrays.pop("picture")}
    if (answers := arrays.pop("classifier", None)) is not None:
        prefix = f"classifier/{classifier_size}/scores"
        migrated[f"{prefix}/best"] = answers.max(1, keepdims=True)
        migrated[f"{prefix}/cells"] = np.zeros((len(answers), 1), int)
        migrated[f"{prefix}/labels"] = answers[:, None]
    for key, value in arrays.items():
        size, _, part = key.partition("-")
        migrated[f"detector/{size}/scores/{'best' if part == 'scores' else part}"] = value[None]
    return migrated
