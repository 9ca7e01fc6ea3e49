"""ONNX graphs for TensorRT, with their precision written in. The device builds the engines."""

import shlex

from onnx import load_from_string

from edgeear_calibration.half import overflowing_nodes, to_half, with_overflow
from edgeear_export.targets import Compiled, Job
from edgeear_export.targets import onnx_target as plain
from edgeear_export.targets.trt_rules import check_rules
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine, Network
from edgeear_runtime.engines.onnx_engine import OnnxEngine
from edgeear_runtime.engines.tensorrt import loader, system
from edgeear_runtime.engines.tensorrt.builder import BuildOptions
from edgeear_runtime.errors import EngineError, ExportError

RANGES, CALIBRATORS = plain.RANGES, plain.CALIBRATORS
TORCH_DEVICE = "cuda"
layer_times = plain.layer_times


def require(precision: str) -> None:
    if precision not in ("fp32", "fp16", "int8"):
        raise ExportError(f"the trt target has fp32, fp16 and int8, not {precision}")


def automatic() -> list[str]:
    return ["fp16"]


def compile_graph(job: Job) -> Compiled:
    graph, ranges = plain.with_qdq(job)
    if job.precision != "fp32":
        graph = to_half(graph, overflowing_nodes(job.graph, job.inputs))
    check_rules(graph)
    return Compiled({".onnx": graph.SerializeToString()}, ranges)


def open_engine(network: Network) -> Engine:
    """Export needs no GPU: ONNX Runtime stands in, and each device verifies what it builds."""
    graph = with_overflow(load_from_string(network.file(".onnx")))
    return OnnxEngine(graph.SerializeToString(), literal=True)


def finish(bundle: Bundle) -> list[str]:
    """Build the engines, if this machine can."""
    try:
        system.find_gpu()
        system.import_tensorrt()
    except EngineError:
        command = f"edgeear build {shlex.quote(str(bundle.folder))}"
        return [f"No GPU with TensorRT here. Copy the bundle to the device, and run: {command}"]
    networks = map(bundle.network, bundle.manifest.stages)
    return [f"Built and verified {loader.prebuild(each, BuildOptions())}" for each in networks]
