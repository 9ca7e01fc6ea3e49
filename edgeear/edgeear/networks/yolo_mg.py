"""The YOLOv5s-MG family: a MobileNetV3 backbone and a Ghost neck."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from edgeear.networks.attention import ATTENTION
from edgeear.networks.detector import Detector
from edgeear.networks.layers import C3Ghost, GhostConv, Sppf
from edgeear.networks.mobilenet import mobilenet_v3_small

# Backbone blocks that feed the neck through attention, at strides 8, 16 and 32.
_TAPS = (3, 8, 11)
# Blocks where the two cross-regional paths start, at strides 16 and 32.
_CROSS_16, _CROSS_32 = 5, 10


class YoloMg(Detector):
    """`attention` is a key of ATTENTION; `fusion` adds SPPF and the two cross-regional paths."""

    def __init__(self, classes: int, attention: str = "cbam", fusion: bool = True) -> None:
        super().__init__(classes, channels=(128, 256, 512), strides=(8, 16, 32))
        self.backbone = mobilenet_v3_small()
        widths = self.backbone.channels
        fine, middle, coarse = (widths[tap] for tap in _TAPS)
        self.attention = nn.ModuleList(ATTENTION[attention](widths[tap]) for tap in _TAPS)
        self.cross_16 = [_CROSS_16] if fusion else []
        self.cross_32 = [_CROSS_32] if fusion else []
        self.sppf = Sppf(coarse, 256) if fusion else nn.Identity()
        self.upsample = nn.Upsample(scale_factor=2)
        self.lateral_32 = GhostConv(256 if fusion else coarse, 256)
        self.lateral_16 = nn.Sequential(C3Ghost(256 + middle, 256), GhostConv(256, 128))
        self.out_8 = C3Ghost(128 + fine, 128)
        self.down_16 = GhostConv(128, 128, 3, 2)
        self.out_16 = C3Ghost(256 + sum(widths[i] for i in self.cross_16), 256)
        self.down_32 = GhostConv(256, 256, 3, 2)
        self.out_32 = C3Ghost(512 + coarse + sum(widths[i] for i in self.cross_32), 512)

    def features(self, planes: Tensor) -> Sequence[Tensor]:
        blocks = self.backbone(planes)
        fine, middle, coarse = (
            attend(blocks[tap]) for attend, tap in zip(self.attention, _TAPS, strict=True)
        )
        lateral_32 = self.lateral_32(self.sppf(coarse))
        lateral_16 = self.lateral_16(torch.cat([self.upsample(lateral_32), middle], 1))
        out_8 = self.out_8(torch.cat([self.upsample(lateral_16), fine], 1))
        cross = [blocks[i] for i in self.cross_16]
        out_16 = self.out_16(torch.cat([self.down_16(out_8), lateral_16, *cross], 1))
        cross = [blocks[i] for i in self.cross_32]
        out_32 = self.out_32(torch.cat([self.down_32(out_16), lateral_32, coarse, *cross], 1))
        return out_8, out_16, out_32
