"""A kind of stage that the exporter, the gate and `verify` have never heard of."""

import copy
from dataclasses import dataclass, replace
from typing import ClassVar

import pytest
import torch

from edgeear.models import load_detector
from edgeear_export import ExportOptions, Model, export_stages
from edgeear_export.targets import onnx_target
from edgeear_runtime import Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import EngineOptions
from edgeear_runtime.errors import ExportError
from edgeear_runtime.postprocess import judged
from edgeear_runtime.preprocess import cut_window
from edgeear_runtime.stages import KINDS, Stage, Topic


@dataclass(frozen=True, kw_only=True)
class LightStage(Stage):
    """Is each head in the dark or in the light?"""

    kind: ClassVar[str] = "light"
    sizes = ((16, 16),)
    name: str = "light"
    labels: tuple[str, ...] = ("dark", "bright")
    min_score: float = 0.6
    context: float = 1.5

    @property
    def topics(self):
        return (Topic("lights", self.labels, self.min_score, locates=False),)

    def run(self, request, frame, known, floor=1.0):
        shape, found = self.input_shapes()[0], []
        for head in known["heads"]:
            cut_window(frame, head.box, self.context, request.input(shape)[0])
            found.append(judged(head.box, request.run(shape)["scores"][0].tolist()))
        return {"lights": found}


class Meter(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.mix = torch.nn.Conv2d(3, 2, 16, bias=False)
        self.mix.weight.data[0], self.mix.weight.data[1] = 0, 1 / 768 / 30

    def forward(self, pixels):
        return self.mix(pixels.float().permute(0, 3, 1, 2)).flatten(1).softmax(1)


@pytest.fixture
def models(monkeypatch, remembered_conversions):
    monkeypatch.setitem(KINDS, "light", LightStage)
    return [load_detector(), Model(Meter(), LightStage(context=1.25))]


def test_it_is_exported_reported_verified_and_run(models, photos, frame, tmp_path):
    done = export_stages(models, tmp_path / "b", ExportOptions("openvino", "fp32", [photos]))
    assert done.agreement.topics["lights"].answers > 5
    assert "Light:" in done.report.read_text()
    bundle = Bundle.read(tmp_path / "b")
    assert bundle.manifest.stages[-1].context == 1.25
    assert [c.passed for c in bundle.verify(EngineOptions()) if c.role == "light"] == [True]
    with Pipeline.load(bundle, warm=False) as pipeline:
        assert pipeline.findings(frame)["lights"][0].label == 1


def test_the_gate_guards_it(models, photos, tmp_path, monkeypatch):
    compile_graph = onnx_target.compile_graph

    def dimmed(job):
        graph = copy.deepcopy(job.graph)
        if len(graph.graph.output) == 1:
            weights = max(graph.graph.initializer, key=lambda tensor: len(tensor.raw_data))
            weights.raw_data = bytes(len(weights.raw_data))
        return compile_graph(replace(job, graph=graph))

    monkeypatch.setattr(onnx_target, "compile_graph", dimmed)
    with pytest.raises(ExportError, match="lights change"):
        export_stages(models, tmp_path / "b", ExportOptions("onnx", "fp32", [photos]))
