"""OpenVINO's .xml and .bin, for CPUs and for Intel's GPUs and NPUs."""

import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import openvino as ov

from edgeear_calibration.half import overflowing_nodes
from edgeear_export.targets import Compiled, Job
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine, EngineOptions, Network
from edgeear_runtime.engines import openvino_engine as runtime
from edgeear_runtime.errors import ExportError
from edgeear_runtime.images import Pixels

RANGES = "nncf"
CALIBRATORS = ("minmax", "mean")
TORCH_DEVICE = "cpu"


def require(precision: str) -> None:
    if not stand_in(precision):
        runtime.require_precision(precision)


def stand_in(precision: str) -> str | None:
    """A bf16 graph is the FP32 one, so nothing but a CPU with bf16 can check that."""
    if precision == "fp16" and precision not in runtime.precisions():
        return "OpenVINO on this CPU, which lacks FP16: weights rounded to FP16, computing in FP32"
    return None


def automatic() -> list[str]:
    return list(runtime.precisions())


def compile_graph(job: Job) -> Compiled:
    if stand_in(job.precision):
        _refuse_overflow(job)
    ranges = None
    if job.calibration:
        from edgeear_calibration.nncf_int8 import quantize  # NNCF takes seconds to import

        model, ranges = quantize(job.graph, job.calibration, job.inputs[0])
    else:
        model = ov.Core().read_model(job.graph.SerializeToString())
    with tempfile.TemporaryDirectory() as folder:
        ov.save_model(model, Path(folder, "model.xml"), compress_to_fp16=job.precision == "fp16")
        return Compiled({file.suffix: file.read_bytes() for file in Path(folder).iterdir()}, ranges)


def _refuse_overflow(job: Job) -> None:
    """The stand-in computes in FP32, so the gate would not see it."""
    if layers := overflowing_nodes(job.graph, job.inputs):
        raise ExportError(
            f"the layer {layers[0]} comes too near to FP16's largest number for OpenVINO; "
            "use --precision fp32 or int8"
        )


def open_engine(network: Network) -> Engine:
    if stand_in(network.precision):
        network = replace(network, precision="fp32")
    return runtime.open_engine(network, EngineOptions())


def layer_times(network: Network, example: Pixels) -> dict[str, float]:
    if stand_in(network.precision):
        return {}
    with closing(runtime.OpenVinoEngine(network, EngineOptions())) as engine:
        return engine.layer_times(example)


def finish(bundle: Bundle) -> list[str]:
    if checker := stand_in(bundle.manifest.stages[0].precision):
        return [
            f"Checked by {checker}.",
            "It runs on Arm and on Intel's GPUs and NPUs, which verify it when they first load it.",
        ]
    return []
