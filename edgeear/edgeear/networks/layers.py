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


class Shortcut(nn.Sequential):
    """Its layers' output, added to their input."""

    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class CrossStage(nn.Module):
    """Half the channels go through `bottleneck` and half round it."""

    def __init__(
        self, inputs: int, outputs: int, bottleneck: nn.Module, activation: Activation
    ) -> None:
        super().__init__()
        self.enter = ConvBn(inputs, outputs // 2, activation=activation)
        self.bottleneck = bottleneck
        self.bypass = ConvBn(inputs, outputs // 2, activation=activation)
        self.merge = ConvBn(outputs, outputs, activation=activation)

    def forward(self, x: Tensor) -> Tensor:
        return self.merge(torch.cat([self.bottleneck(self.enter(x)), self.bypass(x)], 1))


def c3(inputs: int, outputs: int, depth: int = 1, residual: bool = False) -> CrossStage:
    half, pair = outputs // 2, Shortcut if residual else nn.Sequential
    pairs = (
        pair(*(ConvBn(half, half, kernel, activation=nn.SiLU) for kernel in (1, 3)))
        for _ in range(depth)
    )
    return CrossStage(inputs, outputs, nn.Sequential(*pairs), nn.SiLU)


def c3_ghost(inputs: int, outputs: int) -> CrossStage:
    half = outputs // 2
    ghosts = GhostConv(half, half // 2), GhostConv(half // 2, half, activation=nn.Identity)
    return CrossStage(inputs, outputs, Shortcut(*ghosts), nn.ReLU)


class Sppf(nn.Module):
    """Spatial pyramid pooling: three 5x5 pools in series see 5, 9 and 13 cells."""

    def __init__(self, inputs: int, outputs: int, activation: Activation = nn.ReLU) -> None:
        super().__init__()
        self.enter = ConvBn(inputs, outputs // 2, activation=activation)
        self.pool = nn.MaxPool2d(5, 1, 2)
        self.merge = ConvBn(outputs * 2, outputs, activation=activation)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.enter(x)]
        for _ in range(3):
            pyramid.append(self.pool(pyramid[-1]))
        return self.merge(torch.cat(pyramid, 1))
