"""ONNX graphs for TensorRT, with their precision written in. The device builds the engines."""

from onnx import load_from_string

from edgeear_calibration.half import to_half, with_overflow
from edgeear_export.targets import Compiled, Job
from edgeear_export.targets import onnx as plain
from edgeear_export.trt_rules import check_rules
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine
from edgeear_runtime.engines.onnxruntime import OnnxEngine
from edgeear_runtime.errors import ExportError

RANGES, CALIBRATORS = plain.RANGES, plain.CALIBRATORS
layer_times = plain.layer_times


def require(precision: str) -> None:
    if precision not in ("fp32", "fp16", "int8"):
        raise ExportError(f"the trt target has fp32, fp16 and int8, not {precision}")


def automatic() -> list[str]:
    return ["fp16"]


def compile_graph(job: Job) -> Compiled:
    graph, ranges = plain.with_qdq(job)
    if job.precision != "fp32":
        graph = to_half(graph, job.keep_fp32)
    check_rules(graph)
    return Compiled({".onnx": graph.SerializeToString()}, ranges)


def open_engine(bundle: Bundle, role: str) -> Engine:
    """Export needs no GPU: ONNX Runtime stands in, and each device verifies what it builds."""
    graph = with_overflow(load_from_string(bundle.file(f"{role}.onnx")))
    return OnnxEngine(graph.SerializeToString(), literal=True)
