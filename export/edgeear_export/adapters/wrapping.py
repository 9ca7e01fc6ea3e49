"""Puts our steps before and after a foreign network. The steps are written once, in PyTorch."""

from collections.abc import Sequence
from typing import Any

import onnx
import torch
from onnx import ModelProto, compose, version_converter
from torch import Tensor, nn

from edgeear_export.adapters.plain_graph import ending_at
from edgeear_export.adapters.probing import Network, Probe, tensors_in
from edgeear_export.graph.conversion import OPSET, trace
from edgeear_export.graph.torch_engine import in_eval_mode
from edgeear_runtime.errors import ModelError, first_line
from edgeear_runtime.stages import Stage


class Prepare(nn.Module):
    """From uint8 BGR [batch, height, width, 3] to `(pixels * scale - mean) / std` in planes."""

    order: Tensor
    mean: Tensor
    gain: Tensor

    def __init__(
        self,
        mean: Sequence[float] = (0, 0, 0),
        std: Sequence[float] = (1, 1, 1),
        bgr: bool = False,
        scale: float = 1 / 255,
    ) -> None:
        super().__init__()
        self.bgr, self.scale, self.plain = bgr, scale, not any(mean) and set(std) == {1}
        self.register_buffer("order", torch.tensor([2, 1, 0]))
        self.register_buffer("mean", torch.tensor(mean).float().view(1, 3, 1, 1))
        self.register_buffer("gain", 1 / torch.tensor(std).float().view(1, 3, 1, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        planes = pixels.float().permute(0, 3, 1, 2)
        planes = planes if self.bgr else planes.index_select(1, self.order)
        return self.normalise(planes if self.scale == 1 else planes * self.scale)

    def normalise(self, planes: Tensor) -> Tensor:
        return planes if self.plain else (planes - self.mean) * self.gain


class _Repeat(nn.Module):
    def __init__(self, copies: int) -> None:
        super().__init__()
        self.copies = copies

    def forward(self, planes: Tensor) -> Tensor:
        return torch.cat([planes] * self.copies)


class _First(nn.Module):
    def forward(self, raw: Tensor) -> Tensor:
        return raw[:1]


class _Wrapped(nn.Module):
    def __init__(
        self, before: nn.Module, network: nn.Module, output: int, after: nn.Module
    ) -> None:
        super().__init__()
        self.before, self.network, self.output, self.after = before, network, output, after

    def forward(self, pixels: Tensor) -> Any:
        outputs = list(tensors_in(self.network(self.before(pixels).contiguous())))
        return self.after(outputs[self.output])


def wrap(probe: Probe, before: nn.Module, after: nn.Module, stage: Stage) -> Network:
    """The probe's network between the two steps, taking each of the stage's inputs."""
    shapes = stage.input_shapes((1, 2))  # PyTorch takes an axis of 1 to be fixed
    pixels = torch.zeros(shapes[-1], dtype=torch.uint8)
    if probe.copies > 1:
        before, after = nn.Sequential(before, _Repeat(probe.copies)), nn.Sequential(_First(), after)
    if not isinstance(probe.network, ModelProto):
        wrapped = in_eval_mode(_Wrapped(before, probe.network, probe.output, after))
        if isinstance(probe.network, torch.jit.ScriptModule):  # it converts only inside TorchScript
            return torch.jit.trace(wrapped, pixels, check_trace=False)
        return wrapped
    whole = Probe(probe.network, probe.name, output=probe.output)
    raws = [whole(before(torch.zeros(shape, dtype=torch.uint8))) for shape in shapes]
    head = trace(before, pixels, "pixels", ["planes"], _free(shapes, ("batch", "height", "width")))
    free = _free([raw.shape for raw in raws], ("batch", "cells", "cells"))
    tail = trace(after, raws[-1], "raw", stage.outputs, free)
    body = _ready_to_merge(probe, head.ir_version)
    tail = compose.add_prefix(tail, "/decode", rename_inputs=False, rename_outputs=False)
    head = compose.add_prefix(head, "/prepare", rename_inputs=False, rename_outputs=False)
    merged = compose.merge_models(body, tail, [(body.graph.output[0].name, "raw")])
    return compose.merge_models(head, merged, [("planes", body.graph.input[0].name)])


def _free(shapes: Sequence[Sequence[int]], names: Sequence[str]) -> dict[int, str]:
    """The axes in which the shapes differ."""
    axes = zip(names, zip(*shapes, strict=True), strict=False)
    return {axis: name for axis, (name, sizes) in enumerate(axes) if len(set(sizes)) > 1}


def _ready_to_merge(probe: Probe, ir_version: int) -> ModelProto:
    assert isinstance(probe.network, ModelProto)
    body = ending_at(probe.network, [probe.network.graph.output[probe.output].name])
    try:
        body = version_converter.convert_version(body, OPSET)
    except (RuntimeError, onnx.version_converter.ConvertError) as error:
        raise ModelError(
            f"{probe.name}: has no form in opset {OPSET}, so export it at that one: "
            f"{first_line(error)}"
        ) from error
    body.ir_version = ir_version
    del body.metadata_props[:], body.graph.value_info[:]
    # Its own input and output may be called "pixels" or "scores" too.
    return compose.add_prefix(body, "net", rename_nodes=False)
