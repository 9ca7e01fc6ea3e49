"""Plain ONNX, with its precision written into the graph."""

from onnx import ModelProto

from edgeear_calibration import calibrators
from edgeear_calibration.qdq import insert_qdq, measure_ranges
from edgeear_calibration.ranges import Ranges
from edgeear_export.targets import Compiled, Job
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine, EngineOptions, Network, onnx_engine
from edgeear_runtime.errors import ExportError
from edgeear_runtime.images import Pixels

RANGES = "qdq"
CALIBRATORS = calibrators.CALIBRATORS
TORCH_DEVICE = "cpu"


def require(precision: str) -> None:
    # ONNX Runtime would run an FP16 graph in FP32 on a CPU, so that is left to the trt target.
    if precision not in ("fp32", "int8"):
        raise ExportError(f"the onnx target computes in fp32 or int8, not {precision}")


def stand_in(precision: str) -> None:
    return None


def automatic() -> list[str]:
    return ["fp32"]


def with_qdq(job: Job) -> tuple[ModelProto, Ranges | None]:
    """The job's graph with Q/DQ pairs, if it is for INT8."""
    ranges = job.calibration
    if ranges is None:
        return job.graph, None
    if not isinstance(ranges, Ranges):
        ranges = measure_ranges(job.graph, ranges)
    return insert_qdq(job.graph, ranges), ranges


def compile_graph(job: Job) -> Compiled:
    graph, ranges = with_qdq(job)
    return Compiled({".onnx": graph.SerializeToString()}, ranges)


def open_engine(network: Network) -> Engine:
    return onnx_engine.open_engine(network, EngineOptions())


def layer_times(network: Network, example: Pixels) -> dict[str, float]:
    return {}  # they depend on the runtime that the graph is taken to


def finish(bundle: Bundle) -> list[str]:
    return []
