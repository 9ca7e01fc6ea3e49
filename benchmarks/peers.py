"""The other ways to run a model, each behind the same pre- and post-processing as edgeear."""

import contextlib
import io
import json
import logging
import subprocess
import time
from dataclasses import replace
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
import torch

from edgeear_calibration.demo import demo_photos
from edgeear_calibration.sampling import classifier_input, detector_input
from edgeear_export.graph.conversion import convert
from edgeear_runtime.engines.host import HostInputs
from edgeear_runtime.engines.onnx_engine import OnnxEngine
from edgeear_runtime.specs import DetectorSpec


def sample_inputs(model, photos=()):
    frames = [photo.read() for photo in photos or demo_photos()]
    if isinstance(model.spec, DetectorSpec):
        return [detector_input(frame, model.spec) for frame in frames]
    return [classifier_input(frame, (100, 80, 140, 140), model.spec) for frame in frames]


def eager(model):
    return lambda threads: model.open_engine()


def compiled(model):
    """torch.compile, with the weights frozen into the graph, which is its fastest form on a CPU."""
    torch._inductor.config.freezing = True
    torch._dynamo.config.recompile_limit = 64
    network = torch.compile(model.network, dynamic=False)
    return lambda threads: replace(model, network=network).open_engine()


def onnxruntime(model):
    graph = convert(model, sample_inputs(model)[0]).SerializeToString()
    return lambda threads: OnnxEngine(graph, threads)


def stock(model, photos):
    """OpenVINO's converter, then NNCF, with every setting at its default."""
    inputs = sample_inputs(model, photos)
    shape = [1, -1, -1, 3] if isinstance(model.spec, DetectorSpec) else [-1, *inputs[0].shape[1:]]
    converted = ov.convert_model(
        model.network, example_input=torch.from_numpy(inputs[0]), input=shape
    )
    nncf.set_log_level(logging.ERROR)
    with contextlib.redirect_stdout(io.StringIO()):
        quantized = nncf.quantize(converted, nncf.Dataset(inputs))
    return lambda threads: StockEngine(quantized, threads)


class StockEngine(HostInputs):
    """Compiled for each fixed shape, as a stock conversion for one camera would be."""

    def __init__(self, model, threads):
        super().__init__()
        self._model, self._threads, self._compiled = model, threads, {}

    def run(self, shape):
        if shape not in self._compiled:
            model = self._model.clone()
            model.reshape(list(shape))
            config = {"INFERENCE_NUM_THREADS": self._threads}
            self._compiled[shape] = ov.compile_model(model, "CPU", config)
        return self._compiled[shape](self.input(shape)).to_tuple()


class Ultralytics:
    """Runs in its own environment and process, and times itself when it is its turn."""

    def __init__(self, python, model, scratch):
        self._command = [python, Path(__file__).with_name("ultralytics_worker.py"), model]
        self._frame = scratch / "frame.npy"
        self._worker = None

    def start(self, frame):
        """Start a new worker. Returns the seconds to its first result, and its peak megabytes."""
        self.close()
        np.save(self._frame, frame)
        started = time.perf_counter()
        self._worker = subprocess.Popen(
            [*self._command, self._frame], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        peak = json.loads(self._worker.stdout.readline())
        return time.perf_counter() - started, peak

    def show(self, frame):
        np.save(self._frame, frame)

    def take_turn(self):
        print(file=self._worker.stdin, flush=True)
        return json.loads(self._worker.stdout.readline())

    def close(self):
        if self._worker:
            self._worker.communicate()
