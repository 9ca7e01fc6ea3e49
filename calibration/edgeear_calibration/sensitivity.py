"""Which layers does INT8 harm most?"""

from collections.abc import Sequence

import numpy as np
from onnx import ModelProto

from edgeear_calibration.calibrators import measure_ranges
from edgeear_calibration.graph import weighted_layers
from edgeear_calibration.qdq import calibrated_tensors, insert_qdq, quantized_inputs
from edgeear_calibration.ranges import Ranges, Samples
from edgeear_runtime.engines import run_on
from edgeear_runtime.engines.onnxruntime import OnnxEngine
from edgeear_runtime.images import Pixels


def rank_layers(model: ModelProto, inputs: Sequence[Pixels]) -> dict[str, float]:
    """For each layer, how far the scores move when it alone is quantised; the worst first.

    The measure is the root of the summed squares of the changes, for each of `inputs` in the mean.
    """
    ranges = measure_ranges(model, calibrated_tensors(model), Samples(inputs))
    layers = [layer.name for layer in weighted_layers(model)]
    quantized = {name for name, _ in quantized_inputs(model)}

    def scores(graph: ModelProto) -> list[np.ndarray]:
        engine = OnnxEngine(graph.SerializeToString(), literal=True)
        return [run_on(engine, pixels)[-1] for pixels in inputs]

    exact, harm = scores(model), {}
    for name in filter(quantized.__contains__, layers):
        others = tuple(layer for layer in layers if layer != name)
        changed = scores(insert_qdq(model, Ranges(ranges.values, others)))
        harm[name] = float(
            np.mean([np.linalg.norm(a - b) for a, b in zip(changed, exact, strict=True)])
        )
    return dict(sorted(harm.items(), key=lambda item: -item[1]))
