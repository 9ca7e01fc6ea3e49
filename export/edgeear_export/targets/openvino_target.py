"""OpenVINO's .xml and .bin, for CPUs."""

import tempfile
from contextlib import closing
from pathlib import Path

import openvino as ov

from edgeear_export.targets import Compiled, Job
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine, EngineOptions, Network
from edgeear_runtime.engines import openvino_engine as runtime
from edgeear_runtime.images import Pixels

RANGES = "nncf"
CALIBRATORS = ("minmax", "mean")
TORCH_DEVICE = "cpu"
require = runtime.require_precision


def automatic() -> list[str]:
    return list(runtime.precisions())


def compile_graph(job: Job) -> Compiled:
    ranges = None
    if job.calibration:
        from edgeear_calibration.nncf_int8 import quantize  # NNCF takes seconds to import

        model, ranges = quantize(job.graph, job.calibration, job.inputs[0])
    else:
        model = ov.Core().read_model(job.graph.SerializeToString())
    with tempfile.TemporaryDirectory() as folder:
        ov.save_model(model, Path(folder, "model.xml"), compress_to_fp16=job.precision == "fp16")
        return Compiled({file.suffix: file.read_bytes() for file in Path(folder).iterdir()}, ranges)


def open_engine(network: Network) -> Engine:
    return runtime.open_engine(network, EngineOptions())


def layer_times(network: Network, example: Pixels) -> dict[str, float]:
    with closing(runtime.OpenVinoEngine(network, EngineOptions())) as engine:
        return engine.layer_times(example)


def finish(bundle: Bundle) -> list[str]:
    return []
