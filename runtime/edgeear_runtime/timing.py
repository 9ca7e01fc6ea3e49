"""Timing that is fair on a machine whose speed drifts: contenders take short turns."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial

import numpy as np

from edgeear_runtime.engines import Engine, Shape, run_on
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.stages import ClassifierStage, DetectorStage

_TURN_SECONDS = 0.15
# The threads of the last contender's library spin for a while before they sleep.
_SETTLE_SECONDS = 0.03


def take_turn(call: Callable[[], object], seconds: float = _TURN_SECONDS) -> list[float]:
    """Settle, then time `call` for about `seconds`. Milliseconds; none is dropped."""
    settled = time.perf_counter() + _SETTLE_SECONDS
    while time.perf_counter() < settled:
        call()
    marks = [time.perf_counter()]
    while marks[-1] - marks[0] < seconds or len(marks) < 4:
        call()
        marks.append(time.perf_counter())
    return [(end - start) * 1000 for start, end in itertools.pairwise(marks)]


def time_in_turns(calls: Sequence[Callable[[], object]], seconds: float) -> list[list[float]]:
    """Every timing of each call, over about `seconds` for each."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(max(round(seconds / _TURN_SECONDS), 1)):
        for call, own in zip(calls, times, strict=True):
            own += take_turn(call)
    return times


def time_engines(engines: Sequence[Engine], pixels: Pixels) -> list[float]:
    """Each engine's median milliseconds on one input. Closes the engines."""
    with ExitStack() as stack:
        for engine in engines:
            run_on(stack.enter_context(closing(engine)), pixels)
        times = time_in_turns([partial(engine.run, pixels.shape) for engine in engines], 0.45)
    return [float(np.median(own)) for own in times]


class _Watched:
    """An engine that notes when each run starts and ends."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self.input, self.close = engine, engine.input, engine.close
        self.batch_sizes = engine.batch_sizes
        self.runs: list[tuple[float, float]] = []

    def run(self, shape: Shape) -> Sequence[Floats]:
        start = time.perf_counter()
        outputs = self._engine.run(shape)
        self.runs.append((start, time.perf_counter()))
        return outputs


def time_stages(pipeline: Pipeline, frames: Sequence[Pixels], seconds: float) -> dict[str, float]:
    """The median milliseconds of each stage. `rest` is thresholding, NMS, crops and results."""
    first = _Watched(pipeline.detector.engine)
    second = _Watched((pipeline.classifier or pipeline.detector).engine)
    watched = Pipeline(
        DetectorStage(pipeline.detector.spec, first),
        pipeline.classifier and ClassifierStage(pipeline.classifier.spec, second),
    )
    rows, turn = [], itertools.cycle(frames)

    def once() -> None:
        start = time.perf_counter()
        watched(next(turn))
        total = time.perf_counter() - start
        began, ended = first.runs.pop()
        parts = [began - start, ended - began, sum(end - begin for begin, end in second.runs)]
        second.runs.clear()
        rows.append([*parts, total - sum(parts)])

    take_turn(once, seconds)
    medians = np.median(rows, 0) * 1000
    return dict(zip(("resize", "detector", "classifier", "rest"), medians.tolist(), strict=True))
