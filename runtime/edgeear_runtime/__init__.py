"""Finds ears in photos and video, and estimates gender from them, without PyTorch."""

import os

# These libraries report usage unless told not to, and each reads its variable when imported.
os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

from edgeear_runtime.errors import (
    BundleError,
    EdgeEarError,
    EngineError,
    ImageError,
    SourceError,
)
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.results import Ear, Person, Result
from edgeear_runtime.visits import Visit
from edgeear_runtime.yuv import Nv12

__version__ = "0.2.0"
__all__ = [
    "BundleError",
    "Ear",
    "EdgeEarError",
    "EngineError",
    "ImageError",
    "Nv12",
    "Person",
    "Pipeline",
    "Result",
    "SourceError",
    "Visit",
]
