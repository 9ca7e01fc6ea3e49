"""Timing that is fair on a machine whose speed drifts: contenders take short turns."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial

import numpy as np

from edgeear_runtime.engines import Engine, run_on
from edgeear_runtime.images import Pixels
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.reading import Reading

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
        requests = [stack.enter_context(closing(engine)).request() for engine in engines]
        for request in requests:
            run_on(request, pixels)
        times = time_in_turns([partial(request.run, pixels.shape) for request in requests], 0.45)
    return [float(np.median(own)) for own in times]


def time_stages(pipeline: Pipeline, frames: Sequence[Pixels], seconds: float) -> dict[str, float]:
    """Each stage's median milliseconds, with its resizing and NMS. `rest` is making the results."""
    chain, turn = pipeline.chain, itertools.cycle(frames)
    rows = []
    with chain.borrow() as steps:

        def once() -> None:
            frame, reading = next(turn), Reading(chain.topics)
            marks = [time.perf_counter()]
            for stage, request in steps:
                reading.add(stage.run(request, frame, reading.input_for(stage)))
                marks.append(time.perf_counter())
            reading.results()
            rows.append([*marks, time.perf_counter()])

        take_turn(once, seconds)
    medians = np.median(np.diff(rows), 0) * 1000
    names = [*(stage.name for stage in chain.stages), "rest"]
    return dict(zip(names, medians.tolist(), strict=True))
