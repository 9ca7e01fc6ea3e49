"""The edge pair: networks chosen by their measured INT8 latency.

Both hold little but dense 3x3 convolutions, ReLU and residual sums. Each such trio runs as one
INT8 kernel on OpenVINO and TensorRT, near the hardware's peak rate. Depthwise convolutions,
gates and concatenations save arithmetic, but spend more than that on memory traffic.
"""

from collections.abc import Sequence

from torch import Tensor, nn

from edgeear.networks.classifier import Classifier
from edgeear.networks.detector import Detector
from edgeear.networks.imagenet import Backbone
from edgeear.networks.layers import ConvBn


class Residual(nn.Module):
    """ResNet's basic block."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.first = ConvBn(inputs, outputs, 3, stride)
        self.second = ConvBn(outputs, outputs, 3, activation=nn.Identity)
        self.shortcut: nn.Module = nn.Identity()
        if (inputs, stride) != (outputs, 1):
            self.shortcut = ConvBn(inputs, outputs, 1, stride, activation=nn.Identity)
        nn.init.constant_(self.second.bn.weight, 0.3)

    def forward(self, x: Tensor) -> Tensor:
        return (self.second(self.first(x)) + self.shortcut(x)).relu()


def stage(inputs: int, outputs: int, blocks: int) -> nn.Sequential:
    residuals = (Residual(outputs, outputs) for _ in range(blocks))
    return nn.Sequential(ConvBn(inputs, outputs, 3, 2), *residuals)


class EdgeDetector(Detector):
    """Three stages summed top-down, with a small stride-64 branch for ears that fill the frame."""

    def __init__(self, classes: int) -> None:
        super().__init__(classes, channels=(32, 64, 128), strides=(8, 16, 64))
        self.stem = ConvBn(3, 32, 4, 4)
        self.stage_8 = stage(32, 48, blocks=1)
        self.stage_16 = stage(48, 64, blocks=2)
        self.stage_32 = stage(64, 128, blocks=1)
        self.out_64 = nn.Sequential(ConvBn(128, 128, 3, 2), ConvBn(128, 128, 3))
        self.down_16 = nn.Sequential(ConvBn(128, 64), nn.Upsample(scale_factor=2))
        self.out_16 = ConvBn(64, 64, 3)
        self.down_8 = nn.Sequential(ConvBn(64, 48), nn.Upsample(scale_factor=2))
        self.out_8 = ConvBn(48, 32, 3)

    def features(self, planes: Tensor) -> Sequence[Tensor]:
        fine = self.stage_8(self.stem(planes))
        middle = self.stage_16(fine)
        coarse = self.stage_32(middle)
        out_16 = self.out_16(middle + self.down_16(coarse))
        return self.out_8(fine + self.down_8(out_16)), out_16, self.out_64(coarse)


class _ShortResNet(Backbone):
    """Four of ResNet-18's eight blocks: an eighth of its weights."""

    imagenet = "timm/resnet18.a1_in1k"
    _BLOCKS = (
        ("layer1.0", 64, 64, 1),
        ("layer2.0", 64, 128, 2),
        ("layer2.1", 128, 128, 1),
        ("layer3.0", 128, 256, 2),
    )

    def __init__(self) -> None:
        super().__init__()
        self.stem = ConvBn(3, 64, 7, 2)
        self.pool = nn.MaxPool2d(3, 2, 1)
        self.blocks = nn.Sequential(*(Residual(*block[1:]) for block in self._BLOCKS))

    def forward(self, x: Tensor) -> Tensor:
        return self.blocks(self.pool(self.stem(x)))

    def published_names(self, published: dict[str, Tensor]) -> dict[str, str]:
        parts = {"first.conv": "conv1", "first.bn": "bn1", "second.conv": "conv2"}
        parts |= {
            "second.bn": "bn2",
            "shortcut.conv": "downsample.0",
            "shortcut.bn": "downsample.1",
        }
        return {"stem.conv": "conv1", "stem.bn": "bn1"} | {
            f"blocks.{index}.{ours}": f"{name}.{theirs}"
            for index, (name, *_) in enumerate(self._BLOCKS)
            for ours, theirs in parts.items()
        }


class EdgeClassifier(Classifier):
    def __init__(self, classes: int) -> None:
        super().__init__(classes, 256)
        self.backbone = _ShortResNet()

    def features(self, planes: Tensor) -> Tensor:
        return self.backbone(planes).mean((2, 3))
