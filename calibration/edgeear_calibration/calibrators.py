"""Activation ranges for Q/DQ graphs."""

import contextlib
import io
from collections.abc import Collection, Iterator, Sequence

import numpy as np
from onnx import ModelProto
from onnxruntime.quantization.calibrate import HistogramCollector

from edgeear_calibration.ranges import Samples
from edgeear_calibration.topology import with_outputs
from edgeear_runtime.engines import Outputs
from edgeear_runtime.engines.onnx_engine import OnnxEngine
from edgeear_runtime.images import Pixels

CALIBRATORS = ("minmax", "percentile", "entropy")
_HISTOGRAM = {"num_bins": 2048, "num_quantized_bins": 255, "percentile": 99.999}


def measure_limits(
    model: ModelProto, tensors: Collection[str], samples: Samples
) -> dict[str, np.ndarray]:
    """The magnitude at which to clip each of `tensors`."""
    if not tensors:
        return {}
    activations = _activations(model, tensors, samples.inputs)
    if samples.method == "minmax":
        peaks = [[np.abs(seen[name]).max(initial=0) for name in tensors] for seen in activations]
        return dict(zip(tensors, map(np.asarray, np.max(peaks, 0)), strict=True))
    collector = HistogramCollector(samples.method, True, scenario="same", **_HISTOGRAM)
    with contextlib.redirect_stdout(io.StringIO()):  # it prints as it goes
        for seen in activations:
            collector.collect({name: [seen[name]] for name in tensors})
        limits = collector.compute_collection_result()
    return {name: np.array(np.abs(limits[name][:2]).max(), np.float32) for name in tensors}


def _activations(
    model: ModelProto, tensors: Collection[str], inputs: Sequence[Pixels]
) -> Iterator[Outputs]:
    """One input's at a time, since all of them together would fill the memory."""
    return map(OnnxEngine(with_outputs(model, tensors).SerializeToString()).infer, inputs)
