"""MobileNetV2 and MobileNetV3-small backbones, and MobileNetV2 as a classifier."""

from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn

from edgeear.networks.attention import SqueezeExcite
from edgeear.networks.classifier import Classifier
from edgeear.networks.imagenet import Backbone
from edgeear.networks.layers import Activation, ConvBn


class Block(NamedTuple):
    kernel: int
    hidden: int
    outputs: int
    stride: int
    squeezed: int = 0
    activation: Activation = nn.ReLU6


_V3_SMALL = [
    Block(3, 16, 16, 2, 8, nn.ReLU),
    Block(3, 72, 24, 2, 0, nn.ReLU),
    Block(3, 88, 24, 1, 0, nn.ReLU),
    Block(5, 96, 40, 2, 24, nn.Hardswish),
    Block(5, 240, 40, 1, 64, nn.Hardswish),
    Block(5, 240, 40, 1, 64, nn.Hardswish),
    Block(5, 120, 48, 1, 32, nn.Hardswish),
    Block(5, 144, 48, 1, 40, nn.Hardswish),
    Block(5, 288, 96, 2, 72, nn.Hardswish),
    Block(5, 576, 96, 1, 144, nn.Hardswish),
    Block(5, 576, 96, 1, 144, nn.Hardswish),
]
# Output channels, repeats and first stride of each stage after the first block.
_V2_STAGES = [(24, 2, 2), (32, 3, 2), (64, 4, 2), (96, 3, 1), (160, 3, 2), (320, 1, 1)]


class InvertedResidual(nn.Module):
    def __init__(self, inputs: int, block: Block) -> None:
        super().__init__()
        kernel, hidden, outputs, stride, squeezed, activation = block
        self.expand = (
            ConvBn(inputs, hidden, activation=activation) if hidden != inputs else nn.Identity()
        )
        self.depthwise = ConvBn(
            hidden, hidden, kernel, stride, groups=hidden, activation=activation
        )
        self.se = SqueezeExcite(hidden, squeezed, nn.Hardsigmoid) if squeezed else nn.Identity()
        self.project = ConvBn(hidden, outputs, activation=nn.Identity)
        self.residual = stride == 1 and inputs == outputs

    def forward(self, x: Tensor) -> Tensor:
        y = self.project(self.se(self.depthwise(self.expand(x))))
        return x + y if self.residual else y


class MobileNet(Backbone):
    """A stem and inverted residual blocks. Returns every layer's output, the stem's first."""

    def __init__(
        self, width: int, activation: Activation, blocks: Sequence[Block], imagenet: str
    ) -> None:
        super().__init__()
        self.imagenet = imagenet
        self.channels = [width, *(block.outputs for block in blocks)]
        self.stem = ConvBn(3, width, 3, 2, activation=activation)
        self.blocks = nn.ModuleList(map(InvertedResidual, self.channels, blocks))

    def forward(self, x: Tensor) -> list[Tensor]:
        features = [self.stem(x)]
        for block in self.blocks:
            features.append(block(features[-1]))
        return features

    def published_names(self, published: dict[str, Tensor]) -> dict[str, str]:
        names = {"stem.conv": "conv_stem", "stem.bn": "bn1"}
        prefixes = sorted(key.partition("conv_dw")[0] for key in published if "conv_dw" in key)
        for index, prefix in enumerate(prefixes):
            parts = {"expand": "conv_pw", "depthwise": "conv_dw", "project": "conv_pwl"}
            if f"{prefix}conv_pwl.weight" not in published:
                parts = {"depthwise": "conv_dw", "project": "conv_pw"}
            for number, (ours, theirs) in enumerate(parts.items(), 1):
                names[f"blocks.{index}.{ours}.conv"] = prefix + theirs
                names[f"blocks.{index}.{ours}.bn"] = f"{prefix}bn{number}"
            for part in ("reduce", "expand"):
                names[f"blocks.{index}.se.{part}"] = f"{prefix}se.conv_{part}"
        return names


def mobilenet_v3_small() -> MobileNet:
    return MobileNet(16, nn.Hardswish, _V3_SMALL, "timm/mobilenetv3_small_100.lamb_in1k")


def mobilenet_v2() -> MobileNet:
    blocks = [Block(3, 32, 16, 1)]
    for outputs, repeats, stride in _V2_STAGES:
        for repeat in range(repeats):
            blocks.append(Block(3, 6 * blocks[-1].outputs, outputs, 1 if repeat else stride))
    return MobileNet(32, nn.ReLU6, blocks, "timm/mobilenetv2_100.ra_in1k")


class MobileNetClassifier(Classifier):
    def __init__(self, classes: int) -> None:
        super().__init__(classes, 1280)
        self.backbone = mobilenet_v2()
        self.widen = ConvBn(self.backbone.channels[-1], 1280, activation=nn.ReLU6)

    def features(self, planes: Tensor) -> Tensor:
        return self.widen(self.backbone(planes)[-1]).mean((2, 3))
