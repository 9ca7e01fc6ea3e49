"""Which layers does INT8 harm most?"""

from collections.abc import Sequence

import numpy as np
from onnx import ModelProto

from edgeear_calibration.qdq import insert_qdq, measure_ranges, places
from edgeear_calibration.ranges import Ranges, Samples
from edgeear_runtime.engines import Request, run_on
from edgeear_runtime.engines.onnx_engine import OnnxEngine
from edgeear_runtime.images import Floats, Pixels

# A detector has thousands of scores near zero, which decide nothing. Weighed by this power of
# itself, a score of 0.1 counts a 625th as much as one of 0.5.
_EMPHASIS = 4


def rank_layers(model: ModelProto, inputs: Sequence[Pixels]) -> dict[str, float]:
    """For each layer, how far the scores move when it alone is quantised; the worst first."""
    ranges = measure_ranges(model, Samples(inputs))
    layers = list(dict.fromkeys(place.layer for place in places(model)))

    def scores(graph: ModelProto) -> Floats:
        return all_scores(OnnxEngine(graph.SerializeToString(), literal=True).request(), inputs)

    exact, harm = scores(model), {}
    for name in layers:
        others = tuple(layer for layer in layers if layer != name)
        harm[name] = score_error(scores(insert_qdq(model, Ranges(ranges.values, others))), exact)
    return dict(sorted(harm.items(), key=lambda item: -item[1]))


def all_scores(request: Request, inputs: Sequence[Pixels]) -> Floats:
    """Every score that a network gives for `inputs`, in one row."""
    runs = (sorted(run_on(request, pixels).items()) for pixels in inputs)
    return np.concatenate([out.ravel() for run in runs for name, out in run if name != "boxes"])


def score_error(got: Floats, wanted: Floats) -> float:
    """The mean change in the scores that are high on either side."""
    weights = np.maximum(got, wanted) ** _EMPHASIS + 1e-12
    return float(np.average(abs(got - wanted), weights=weights))
