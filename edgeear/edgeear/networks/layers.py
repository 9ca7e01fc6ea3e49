"""Building blocks that several networks share."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from edgeear.networks.depthwise import DepthwiseConv

Activation = Callable[[], nn.Module]

# The networks read BGR and leave the mean to their first batch norm. Scaling is then the only
# normalisation, and it folds into the first convolution, so an engine reads the bytes as they are.
PIXEL_SCALE = 1 / 64


def to_planes(pixels: Tensor) -> Tensor:
    """Turn uint8 [batch, height, width, 3] into scaled float [batch, 3, height, width]."""
    return pixels.float().permute(0, 3, 1, 2) * PIXEL_SCALE


class ConvBn(nn.Module):
    """A convolution that keeps the size (apart from its stride), batch norm and an activation."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 1,
        stride: int = 1,
        *,
        groups: int = 1,
        activation: Activation = nn.ReLU,
    ) -> None:
        super().__init__()
        padding = (kernel - stride + 1) // 2
        conv = DepthwiseConv if 1 < groups == inputs == outputs else nn.Conv2d
        self.conv = conv(inputs, outputs, kernel, stride, padding, groups=groups, bias=False)
        self.bn = nn.BatchNorm2d(outputs)
        self.activation = activation()

    def forward(self, x: Tensor) -> Tensor:
        return self.activation(self.bn(self.conv(x)))


class GhostConv(nn.Module):
    """Half the channels from a real convolution, half from a cheap depthwise one on those."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 1,
        stride: int = 1,
        activation: Activation = nn.ReLU,
    ) -> None:
        super().__init__()
        half = outputs // 2
        self.primary = ConvBn(inputs, half, kernel, stride, activation=activation)
        self.ghost = ConvBn(half, half, 5, groups=half, activation=activation)

    def forward(self, x: Tensor) -> Tensor:
        primary = self.primary(x)
        return torch.cat([primary, self.ghost(primary)], 1)


class C3Ghost(nn.Module):
    """A cross-stage partial block around one Ghost bottleneck."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        half = outputs // 2
        self.enter = ConvBn(inputs, half)
        self.bottleneck = nn.Sequential(
            GhostConv(half, half // 2), GhostConv(half // 2, half, activation=nn.Identity)
        )
        self.bypass = ConvBn(inputs, half)
        self.merge = ConvBn(outputs, outputs)

    def forward(self, x: Tensor) -> Tensor:
        main = self.enter(x)
        return self.merge(torch.cat([main + self.bottleneck(main), self.bypass(x)], 1))


class Sppf(nn.Module):
    """Spatial pyramid pooling: three 5x5 pools in series see 5, 9 and 13 cells."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.enter = ConvBn(inputs, outputs // 2)
        self.pool = nn.MaxPool2d(5, 1, 2)
        self.merge = ConvBn(outputs * 2, outputs)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.enter(x)]
        for _ in range(3):
            pyramid.append(self.pool(pyramid[-1]))
        return self.merge(torch.cat(pyramid, 1))
