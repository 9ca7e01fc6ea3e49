"""Quantisation-aware training of the weights: the network learns with them already rounded.

Saved weights then lie on the grid that INT8 export rounds to, so export changes next to nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor, nn

# NNCF's 7-bit grid puts a channel's largest weight this many steps from zero. TensorRT's has
# exactly twice the steps, so it holds the same values.
_STEPS = 63.5


def _weights(network: nn.Module) -> list[Tensor]:
    return [m.weight.data for m in network.modules() if isinstance(m, (nn.Conv2d, nn.Linear))]


def round_weights(network: nn.Module) -> None:
    for weight in _weights(network):
        size = weight.abs()
        largest = size.amax(tuple(range(1, weight.ndim)), keepdim=True)
        step = (largest / _STEPS).clamp(min=1e-20)
        weight.copy_(torch.where(size == largest, weight, (weight / step).round() * step))


@contextmanager
def rounded(network: nn.Module) -> Iterator[None]:
    """Gradients taken inside belong to the exact weights, which come back afterwards."""
    exact = [weight.clone() for weight in _weights(network)]
    round_weights(network)
    try:
        yield
    finally:
        for weight, original in zip(_weights(network), exact, strict=True):
            weight.copy_(original)
