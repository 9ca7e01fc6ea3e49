"""Pipelines timed side by side, from frame in to results out."""

import copy
import itertools
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from torch import nn

from edgeear_export.source_model import Model
from edgeear_runtime.errors import EngineError
from edgeear_runtime.images import Pixels
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.timing import time_in_turns, time_stages

_UNSTEADY = 1.5  # slow calls against fast ones
_BUSY = 0.1  # of all cores
# The peak is read from /proc, since getrusage() would count the parent's memory from before exec.
_FIRST_RESULT = """
import sys, numpy, pathlib
{loader}
pipeline(numpy.load(sys.argv[1]))
status = pathlib.Path("/proc/self/status")
print(status.read_text().split("VmHWM:")[1].split()[0] if status.exists() else 0, flush=True)
"""


@dataclass(frozen=True)
class Contender:
    name: str
    pipeline: Pipeline
    # Python that sets `pipeline` in a new process, reading `arguments` from sys.argv[2:].
    loader: str | None = None
    arguments: Sequence[str] = ()


@dataclass(frozen=True)
class Timing:
    name: str
    p50_ms: float
    p99_ms: float
    frames: int  # how many were timed
    ears: float  # found in a frame, in the mean
    stages_ms: Mapping[str, float]
    startup_s: float | None  # from starting Python to the first result
    peak_mb: float | None  # of that process


def measure(
    contenders: Sequence[Contender], frames: Sequence[Pixels], seconds: float
) -> list[Timing]:
    """Time each contender for about `seconds`, in turns, on `frames` in rotation."""
    ears = [np.mean([len(c.pipeline(frame)) for frame in frames]) for c in contenders]

    def rotation(pipeline: Pipeline) -> Any:
        turn = itertools.cycle(frames)
        return lambda: pipeline(next(turn))

    times = time_in_turns([rotation(contender.pipeline) for contender in contenders], seconds)
    return [
        Timing(
            contender.name,
            float(np.percentile(own, 50)),
            float(np.percentile(own, 99)),
            len(own),
            float(found),
            time_stages(contender.pipeline, frames, seconds / 5),
            *_start_up(contender, frames[0]),
        )
        for contender, own, found in zip(contenders, times, ears, strict=True)
    ]


def time_if_quiet(calls: Sequence[Callable[[], object]]) -> list[float] | None:
    """Each call's median milliseconds; None if other work or unsteady times would distort them."""
    start, others = time.perf_counter(), _others_seconds()
    times = time_in_turns(calls, 0.45)
    load = (_others_seconds() - others) / (time.perf_counter() - start) / (psutil.cpu_count() or 1)
    is_steady = all(np.percentile(own, 80) < _UNSTEADY * np.percentile(own, 20) for own in times)
    return [float(np.median(own)) for own in times] if is_steady and load < _BUSY else None


def _others_seconds() -> float:
    """The processor time that all other processes have used."""
    machine = psutil.cpu_times()
    return machine.user + machine.system + getattr(machine, "nice", 0) - time.process_time()


def on_device(model: Model, device: str, half: bool = False) -> Model:
    """A copy on `device`. In FP16 its weights are cast once, which is faster than autocast."""
    if not isinstance(model.network, nn.Module):
        raise EngineError(f"{model.stage.model}: is an ONNX graph, so there is no PyTorch to time")
    module = copy.deepcopy(model.network).to(device)
    if half:
        for layer in module.half().modules():
            if isinstance(layer, nn.Conv2d) and layer.in_channels == 3:
                layer.register_forward_pre_hook(lambda _, inputs: inputs[0].half())
    before = model.before and on_device(model.before, device, half)
    return replace(model, network=module, before=before)


def _start_up(contender: Contender, frame: Pixels) -> tuple[float | None, float | None]:
    if contender.loader is None:
        return None, None
    with tempfile.TemporaryDirectory() as folder:
        np.save(path := Path(folder, "frame.npy"), frame)
        code = _FIRST_RESULT.format(loader=contender.loader)
        command = [sys.executable, "-c", code, str(path), *contender.arguments]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            assert process.stdout
            line = process.stdout.readline()
            seconds = time.perf_counter() - start
    if not line:
        raise EngineError(f"{contender.name}: fails to start in a new process")
    return seconds, int(line) / 1024 or None
