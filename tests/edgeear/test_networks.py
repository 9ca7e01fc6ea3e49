"""Every network of the two papers, from a training step to both targets."""

import numpy as np
import pytest
import torch
from tests.support.tools import AMPERE

from edgeear.catalog import PAIRS
from edgeear.inventory import list_models
from edgeear.models import load_classifier, load_detector
from edgeear.networks import CLASSIFIERS, DETECTORS
from edgeear.training.loop import train
from edgeear.training.settings import Settings
from edgeear.weights_file import build_network
from edgeear_export.graph.conversion import to_onnx
from edgeear_export.targets import Job, load_target
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.bundle.manifest import Manifest
from edgeear_runtime.engines import run_on
from edgeear_runtime.engines.tensorrt.builder import build_plan, profiles_for

NAMES = [name for name in [*DETECTORS, *CLASSIFIERS] if name not in (*PAIRS[0], *PAIRS[1])]
# Converting takes seconds. These, and the papers' pair that ships, hold every kind of layer.
CONVERTED = ["yolov5s", "yolov5s-mg-se", "yolov5s-mg-eca", "yolov5s-mg-ca-f", "mixer-vit"]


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


def layers(names):
    return {type(module) for name in names for module in build_network(name, 2).modules()}


def test_the_converted_networks_hold_every_kind_of_layer():
    whole_networks = {type(build_network("mobilenetv2", 2))}
    assert layers(NAMES) - layers([*CONVERTED, *PAIRS[2]]) <= whole_networks


@pytest.mark.parametrize("arch", NAMES)
def test_it_trains_exports_with_parity_and_builds(arch, tiny, frame, trt, tmp_path):
    settings = Settings(steps=1, batch=2, pretrained=False)
    assert train(arch, [tiny], tmp_path / "w", settings).description.arch == arch
    if arch in DETECTORS:
        model = load_detector(tmp_path / "w", shapes=((96, 128),))
    else:
        model = load_classifier(tmp_path / "w")
    _, height, width, _ = model.stage.input_shapes()[0]
    batch = np.stack([frame[at : at + height, at : at + width] for at in range(0, 320, 40)])
    wake(model.network, batch)
    source = model.open_engine().request()
    wanted = run_on(source, pixels := batch[3:4])
    others = [
        run_on(source, batch[at : at + 1])["scores"] / wanted["scores"] for at in (0, 1, 5, 7)
    ]
    assert abs(np.array(others) - 1).max() > 0.02
    if arch not in CONVERTED:
        return
    graph, stage = to_onnx(model, [pixels]), model.stage

    def compiled(target, precision):
        files = load_target(target).compile_graph(Job(graph, precision, [pixels])).files
        named = {stage.name + suffix: content for suffix, content in files.items()}
        return Bundle.of(Manifest(target, (stage,)), named).network(stage), files

    engine = load_target("openvino").open_engine(compiled("openvino", "fp32")[0])
    for name, got in run_on(engine.request(), pixels).items():
        np.testing.assert_allclose(got, wanted[name], rtol=2e-3, atol=1e-4 * wanted[name].max())

    network, files = compiled("trt", "fp16")
    plan = build_plan(trt, files[".onnx"], stage.name, profiles_for(network), AMPERE).plan
    assert len(plan) > len(files[".onnx"]) / 5


def test_all_are_listed_and_only_the_three_sets_ship():
    listed = list_models()
    assert len(NAMES) == len(listed) - 5 == 16
    shipped = {"open-finder", *(name for pair in PAIRS for name in pair)}
    assert {model.name for model in listed if model.weights} == shipped
    assert all(model.parameters > 4e5 and model.gflops > 0.02 for model in listed)
