"""Which of the bundles in the package is this machine's default."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from edgeear_runtime.bundle.manifest import Manifest
from edgeear_runtime.engines.processor import is_arm

SHIPPED_BUNDLE = Path(__file__).parents[1] / "shipped"
# The same models for Arm, where OpenVINO would run most of an INT8 graph in FP32.
SHIPPED_FP16_BUNDLE = SHIPPED_BUNDLE.with_name("shipped_fp16")


def shipped_folder() -> Path:
    return SHIPPED_FP16_BUNDLE if is_arm() else SHIPPED_BUNDLE


def for_this_processor(shipped: Manifest) -> Manifest:
    """Older Arm cores, such as a Raspberry Pi 4's, have no FP16 arithmetic: there it names FP32."""
    if not is_arm():
        return shipped
    from edgeear_runtime.engines.openvino_engine import precisions

    if "fp16" in precisions():
        return shipped
    return replace(shipped, stages=tuple(replace(s, precision="fp32") for s in shipped.stages))
