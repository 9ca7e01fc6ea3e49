"""ONNX graphs for TensorRT, with their precision written in. The device builds the engines."""

import shlex

from onnx import ModelProto, load_from_string

from edgeear_calibration.half import overflowing_nodes, to_half, with_overflow
from edgeear_calibration.topology import constants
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


def stand_in(precision: str) -> str:
    rounding = ", with FP16's rounded weights and its overflow" if precision != "fp32" else ""
    return f"ONNX Runtime on this CPU, computing in FP32{rounding}"


def automatic() -> list[str]:
    return ["fp16"]


def compile_graph(job: Job) -> Compiled:
    graph, ranges = plain.with_qdq(job)
    if job.precision != "fp32":
        in_fp32 = set(overflowing_nodes(job.graph, job.inputs))
        if job.precision == "int8":
            in_fp32 |= _all_but_float_layers(graph)
        graph = to_half(graph, in_fp32)
    check_rules(graph)
    return Compiled({".onnx": graph.SerializeToString()}, ranges)


def _all_but_float_layers(graph: ModelProto) -> set[str]:
    """Q/DQ pairs stay in FP32, with all that fuses with them: Orin can fail on FP16 scales."""
    weights = constants(graph)  # a quantised layer's come from a Q/DQ pair
    return {
        node.name
        for node in graph.graph.node
        if node.op_type not in ("Conv", "Gemm", "MatMul") or node.input[1] not in weights
    }


def open_engine(network: Network) -> Engine:
    """Export needs no GPU: ONNX Runtime stands in, and each device verifies what it builds."""
    graph = with_overflow(load_from_string(network.file(".onnx")))
    return OnnxEngine(graph.SerializeToString(), literal=True)


def finish(bundle: Bundle) -> list[str]:
    """Build the engines, if this machine can."""
    checked = f"Checked by {stand_in(bundle.manifest.stages[0].precision)}."
    try:
        system.tensorrt_for(system.find_gpu())
    except EngineError:
        command = f"edgeear build {shlex.quote(str(bundle.folder))}"
        advice = f"No GPU with TensorRT here. Copy the bundle to the device, and run: {command}"
        return [checked, advice]
    networks = map(bundle.network, bundle.manifest.stages)
    paths = [loader.prebuild(network, BuildOptions()) for network in networks]
    return [checked, *(f"Built and verified {path}" for path in paths)]
