"""Every network of the two papers, from a training step to both targets."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch
from tests.support.tools import AMPERE, EDGEEAR, succeed

from edgeear.catalog import PAIRS
from edgeear.models import load_classifier, load_detector
from edgeear.networks import CLASSIFIERS, DETECTORS
from edgeear.training import loop
from edgeear_export.graph.conversion import to_onnx
from edgeear_export.targets import Job, load_target
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import run_on
from edgeear_runtime.bundle.manifest import Manifest
from edgeear_runtime.specs import DetectorSpec
from edgeear_runtime.engines.tensorrt.builder import build_plan, profiles_for

NAMES = [name for name in [*DETECTORS, *CLASSIFIERS] if name not in PAIRS[0]]


def wake(network, pixels):
    """One step leaves whole branches silent, and parity would then say nothing of them."""
    torch.manual_seed(0)
    with torch.no_grad():
        for parameter in network.parameters():
            parameter += torch.randn_like(parameter) * 0.02
        for module in network.modules():
            module.momentum = 1.0
        network.train()(torch.from_numpy(pixels))
    network.eval()


@pytest.mark.parametrize("arch", NAMES)
def test_it_trains_exports_with_parity_and_builds(arch, tiny, people, frame, trt, tmp_path):
    role, data = ("detector", people) if arch in DETECTORS else ("classifier", tiny)
    loop.train(arch, [data], tmp_path / "w", loop.Settings(steps=1, batch=2, pretrained=False))
    if role == "detector":
        model = load_detector(tmp_path / "w", shapes=((96, 128),))
    else:
        model = load_classifier(tmp_path / "w")
    _, height, width, _ = model.spec.input_shapes()[0]
    batch = np.stack([frame[at : at + height, at : at + width] for at in range(0, 320, 20)])
    wake(model.network, batch)
    graph = to_onnx(model, [pixels := batch[5:6]])

    openvino = load_target("openvino")
    files = openvino.compile_graph(Job(graph, "fp32", pixels, None)).files
    manifest = replace(Manifest("openvino", DetectorSpec("", ("ear",)), None), **{role: model.spec})
    engine = openvino.open_engine(Bundle.of(manifest, {role + s: files[s] for s in files}), role)
    source = model.open_engine()
    assert abs(run_on(source, batch[:1])[-1] / run_on(source, pixels)[-1] - 1).max() > 0.02
    for got, wanted in zip(run_on(engine, pixels), run_on(source, pixels), strict=True):
        np.testing.assert_allclose(got, wanted, rtol=2e-3, atol=1e-4 * abs(wanted).max())

    half = load_target("trt").compile_graph(Job(graph, "fp16", pixels, None)).files[".onnx"]
    assert len(build_plan(trt, half, role, profiles_for(model.spec), AMPERE).plan) > len(half) / 5


def test_all_are_listed_and_only_the_two_pairs_ship():
    listed = json.loads(succeed(*EDGEEAR, "models", "--json"))
    assert len(NAMES) == len(listed) - 2 == 16
    assert {m["name"] for m in listed if m["weights"]} == {*PAIRS[0], *PAIRS[1]}
    assert all(m["parameters"] > 5e5 and m["gflops"] > 0.05 for m in listed)
