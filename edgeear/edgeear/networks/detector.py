"""What every detector shares: the head, and box decoding inside the graph."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from edgeear.networks.layers import to_planes

# A box's side is stride * BOX_CELLS * exp(prediction), so zero is a typical ear for the level.
BOX_CELLS = 4.0
# An untrained head calls about one cell in 250 an ear, which keeps the first steps' loss tame.
_PRIOR_LOGIT = -5.5


class Predictions(NamedTuple):
    """A head's answers for all cells of all levels, in the input's pixels."""

    boxes: Tensor  # [batch, 4, cells]: x1, y1, x2, y2
    logits: Tensor  # [batch, 1 + classes, cells]: is it an ear, then which (left out for one class)
    cells: Tensor  # [3, cells]: centre x, centre y, stride


class Detector(nn.Module):
    """An anchor-free head, one 1x1 convolution a level, on the features of a subclass.

    Takes uint8 BGR [batch, height, width, 3], with sides that divide by 32. Returns boxes
    [batch, 4, cells] as x1, y1, x2, y2 in those pixels, and scores [batch, classes, cells].
    """

    arch = "custom"  # its name among the networks

    def __init__(self, classes: int, channels: Sequence[int], strides: Sequence[int]) -> None:
        super().__init__()
        self.classes = classes
        self.strides = tuple(strides)
        heads = [nn.Conv2d(width, 5 + (classes if classes > 1 else 0), 1) for width in channels]
        for head in heads:
            assert head.bias is not None
            nn.init.normal_(head.weight, std=0.01)
            nn.init.zeros_(head.bias)
            nn.init.constant_(head.bias[4:5], _PRIOR_LOGIT)
        self.heads = nn.ModuleList(heads)

    def features(self, planes: Tensor) -> Sequence[Tensor]:
        """One feature map for each stride."""
        raise NotImplementedError

    def predict(self, pixels: Tensor) -> Predictions:
        levels, grids = [], []
        features = self.features(to_planes(pixels))
        for feature, head, stride in zip(features, self.heads, self.strides, strict=True):
            levels.append(head(feature).flatten(2))
            grids.append(_cells(feature, stride))
        # With cells along the last axis, decoding is a few vector operations: a third of the time.
        raw, cells = torch.cat(levels, 2).float(), torch.cat(grids, 1)
        centres = cells[:2] + raw[:, :2] * cells[2:]
        halves = raw[:, 2:4].clamp(max=4.0).exp() * (cells[2:] * (BOX_CELLS / 2))
        boxes = torch.cat([centres - halves, centres + halves], 1)
        return Predictions(boxes, raw[:, 4:], cells)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        boxes, logits, _ = self.predict(pixels)
        scores = logits[:, :1].sigmoid()
        if self.classes > 1:
            scores = scores * logits[:, 1:].softmax(1)
        return boxes, scores


def _cells(feature: Tensor, stride: int) -> Tensor:
    height, width = feature.shape[2:]
    rows = torch.arange(height, device=feature.device).float()
    columns = torch.arange(width, device=feature.device).float()
    y, x = rows[:, None].expand(height, width), columns[None].expand(height, width)
    return torch.stack([x + 0.5, y + 0.5, torch.ones_like(x)]).flatten(1) * stride
