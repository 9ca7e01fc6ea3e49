"""The gender paper's token networks: ViT, MLP-Mixer and their hybrids."""

import torch
from torch import Tensor, nn

from edgeear.networks.classifier import Classifier
from edgeear.networks.layers import ConvBn
from edgeear.networks.mobilenet import mobilenet_v2

_HEADS = 4
_MOBILENET_STRIDE = 32


def _silent(inputs: int, outputs: int) -> nn.Linear:
    """Ends a residual branch. Each layer starts as the identity, which spares trained features."""
    linear = nn.Linear(inputs, outputs)
    for parameter in linear.parameters():
        nn.init.zeros_(parameter)
    return linear


def _mlp(width: int, hidden: int) -> list[nn.Module]:
    return [nn.Linear(width, hidden), nn.GELU(), _silent(hidden, width)]


class EncoderLayer(nn.Module):
    """Self-attention, then an MLP, each after a layer norm (the paper's equations 3 and 4)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * width)
        self.merge = _silent(width, width)
        self.mlp = nn.Sequential(nn.LayerNorm(width), *_mlp(width, 4 * width))

    def forward(self, tokens: Tensor) -> Tensor:
        qkv = self.qkv(self.norm(tokens)).unflatten(2, (3 * _HEADS, -1)).transpose(1, 2)
        query, key, value = qkv.chunk(3, 1)
        weights = (query @ key.transpose(2, 3) * query.shape[3] ** -0.5).softmax(3)
        tokens = tokens + self.merge((weights @ value).transpose(1, 2).flatten(2))
        return tokens + self.mlp(tokens)


class MixerLayer(nn.Module):
    """An MLP across the tokens, then one across the channels."""

    def __init__(self, width: int, tokens: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.across = nn.Sequential(*_mlp(tokens, width // 2))
        self.mlp = nn.Sequential(nn.LayerNorm(width), *_mlp(width, 4 * width))

    def forward(self, tokens: Tensor) -> Tensor:
        tokens = tokens + self.across(self.norm(tokens).transpose(1, 2)).transpose(1, 2)
        return tokens + self.mlp(tokens)


class TokenClassifier(Classifier):
    """Mixer layers, then encoder layers, then the paper's SeqPool.

    A token is a square of `patch` pixels or, with no `patch`, a cell of MobileNetV2's last map.
    """

    def __init__(
        self, classes: int, width: int, patch: int = 0, mixers: int = 0, encoders: int = 0
    ) -> None:
        super().__init__(classes, width)
        self.backbone = None if patch else mobilenet_v2()
        inputs, step = (self.backbone.channels[-1], 1) if self.backbone else (3, patch)
        self.embed = ConvBn(inputs, width, step, step, activation=nn.Identity)
        tokens = self.size[0] * self.size[1] // (patch or _MOBILENET_STRIDE) ** 2
        self.positions = nn.Parameter(torch.randn(1, tokens, width) * 0.02)
        self.encoder = nn.Sequential(
            *(MixerLayer(width, tokens) for _ in range(mixers)),
            *(EncoderLayer(width) for _ in range(encoders)),
        )
        self.norm = nn.LayerNorm(width)
        self.pool = nn.Linear(width, 1)

    def features(self, planes: Tensor) -> Tensor:
        cells = self.embed(self.backbone(planes)[-1] if self.backbone else planes)
        tokens = self.norm(self.encoder(cells.permute(0, 2, 3, 1).flatten(1, 2) + self.positions))
        return (self.pool(tokens).softmax(1) * tokens).sum(1)
