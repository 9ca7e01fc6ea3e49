"""The one loss that all detectors train with."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from edgeear.networks.detector import Predictions
from edgeear.training.scenes import IGNORE

_BOX_WEIGHT = 1.5


def detection_loss(
    predictions: Predictions, truths: Sequence[Tensor], smoothing: float = 0.0
) -> Tensor:
    """`truths` holds [n, 5] for each image: a box, then a label's index or IGNORE.

    Cells near an ear's centre learn its box, and a score equal to that box's overlap with the
    truth. Cells in an ignored region learn nothing.
    """
    boxes, logits, cells = (part.mT for part in predictions)
    with torch.no_grad():
        assigned = [_assign(truth, cells) for truth in truths]
        targets, weights, counted = (torch.stack(part) for part in zip(*assigned, strict=True))
    positive = weights > 0
    targets, weights = targets[positive], weights[positive]
    overlap, distance = _overlap_and_distance(boxes[positive], targets[:, :4])

    wanted = torch.zeros_like(counted)
    wanted[positive] = overlap.detach()
    counted[positive] = weights
    presence = logits[..., 0]
    # The focal factor quiets the thousands of easy background cells.
    focus = (presence.sigmoid() - wanted).square()
    error = functional.binary_cross_entropy_with_logits(presence, wanted, reduction="none")
    total = 2 * (error * focus * counted).sum()
    total = total + _BOX_WEIGHT * ((1 - overlap + distance) * weights).sum()
    if logits.shape[2] > 1:
        labels = targets[:, 4].long()
        wrong = functional.cross_entropy(
            logits[positive][:, 1:], labels, reduction="none", label_smoothing=smoothing
        )
        total = total + (wrong * weights).sum()
    return total / weights.sum().clamp(min=4.0 * len(truths) ** 0.5)


def _assign(truth: Tensor, cells: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each cell: its ear [cells, 5], its weight as a positive, and whether it is background."""
    if not len(truth):
        nothing = cells.new_zeros(len(cells))
        return cells.new_zeros(len(cells), 5), nothing, nothing + 1
    strides = cells[:, 2]
    sides = (truth[:, 2:4] - truth[:, :2])[:, None]
    away = (cells[:, :2] - (truth[:, :2] + truth[:, 2:4])[:, None] / 2).abs()
    ignored = truth[:, 4] == IGNORE
    masked = (away <= (sides + strides[:, None]) / 2).all(2)[ignored].any(0)

    # A level takes ears from 3 of its own cells long to 4 of the next level's.
    levels = strides.unique()
    shortest = torch.cat([levels.new_zeros(1), levels[1:] * 3])
    longest = torch.cat([levels[1:] * 4, levels.new_full((1,), torch.inf)])
    level, length = torch.searchsorted(levels, strides.contiguous()), sides.amax(2)
    near = (away <= torch.maximum(sides / 5, strides[:, None])).all(2)
    match = near & (length >= shortest[level]) & (length < longest[level]) & ~ignored[:, None]
    distance, ear = away.square().sum(2).masked_fill(~match, torch.inf).min(0)
    # Each ear weighs about as much as four cells, however many it covers.
    weight = (4 / match.sum(1).clamp(min=4)).sqrt()[ear] * distance.isfinite()
    return truth[ear], weight, (~masked).float()


def _overlap_and_distance(boxes: Tensor, truths: Tensor) -> tuple[Tensor, Tensor]:
    """IoU, and a penalty that still has a gradient where two boxes do not touch."""
    shared = torch.minimum(boxes[:, 2:], truths[:, 2:]) - torch.maximum(boxes[:, :2], truths[:, :2])
    sides, true_sides = boxes[:, 2:] - boxes[:, :2], truths[:, 2:] - truths[:, :2]
    area = shared.clamp(min=0).prod(1)
    overlap = area / (sides.prod(1) + true_sides.prod(1) - area + 1e-6)
    apart = (boxes[:, :2] + boxes[:, 2:] - truths[:, :2] - truths[:, 2:]) / 2
    hull = sides + true_sides - shared
    return overlap, apart.square().sum(1) / (hull.square().sum(1) + 1e-6)
