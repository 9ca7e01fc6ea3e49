"""What every classifier shares."""

import numpy as np
import torch
from torch import Tensor, nn

from edgeear.networks.layers import to_planes
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.preprocess import Box, cut_ear


class Classifier(nn.Module):
    """A linear head on the features of a subclass.

    Takes uint8 BGR crops [batch, height, width, 3] of `size`. Returns probabilities
    [batch, classes].
    """

    arch = "custom"  # its name among the networks
    size = (64, 96)  # width, height
    context = 1.8  # the height of the crops that it learns from, in ear lengths

    def __init__(self, classes: int, width: int) -> None:
        super().__init__()
        self.head = nn.Linear(width, classes)

    def features(self, planes: Tensor) -> Tensor:
        """One vector for each crop."""
        raise NotImplementedError

    def describe(self, frame: Pixels, ear: Box, context: float) -> Floats:
        """The features of one ear in a BGR frame."""
        pixels = np.empty((1, self.size[1], self.size[0], 3), np.uint8)
        cut_ear(frame, ear, context, pixels[0])
        with torch.inference_mode():
            return self.features(to_planes(torch.from_numpy(pixels)))[0].numpy()

    def forward(self, pixels: Tensor) -> Tensor:
        return self.head(self.features(to_planes(pixels))).softmax(1)
