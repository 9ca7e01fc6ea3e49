"""The optimiser: Muon for the dense convolutions, AdamW for everything else.

Muon orthogonalises each update, which gets much further in the few thousand steps that a CPU has
time for. It wants matrices, so it works on flat views of the convolutions' weights.
"""

from typing import Any

import torch
from torch import Tensor, nn

_WEIGHT_DECAY = 0.05
_MOMENTUM = 0.95
_EARLY = 0.25  # of the tensors


class Muon(torch.optim.Optimizer):
    """PyTorch's own always works in bf16, which takes longer than the step itself on most CPUs."""

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in (weight for weight in group["params"] if weight.grad is not None):
                velocity = self.state[weight].setdefault("velocity", torch.zeros_like(weight))
                velocity.lerp_(weight.grad, 1 - _MOMENTUM)
                update = _orthogonalised(weight.grad.lerp(velocity, _MOMENTUM))
                # This scale makes the steps as large as AdamW's, so that one rate serves both.
                scale = 0.2 * max(weight.shape) ** 0.5
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(update, alpha=group["lr"] * scale)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps, taken on the small Gram matrix, which saves three quarters."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    gram, identity = matrix @ matrix.T, torch.eye(len(matrix), device=matrix.device)
    product = identity
    for _ in range(5):
        factor = 3.4445 * identity - 4.775 * gram + 2.0315 * gram @ gram
        product, gram = factor @ product, factor @ gram @ factor
    return product @ matrix


class Optimizer:
    """For a network in channels-last layout.

    Pretrained layers learn at `backbone_share` of the rate, and the first at `early_boost` of it.
    """

    def __init__(
        self,
        network: nn.Module,
        backbone_share: float,
        early_boost: float = 1.0,
        decays: bool = True,
    ) -> None:
        self._network = network
        weight_decay = _WEIGHT_DECAY if decays else 0.0
        self._flat: list[tuple[Tensor, Tensor]] = []
        dense = {
            module.weight
            for module in network.modules()
            if isinstance(module, nn.Conv2d) and module.groups == 1 and module.bias is None
        }
        muon: list[dict[str, Any]] = []
        adam: list[dict[str, Any]] = []
        # A head comes first among the parameters, though it is the last layer.
        named = list(network.named_parameters())
        body = [name for name, _ in named if not name.startswith(("head.", "heads."))]
        early = set(body[: round(len(body) * _EARLY)])
        for name, parameter in named:
            share = backbone_share if name.startswith("backbone.") else 1.0
            if name in early:
                share *= early_boost
            if parameter in dense and min(parameter.shape[:2]) > 2:
                self._flat.append((parameter, flat := _as_matrix(parameter.data)))
                muon.append({"params": [flat], "share": share, "weight_decay": weight_decay})
            else:
                decay = weight_decay if parameter.ndim > 1 else 0.0
                # A transformer's matrices diverge at a rate that suits convolutions.
                share *= 0.2 if parameter.ndim == 2 else 1.0
                adam.append({"params": [parameter], "share": share, "weight_decay": decay})
        self._parts = [
            Muon(muon, {}),
            torch.optim.AdamW(adam, betas=(0.9, 0.99), fused=True),
        ]

    def step(self, rate: float) -> None:
        nn.utils.clip_grad_norm_(self._network.parameters(), 5.0)
        for parameter, flat in self._flat:
            flat.grad = None if parameter.grad is None else _as_matrix(parameter.grad)
        for part in self._parts:
            for group in part.param_groups:
                group["lr"] = rate * group["share"]
            part.step()

    def state_dict(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in self._parts]

    def load_state_dict(self, states: list[dict[str, Any]]) -> None:
        for part, state in zip(self._parts, states, strict=True):
            part.load_state_dict(state)


def _as_matrix(weight: Tensor) -> Tensor:
    return weight.permute(0, 2, 3, 1).view(len(weight), -1)
