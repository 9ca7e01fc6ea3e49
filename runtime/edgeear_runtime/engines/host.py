"""Input tensors for engines whose library takes ordinary arrays."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from edgeear_runtime.engines import Shape
from edgeear_runtime.images import Pixels


class HostInputs:
    """All of the engine protocol but `run`."""

    batch_sizes: Sequence[int] = range(16, 0, -1)

    def __init__(self) -> None:
        self._inputs: dict[Shape, Pixels] = {}

    def input(self, shape: Shape) -> Pixels:
        if shape not in self._inputs:
            self._inputs[shape] = np.zeros(shape, np.uint8)
        return self._inputs[shape]

    def close(self) -> None:
        self._inputs.clear()
