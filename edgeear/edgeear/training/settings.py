"""The choices that a training run takes."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Settings:
    """Training ends at `minutes` or `steps`, whichever comes first."""

    minutes: float = 30.0
    steps: int | None = None
    batch: int | None = None
    rate: float = 2e-3
    shares: Mapping[str, float] = field(default_factory=dict)  # by source; 1 where not given
    degrade: float = 1.0  # the share of a classifier's crops that are recoloured and blurred
    person_loss: float = 0.0  # how much a classifier also learns to tell people apart
    smoothing: float = 0.0  # the share of a detector's true label that goes to the others
    pretrained: bool = True
    init: str | None = None  # a shipped model or a file to start from
    terms: str = "not stated"
    seed: int = 0
    device: str = "cpu"
    validations: int = 8
    clock: Callable[[], float] = time.monotonic  # that `minutes` are counted on
