"""The choices that an export takes."""

import os
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class ExportOptions:
    target: str = "openvino"
    precision: str = "auto"
    calibration: Sequence[str | os.PathLike[str]] = ()  # data sets
    calibrator: str | None = None  # for INT8; by default the one that changes the scores least
    max_drop: float = 0.01
    gate: bool = True
