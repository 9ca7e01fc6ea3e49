"""PyTorch behind the runtime's engine protocol: the reference, and the baseline for speed."""

from collections.abc import Sequence

import torch
from torch import nn

from edgeear_runtime.engines import Shape
from edgeear_runtime.engines.host import HostInputs
from edgeear_runtime.images import Floats


def in_eval_mode(module: nn.Module) -> nn.Module:
    """Like `module.eval()`, which a module from torch.export refuses."""
    for part in module.modules():
        part.training = False
    return module


class TorchEngine(HostInputs):
    """Runs `module` eagerly under `inference_mode`, on the device that holds its parameters."""

    def __init__(self, module: nn.Module) -> None:
        super().__init__()
        self._module = in_eval_mode(module)
        self._device = next(module.parameters(), torch.empty(0)).device

    def run(self, shape: Shape) -> Sequence[Floats]:
        with torch.inference_mode():
            outputs = self._module(torch.from_numpy(self.input(shape)).to(self._device))
        if isinstance(outputs, torch.Tensor):
            outputs = [outputs]
        # Copying to the host waits for a GPU, so a timing around this call is a true one.
        return [output.float().cpu().numpy() for output in outputs]
