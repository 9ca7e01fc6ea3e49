"""The attention modules that the detection paper compares. Each keeps its input's shape."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from edgeear.networks.layers import Activation, ConvBn


def _squeezed(channels: int) -> int:
    return max(8, channels // 16)


class SqueezeExcite(nn.Module):
    """Weighs channels by their mean over the image."""

    def __init__(self, channels: int, hidden: int = 0, gate: Activation = nn.Sigmoid) -> None:
        super().__init__()
        hidden = hidden or _squeezed(channels)
        self.reduce = nn.Conv2d(channels, hidden, 1)
        self.expand = nn.Conv2d(hidden, channels, 1)
        self.gate = gate()

    def excite(self, pooled: Tensor) -> Tensor:
        return self.expand(self.reduce(pooled).relu())

    def forward(self, x: Tensor) -> Tensor:
        return x * self.gate(self.excite(x.mean((2, 3), keepdim=True)))


class Cbam(SqueezeExcite):
    """Weighs channels, then places, each by mean and maximum (the paper's equations 1 to 4)."""

    def __init__(self, channels: int) -> None:
        super().__init__(channels)
        self.spatial = nn.Conv2d(2, 1, 7, padding=3)

    def forward(self, x: Tensor) -> Tensor:
        mean, peak = x.mean((2, 3), keepdim=True), x.amax((2, 3), keepdim=True)
        x = x * self.gate(self.excite(mean) + self.excite(peak))
        summary = torch.cat([x.mean(1, keepdim=True), x.amax(1, keepdim=True)], 1)
        return x * self.gate(self.spatial(summary))


class Eca(nn.Module):
    """Weighs each channel by its own mean and its two neighbours'."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.channels = channels
        self.mix = nn.Conv2d(1, 1, (3, 1), padding=(1, 0), bias=False)

    def forward(self, x: Tensor) -> Tensor:
        means = x.mean((2, 3)).reshape(-1, 1, self.channels, 1)
        return x * self.mix(means).sigmoid().reshape(-1, self.channels, 1, 1)


class CoordinateAttention(nn.Module):
    """Weighs each channel by row and by column."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.reduce = ConvBn(channels, _squeezed(channels), activation=nn.Hardswish)
        self.rows = nn.Conv2d(_squeezed(channels), channels, 1)
        self.columns = nn.Conv2d(_squeezed(channels), channels, 1)

    def forward(self, x: Tensor) -> Tensor:
        rows = self.rows(self.reduce(x.mean(3, keepdim=True)))
        columns = self.columns(self.reduce(x.mean(2, keepdim=True)))
        return x * rows.sigmoid() * columns.sigmoid()


ATTENTION: dict[str, Callable[[int], nn.Module]] = {
    "none": nn.Identity,
    "cbam": Cbam,
    "se": SqueezeExcite,
    "eca": Eca,
    "ca": CoordinateAttention,
}
