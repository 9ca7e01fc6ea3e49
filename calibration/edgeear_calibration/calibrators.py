"""Activation ranges for Q/DQ graphs, from ONNX Runtime's calibrators."""

import contextlib
import io
import tempfile
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnxruntime.quantization import calibrate

from edgeear_calibration.ranges import Ranges, Samples
from edgeear_runtime.images import Pixels

CALIBRATORS: dict[str, tuple[Any, dict[str, Any]]] = {
    "percentile": (calibrate.PercentileCalibrater, {"percentile": 99.999}),
    "minmax": (calibrate.MinMaxCalibrater, {}),
    "entropy": (calibrate.EntropyCalibrater, {"num_bins": 2048, "num_quantized_bins": 255}),
}


class _Reader(calibrate.CalibrationDataReader):
    def __init__(self, name: str, inputs: Iterable[Pixels]) -> None:
        self._feeds = ({name: pixels} for pixels in inputs)

    def get_next(self) -> dict[str, Pixels] | None:
        return next(self._feeds, None)


def measure_ranges(model: onnx.ModelProto, tensors: Collection[str], samples: Samples) -> Ranges:
    """The magnitude at which to clip each of `tensors`."""
    kind, options = CALIBRATORS[samples.method]
    # The calibrators take files, and print as they go.
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        onnx.save(model, source := Path(folder, "model.onnx"))
        calibrator = kind(source, None, str(Path(folder, "taps.onnx")), symmetric=True, **options)
        _, infos = calibrator.select_tensors_to_calibrate(calibrator.model)
        calibrator.select_tensors_to_calibrate = lambda _: (set(tensors), infos)
        calibrator.augment_graph()
        calibrator.create_inference_session()
        # One input at a time: given many, a calibrator holds all their activations at once.
        for pixels in samples.inputs:
            calibrator.collect_data(_Reader(model.graph.input[0].name, [pixels]))
        limits = calibrator.compute_data()
    values = {name: np.abs(limits[name].range_value).max().astype(np.float32) for name in tensors}
    return Ranges({name: np.asarray(values[name]) for name in sorted(values)}, samples.keep_float)
