"""Requests for engines whose library takes and returns ordinary arrays."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from edgeear_runtime.engines import Outputs, Shape
from edgeear_runtime.images import Pixels


class HostRequest:
    batch_sizes: Sequence[int] = (16, 8, 4, 2, 1)

    def __init__(self, infer: Callable[[Pixels], Outputs]) -> None:
        self._infer = infer
        self._inputs: dict[Shape, Pixels] = {}

    def batch_for(self, count: int) -> int:
        return min(count, self.batch_sizes[0])

    def input(self, shape: Shape) -> Pixels:
        if shape not in self._inputs:
            self._inputs[shape] = np.zeros(shape, np.uint8)
        return self._inputs[shape]

    def run(self, shape: Shape) -> Outputs:
        return self._infer(self.input(shape))


class HostEngine:
    """All of the engine protocol, for a subclass that can `infer`."""

    identity = ""

    def infer(self, tensor: Pixels) -> Outputs:
        raise NotImplementedError

    def request(self) -> HostRequest:
        return HostRequest(self.infer)

    def work(self, shape: Shape) -> Mapping[str, float]:
        return {}

    def close(self) -> None:
        """Python frees all there is."""
