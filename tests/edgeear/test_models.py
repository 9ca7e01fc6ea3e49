import os
import sys
import types

import pytest
import torch
from safetensors.torch import save_file

from edgeear.catalog import shipped_weights
from edgeear.models import load_classifier, load_detector
from edgeear.networks.depthwise import DepthwiseConv
from edgeear.weights_file import build_network
from edgeear_runtime.errors import ModelError


@pytest.mark.parametrize(("kernel", "stride", "side"), [(3, 1, 6), (3, 2, 7), (5, 2, 8), (5, 1, 3)])
def test_the_fast_depthwise_gradients_are_the_true_ones(kernel, stride, side):
    torch.manual_seed(0)
    conv = DepthwiseConv(8, 8, kernel, stride, kernel // 2, groups=8, bias=False)
    x = torch.randn(2, 8, side, side + 1, requires_grad=True)
    exact, fast = (
        torch.autograd.grad(conv(x.to(kind)).float().square().sum(), (x, conv.weight))
        for kind in (torch.float32, torch.bfloat16)
    )
    for ours, theirs in zip(fast, exact, strict=True):
        assert (ours - theirs).norm() < 0.02 * theirs.norm()


@pytest.mark.parametrize(
    "wrap",
    [
        lambda state: state,
        lambda state: {"epoch": 3, "ema": None, "state_dict": state},
        lambda state: {"model": {f"module.{name}": value for name, value in state.items()}},
    ],
)
def test_a_state_dict_finds_its_network(tmp_path, wrap):
    network = build_network("yolov5s-mg-cbam-f", 3)
    torch.save(wrap(network.state_dict()), path := tmp_path / "last.pt")
    with pytest.raises(ModelError, match="3 classes"):
        load_detector(path)
    model = load_detector(path, labels=["a", "b", "c"])
    assert model.stage.model == "yolov5s-mg-cbam-f"
    assert model.network.heads[0].weight.equal(network.heads[0].weight)


def test_a_bare_classifier_must_be_told_its_label_order(tmp_path):
    save_file(load_classifier().network.state_dict(), path := tmp_path / "bare.safetensors")
    with pytest.raises(ModelError, match="--classifier-labels"):
        load_classifier(path)
    assert load_classifier(path, labels=["male", "female"]).stage.labels == ("male", "female")


def test_a_pickles_code_does_not_run(tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"model": MakesFolder()}, tmp_path / "bad.pt")
    with pytest.raises(ModelError, match="--trust"):
        load_detector(tmp_path / "bad.pt")
    assert not (tmp_path / "ran").exists()


def test_an_ultralytics_checkpoint_gets_the_way_forward(tmp_path, monkeypatch):
    kind = type("DetectionModel", (), {"__module__": "ultralytics.nn"})
    for name in ("ultralytics", "ultralytics.nn"):
        monkeypatch.setitem(sys.modules, name, types.SimpleNamespace(DetectionModel=kind))
    torch.save({"model": kind()}, tmp_path / "best.pt")
    with pytest.raises(ModelError, match=r"yolo export model=.*best\.pt format=onnx.*best\.onnx"):
        load_detector(tmp_path / "best.pt")


@pytest.mark.parametrize("suffix", [".safetensors", ".pt", ".onnx"])
@pytest.mark.parametrize(("length", "cause"), [(0, "empty"), (5000, "damaged")])
def test_a_bad_weights_file_is_named(tmp_path, suffix, length, cause):
    path = tmp_path / f"bad{suffix}"
    path.write_bytes(shipped_weights()["edge-detector"].read_bytes()[:length])
    with pytest.raises(ModelError, match=rf"bad\{suffix}: .*{cause}"):
        load_detector(path)


def test_the_kinds_cannot_be_mixed_up():
    with pytest.raises(ModelError, match="is a classifier"):
        load_detector("edge-classifier")
    with pytest.raises(ModelError, match="is a detector"):
        load_classifier("edge-detector")
    with pytest.raises(ModelError, match="is a finder"):
        load_detector("open-finder")
    with pytest.raises(ModelError, match="is not a finder"):
        load_detector(finder="edge-detector")


def test_only_the_detector_that_was_made_for_it_gets_a_finder_unasked():
    assert load_detector().before.stage.model == "open-finder"
    assert load_detector(finder=None).before is load_detector("edge-detector").before is None
