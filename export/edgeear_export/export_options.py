"""The choices that an export takes."""

import os
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class ExportOptions:
    """How to export.

    Attributes:
        target: "openvino", "trt" or "onnx".
        precision: "fp32", "fp16", "bf16", "int8", or "auto" for the fastest that passes the gate.
        calibration: Data sets like what the device will see, to calibrate INT8 on and to judge by.
        calibrator: How INT8 ranges are chosen; by default the way that changes the scores least.
        max_drop: The gate's tolerance.
        gate: With False, a bundle is written even if its answers differ.
    """

    target: str = "openvino"
    precision: str = "auto"
    calibration: Sequence[str | os.PathLike[str]] = ()
    calibrator: str | None = None
    max_drop: float = 0.01
    gate: bool = True
