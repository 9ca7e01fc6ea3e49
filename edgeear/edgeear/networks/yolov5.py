"""The detection paper's networks: YOLOv5s, and the MG family that lightens it."""

from collections.abc import Callable, Sequence
from functools import partial

import torch
from torch import Tensor, nn

from edgeear.networks.attention import ATTENTION
from edgeear.networks.detector import Detector
from edgeear.networks.layers import ConvBn, GhostConv, Sppf, c3, c3_ghost
from edgeear.networks.mobilenet import mobilenet_v3_small

# MobileNet's blocks that feed the neck through attention, at strides 8, 16 and 32.
_TAPS = (3, 8, 11)
# Its blocks where the two cross-regional paths start, at strides 16 and 32.
_CROSS_16, _CROSS_32 = 5, 10

Part = Callable[..., nn.Module]


class _PathAggregation(Detector):
    """The neck that they share: top-down, then bottom-up, out of `conv` and `block` parts."""

    def __init__(self, classes: int, conv: Part, block: Part, inputs: Sequence[int]) -> None:
        """`inputs` counts the channels of each argument of `neck`."""
        super().__init__(classes, channels=(128, 256, 512), strides=(8, 16, 32))
        fine, middle, coarse, extra_16, extra_32 = inputs
        self.upsample = nn.Upsample(scale_factor=2)
        self.lateral_32 = conv(coarse, 256)
        self.lateral_16 = nn.Sequential(block(256 + middle, 256), conv(256, 128))
        self.out_8 = block(128 + fine, 128)
        self.down_16 = conv(128, 128, 3, 2)
        self.out_16 = block(256 + extra_16, 256)
        self.down_32 = conv(256, 256, 3, 2)
        self.out_32 = block(512 + extra_32, 512)

    def neck(
        self,
        fine: Tensor,
        middle: Tensor,
        coarse: Tensor,
        extra_16: Sequence[Tensor] = (),
        extra_32: Sequence[Tensor] = (),
    ) -> Sequence[Tensor]:
        lateral_32 = self.lateral_32(coarse)
        lateral_16 = self.lateral_16(torch.cat([self.upsample(lateral_32), middle], 1))
        out_8 = self.out_8(torch.cat([self.upsample(lateral_16), fine], 1))
        out_16 = self.out_16(torch.cat([self.down_16(out_8), lateral_16, *extra_16], 1))
        out_32 = self.out_32(torch.cat([self.down_32(out_16), lateral_32, *extra_32], 1))
        return out_8, out_16, out_32


class YoloV5s(_PathAggregation):
    """The paper's baseline: a cross-stage partial backbone and neck, with SiLU."""

    def __init__(self, classes: int) -> None:
        conv = partial(ConvBn, activation=nn.SiLU)
        super().__init__(classes, conv, c3, (128, 256, 512, 0, 0))
        self.stem = conv(3, 32, 6, 2)
        self.stages = nn.ModuleList(
            nn.Sequential(conv(width // 2, width, 3, 2), c3(width, width, depth, residual=True))
            for width, depth in ((64, 1), (128, 2), (256, 3), (512, 1))
        )
        self.sppf = Sppf(512, 512, nn.SiLU)

    def features(self, planes: Tensor) -> Sequence[Tensor]:
        levels = [self.stem(planes)]
        for stage in self.stages:
            levels.append(stage(levels[-1]))
        return self.neck(levels[2], levels[3], self.sppf(levels[4]))


class YoloMg(_PathAggregation):
    """A MobileNetV3 backbone and a Ghost neck.

    `attention` is a key of ATTENTION; `fusion` adds SPPF and the two cross-regional paths.
    """

    def __init__(self, classes: int, attention: str, fusion: bool) -> None:
        backbone = mobilenet_v3_small()
        widths = backbone.channels
        fine, middle, coarse = (widths[tap] for tap in _TAPS)
        cross_16, cross_32 = ([_CROSS_16], [_CROSS_32]) if fusion else ([], [])
        extra_16, extra_32 = (sum(widths[i] for i in cross) for cross in (cross_16, cross_32))
        inputs = fine, middle, 256 if fusion else coarse, extra_16, coarse + extra_32
        super().__init__(classes, GhostConv, c3_ghost, inputs)
        self.backbone, self.cross_16, self.cross_32 = backbone, cross_16, cross_32
        self.attention = nn.ModuleList(ATTENTION[attention](widths[tap]) for tap in _TAPS)
        self.sppf = Sppf(coarse, 256) if fusion else nn.Identity()

    def features(self, planes: Tensor) -> Sequence[Tensor]:
        blocks = self.backbone(planes)
        fine, middle, coarse = (
            attend(blocks[tap]) for attend, tap in zip(self.attention, _TAPS, strict=True)
        )
        extra_16 = [blocks[i] for i in self.cross_16]
        extra_32 = [coarse, *(blocks[i] for i in self.cross_32)]
        return self.neck(fine, middle, self.sppf(coarse), extra_16, extra_32)
