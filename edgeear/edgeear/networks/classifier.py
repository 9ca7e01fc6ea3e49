"""What every classifier shares."""

import torch
from torch import Tensor, nn

from edgeear.networks.layers import to_planes
from edgeear_runtime.images import Floats, Pixels


class Classifier(nn.Module):
    """A linear head on the features of a subclass.

    Takes uint8 BGR crops [batch, height, width, 3] of `size`. Returns probabilities
    [batch, classes].
    """

    arch = "custom"  # its name among the networks
    size = (64, 96)  # width, height

    def __init__(self, classes: int, width: int) -> None:
        super().__init__()
        self.head = nn.Linear(width, classes)

    def features(self, planes: Tensor) -> Tensor:
        """One vector for each crop."""
        raise NotImplementedError

    def describe(self, pixels: Pixels) -> Floats:
        """The features of uint8 crops, as arrays."""
        with torch.inference_mode():
            return self.features(to_planes(torch.from_numpy(pixels))).numpy()

    def forward(self, pixels: Tensor) -> Tensor:
        return self.head(self.features(to_planes(pixels))).softmax(1)
