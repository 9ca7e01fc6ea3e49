"""Runs a foreign network on made-up pictures, which is how we learn what it takes and gives."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
import torch
from onnx import ModelProto
from torch import Tensor, nn

from edgeear_calibration.demo import portrait
from edgeear_export.graph.torch_engine import in_eval_mode
from edgeear_runtime.engines.onnx_engine import OnnxEngine
from edgeear_runtime.errors import ModelError, first_line
from edgeear_runtime.images import as_frame
from edgeear_runtime.preprocess import PAD, Size

Network = nn.Module | ModelProto

_PATCHES = 4  # along each side of the colour chart


@dataclass(frozen=True)
class Probe:
    """A network that reads float32 [batch, 3, height, width]."""

    network: Network
    name: str
    copies: int = 1  # of the one picture that it gets, where its batch is fixed at that many
    output: int = 0  # which of its outputs is used

    def __call__(self, planes: Tensor) -> Tensor:
        return self.outputs(planes)[self.output]

    def outputs(self, planes: Tensor) -> list[Tensor]:
        planes = planes.repeat(self.copies, 1, 1, 1).contiguous()
        try:
            if isinstance(self.network, ModelProto):
                given = self._engine.infer(planes.numpy()).values()
                found = [torch.from_numpy(array) for array in given]
            else:
                with torch.no_grad():
                    found = list(tensors_in(in_eval_mode(self.network)(planes)))
        except Exception as error:  # the network is the user's code
            raise ModelError(
                f"{self.name}: fails on a float32 input of shape {list(planes.shape)}: "
                f"{first_line(error)}"
            ) from error
        if not found:
            raise ModelError(f"{self.name}: returns no tensor")
        return [output[:1] for output in found] if self.copies > 1 else found

    @cached_property
    def _engine(self) -> OnnxEngine:
        assert isinstance(self.network, ModelProto)
        return OnnxEngine(self.network.SerializeToString())


def tensors_in(output: Any) -> Iterator[Tensor]:
    """Networks return a tensor, a tuple of them, or as on Hugging Face, a mapping."""
    if isinstance(output, Tensor):
        yield output
    elif isinstance(output, Mapping | tuple | list):
        for part in output.values() if isinstance(output, Mapping) else output:
            yield from tensors_in(part)


def grey(size: Size) -> Tensor:
    """Like the other pictures, this is RGB from 0 to 1 as [1, 3, height, width]."""
    return torch.full((1, 3, size[1], size[0]), PAD / 255)


def photo(size: Size) -> Tensor:
    rgb = cv2.resize(as_frame(portrait()), size, interpolation=cv2.INTER_AREA)[..., ::-1]
    return torch.from_numpy(rgb.astype(np.float32) / 255).permute(2, 0, 1)[None]


def chart(size: Size) -> Tensor:
    """Patches of black, white and the six purest colours."""
    patches = torch.arange(_PATCHES**2).view(1, 1, _PATCHES, _PATCHES)
    colours = torch.cat([patches // bit % 2 for bit in (1, 2, 4)], 1).float()
    return nn.functional.interpolate(colours, size[::-1])
