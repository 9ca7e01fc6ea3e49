"""The production builder on real TensorRT-RTX, which builds without a GPU."""

import logging
import os
import signal
import threading

import numpy as np
import pytest
from tests.support.graphs import SHAPE, qdq_graph
from tests.support.tools import AMPERE

from edgeear.catalog import PAIRS
from edgeear_runtime import EngineError
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines.tensorrt import builder
from edgeear_runtime.engines.tensorrt.builder import BuildOptions, build_plan, profiles_for

TURING = BuildOptions(capability=(7, 5))


def build_all(trt, folder, options):
    bundle = Bundle.read(folder)
    for network in map(bundle.network, bundle.manifest.stages):
        graph = network.file(".onnx")
        built = build_plan(trt, graph, network.name, profiles_for(network), options)
        assert len(built.plan) > len(graph) / 5


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair[0])
@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
def test_every_shipped_model_builds(trt, exported, pair, precision):
    build_all(trt, exported("trt", precision, pair), AMPERE)


@pytest.mark.parametrize("precision", ["fp16", "int8"])
def test_the_default_models_build_for_turing(trt, exported, precision):
    build_all(trt, exported("trt", precision), TURING)


def test_what_rtx_lacks_on_turing_is_named(trt, exported):
    with pytest.raises(EngineError, match="FP32 GEMM is not supported"):
        build_all(trt, exported("trt", "fp32"), TURING)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=lambda number: number.name)
def test_a_signal_stops_a_build(trt, monkeypatch, caplog, number):
    """The signal comes during the first step, and the build goes on once it has been handled."""
    stops, steps = [], []

    def on_step(record):
        steps.append(record)
        if len(steps) == 1 and stops:
            os.kill(os.getpid(), number)
            stops[0].wait(10)

    def leave(number, frame):
        raise SystemExit(128 + number)

    def build():
        steps.clear()
        build_plan(trt, qdq_graph().SerializeToString(), "graph", [SHAPE] * 4, AMPERE)

    def monitor_for(trt, name, stop, real=builder._progress_monitor):
        stops.append(stop)
        return real(trt, name, stop)

    caplog.set_level(logging.INFO, builder.log.name)
    monkeypatch.setattr(builder, "_PROGRESS_SECONDS", -1)
    monkeypatch.setattr(builder.log, "filters", [on_step])
    build()
    whole = len(steps)
    monkeypatch.setattr(builder, "_progress_monitor", monitor_for)
    before = signal.signal(number, leave)
    try:
        with pytest.raises(SystemExit):
            build()
    finally:
        signal.signal(number, before)
    assert len(steps) < whole / 2
    for thread in threading.enumerate():
        if thread.name.startswith("edgeear-build"):
            thread.join(10)
            assert not thread.is_alive()


def test_a_sound_graph_builds(trt):
    assert build_plan(trt, qdq_graph().SerializeToString(), "good", [SHAPE], AMPERE).plan


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"zero": np.int8(3)}, "(?i)zero.?point"),
        ({"scale": np.float32(0)}, "(?i)scale"),
        ({"scale": np.float32("nan")}, "(?i)scale"),
        ({"last": "NonZero"}, "NonZero"),
    ],
)
def test_a_bad_graph_is_rejected_with_the_reason(trt, fault, reason):
    with pytest.raises(EngineError, match=r"^bad\.onnx: TensorRT .*") as caught:
        build_plan(trt, qdq_graph(**fault).SerializeToString(), "bad.onnx", [SHAPE], AMPERE)
    assert caught.match(reason)
    assert "\n" not in str(caught.value)


def test_bytes_that_are_no_graph_are_rejected(trt):
    with pytest.raises(EngineError, match="cannot read the graph"):
        build_plan(trt, b"no graph", "bad.onnx", [SHAPE], AMPERE)
