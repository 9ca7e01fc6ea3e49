"""The default networks: a finder of heads, a detector for one head, and a small classifier.

They are built of the edge pair's blocks, for the same reason, and sized by measured INT8 latency.
"""

from collections.abc import Sequence

from torch import Tensor, nn

from edgeear.networks.detector import Detector
from edgeear.networks.edge import EdgeClassifier, Residual, stage
from edgeear.networks.layers import ConvBn


class OpenFinder(Detector):
    """Finds heads in a small copy of a frame, and ears so large that no head is in view."""

    def __init__(self, classes: int) -> None:
        super().__init__(classes, channels=(32, 64, 96), strides=(8, 16, 64))
        self.stem = ConvBn(3, 16, 4, 4)
        self.stage_8 = stage(16, 32, blocks=1)
        self.stage_16 = stage(32, 64, blocks=1)
        self.stage_32 = stage(64, 96, blocks=1)
        self.out_64 = stage(96, 96, blocks=1)
        self.down_16 = nn.Sequential(ConvBn(96, 64), nn.Upsample(scale_factor=2))
        self.out_16 = ConvBn(64, 64, 3)
        self.down_8 = nn.Sequential(ConvBn(64, 32), nn.Upsample(scale_factor=2))
        self.out_8 = ConvBn(32, 32, 3)

    def features(self, planes: Tensor) -> Sequence[Tensor]:
        fine = self.stage_8(self.stem(planes))
        middle = self.stage_16(fine)
        coarse = self.stage_32(middle)
        out_16 = self.out_16(middle + self.down_16(coarse))
        return self.out_8(fine + self.down_8(out_16)), out_16, self.out_64(coarse)


class OpenDetector(Detector):
    """Finds the ears of one head that fills its input, and takes a second look at that head."""

    size = (96, 96)
    second_look = True  # False where it is given whole frames, which have no one head to judge

    def __init__(self, classes: int) -> None:
        super().__init__(classes, channels=(48, 96), strides=(8, 16))
        self.stem = nn.Sequential(ConvBn(3, 16, 4, 2), ConvBn(16, 32, 3, 2))
        self.stage_8 = stage(32, 48, blocks=1)
        self.stage_16 = nn.Sequential(ConvBn(48, 96, 3, 2), Residual(96, 96), Residual(96, 96))
        self.down_8 = nn.Sequential(ConvBn(96, 48), nn.Upsample(scale_factor=2))
        self.out_8 = ConvBn(48, 48, 3)

    def features(self, planes: Tensor) -> Sequence[Tensor]:
        fine = self.stage_8(self.stem(planes))
        coarse = self.stage_16(fine)
        return self.out_8(fine + self.down_8(coarse)), coarse

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:  # type: ignore[override]
        """Boxes, the scores of ears, and the score of a head in the middle as [batch, 1]."""
        boxes, scores = super().forward(pixels)
        if not self.second_look:
            return boxes, scores[:, :1]
        side = self.size[0] // self.strides[-1]
        heads = scores[:, 1, -side * side :].unflatten(1, (side, side))
        middle = slice(side // 2 - 1, side // 2 + 1)
        return boxes, scores[:, :1], heads[:, middle, middle].flatten(1).amax(1, keepdim=True)


class OpenClassifier(EdgeClassifier):
    """The edge classifier on half the pixels, which take in more of the ear's surroundings."""

    size = (48, 64)
    context = 2.4
