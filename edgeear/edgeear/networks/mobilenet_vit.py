"""The gender paper's hybrid: MobileNetV2 makes the tokens, and a transformer reads them."""

import torch
from torch import Tensor, nn

from edgeear.networks.classifier import Classifier
from edgeear.networks.layers import ConvBn
from edgeear.networks.mobilenet import mobilenet_v2


class EncoderLayer(nn.Module):
    """Self-attention, then an MLP, each after a layer norm (the paper's equations 3 and 4)."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * width)
        self.merge = nn.Linear(width, width)
        self.mlp = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)
        )
        # Each layer starts as the identity, so the pretrained features reach the head undisturbed.
        for last in (self.merge, self.mlp[-1]):
            for parameter in last.parameters():
                nn.init.zeros_(parameter)

    def forward(self, tokens: Tensor) -> Tensor:
        qkv = self.qkv(self.norm(tokens)).unflatten(2, (3 * self.heads, -1)).transpose(1, 2)
        query, key, value = qkv.chunk(3, 1)
        weights = (query @ key.transpose(2, 3) * query.shape[3] ** -0.5).softmax(3)
        tokens = tokens + self.merge((weights @ value).transpose(1, 2).flatten(2))
        return tokens + self.mlp(tokens)


class MobileNetVit(Classifier):
    """One token for each cell of the last feature map, pooled by the paper's SeqPool."""

    def __init__(self, classes: int, width: int = 256, depth: int = 7, heads: int = 4) -> None:
        super().__init__(classes, width)
        self.backbone = mobilenet_v2()
        self.embed = ConvBn(self.backbone.channels[-1], width, activation=nn.Identity)
        tokens = (self.size[0] // 32) * (self.size[1] // 32)
        self.positions = nn.Parameter(torch.randn(1, tokens, width) * 0.02)
        self.encoder = nn.Sequential(*(EncoderLayer(width, heads) for _ in range(depth)))
        self.norm = nn.LayerNorm(width)
        self.pool = nn.Linear(width, 1)

    def features(self, planes: Tensor) -> Tensor:
        tokens = self.embed(self.backbone(planes)[-1]).permute(0, 2, 3, 1).flatten(1, 2)
        tokens = self.norm(self.encoder(tokens + self.positions))
        return (self.pool(tokens).softmax(1) * tokens).sum(1)
