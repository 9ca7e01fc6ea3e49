"""Puts our steps before and after a foreign network. The steps are written once, in PyTorch."""

from collections.abc import Mapping, Sequence
from typing import Any

import onnx
import torch
from onnx import ModelProto, compose, version_converter
from torch import Tensor, nn

from edgeear_export.graph.conversion import OPSET, trace
from edgeear_export.graph.torch_engine import in_eval_mode
from edgeear_runtime.engines.onnx_engine import OnnxEngine
from edgeear_runtime.errors import ModelError, first_line
from edgeear_runtime.preprocess import Size

Network = nn.Module | ModelProto


class Prepare(nn.Module):
    """From uint8 BGR [batch, height, width, 3] to `(pixels / 255 - mean) / std` in planes."""

    order: Tensor
    mean: Tensor
    gain: Tensor

    def __init__(
        self, mean: Sequence[float] = (0, 0, 0), std: Sequence[float] = (1, 1, 1), bgr: bool = False
    ) -> None:
        super().__init__()
        self.bgr, self.plain = bgr, not any(mean) and set(std) == {1}
        self.register_buffer("order", torch.tensor([2, 1, 0]))
        self.register_buffer("mean", torch.tensor(mean).float().view(1, 3, 1, 1))
        self.register_buffer("gain", 1 / torch.tensor(std).float().view(1, 3, 1, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        planes = pixels.float().permute(0, 3, 1, 2)
        planes = (planes if self.bgr else planes.index_select(1, self.order)) * (1 / 255)
        return planes if self.plain else (planes - self.mean) * self.gain


class _Wrapped(nn.Module):
    def __init__(self, before: nn.Module, network: nn.Module, after: nn.Module) -> None:
        super().__init__()
        self.before, self.network, self.after = before, network, after

    def forward(self, pixels: Tensor) -> Any:
        return self.after(_first_tensor(self.network(self.before(pixels).contiguous())))


def probe(network: Network, before: Prepare, size: Size, name: str) -> Tensor:
    """The network's first output for one grey image, which shows its layout."""
    planes = before(torch.full((1, size[1], size[0], 3), 114, dtype=torch.uint8)).contiguous()
    try:
        if isinstance(network, ModelProto):
            outputs = OnnxEngine(network.SerializeToString()).infer(planes.numpy())
            return torch.from_numpy(outputs[network.graph.output[0].name])
        with torch.no_grad():
            return _first_tensor(in_eval_mode(network)(planes))
    except Exception as error:  # the network is the user's code
        shape, cause = list(planes.shape), first_line(error)
        raise ModelError(f"{name}: fails on a float32 input of shape {shape}: {cause}") from error


def wrap(
    network: Network,
    before: Prepare,
    after: nn.Module,
    size: Size,
    output: Tensor,
    names: Sequence[str],
) -> Network:
    """`output` is what `probe` gave at `size`, and `names` are those of `after`'s outputs."""
    pixels = torch.zeros(1, size[1], size[0], 3, dtype=torch.uint8)
    if not isinstance(network, ModelProto):
        wrapped = in_eval_mode(_Wrapped(before, network, after))
        if isinstance(network, torch.jit.ScriptModule):  # it converts only inside other TorchScript
            return torch.jit.trace(wrapped, pixels, check_trace=False)
        return wrapped
    batch, _, height, width = input_shape(network)
    free = {0: batch, 1: height, 2: width}
    head = trace(before, pixels, "pixels", ["planes"], {i: f"in{i}" for i in free if not free[i]})
    dims = network.graph.output[0].type.tensor_type.shape.dim
    tail = trace(
        after, output, "raw", names, {i: f"out{i}" for i, d in enumerate(dims) if not d.dim_value}
    )
    body = _ready_to_merge(network, head.ir_version)
    tail = compose.add_prefix(tail, "/decode", rename_inputs=False, rename_outputs=False)
    head = compose.add_prefix(head, "/prepare", rename_inputs=False, rename_outputs=False)
    merged = compose.merge_models(head, body, [("planes", body.graph.input[0].name)])
    return compose.merge_models(
        merged, tail, [(body.graph.output[0].name, "raw")], outputs=list(names)
    )


def input_shape(graph: ModelProto) -> list[int]:
    """The four sizes of the graph's input, with 0 for a free one."""
    sizes = [dim.dim_value for dim in graph.graph.input[0].type.tensor_type.shape.dim]
    return sizes if len(sizes) == 4 else [0, 0, 0, 0]


def _ready_to_merge(network: ModelProto, ir_version: int) -> ModelProto:
    try:
        body = version_converter.convert_version(network, OPSET)
    except (RuntimeError, onnx.version_converter.ConvertError) as error:
        raise ModelError(
            f"the graph has no form in opset {OPSET}; export it at that opset"
        ) from error
    body.ir_version = ir_version
    del body.metadata_props[:]
    # Its own input and output may be called "pixels" or "scores" too.
    return compose.add_prefix(body, "net", rename_nodes=False)


def _first_tensor(output: Any) -> Tensor:
    """Networks return a tensor, a tuple that starts with it, or as on Hugging Face, a mapping."""
    while not isinstance(output, Tensor):
        output = next(iter(output.values())) if isinstance(output, Mapping) else output[0]
    return output
