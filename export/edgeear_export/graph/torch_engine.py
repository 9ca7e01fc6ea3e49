"""PyTorch behind the runtime's engine protocol: the reference, and the baseline for speed."""

from collections.abc import Sequence

import torch
from torch import nn

from edgeear_runtime.engines import Outputs
from edgeear_runtime.engines.host import HostEngine
from edgeear_runtime.images import Pixels


def in_eval_mode(module: nn.Module) -> nn.Module:
    """Like `module.eval()`, which a module from torch.export refuses."""
    for part in module.modules():
        part.training = False
    return module


class TorchEngine(HostEngine):
    """Runs `module` eagerly under `inference_mode`, on the device that holds its parameters."""

    def __init__(self, module: nn.Module, outputs: Sequence[str]) -> None:
        """`outputs` names what the module returns, in order."""
        self._outputs = outputs
        self._module = in_eval_mode(module)
        self._device = next(module.parameters(), torch.empty(0)).device

    def infer(self, tensor: Pixels) -> Outputs:
        with torch.inference_mode():
            outputs = self._module(torch.from_numpy(tensor).to(self._device))
        if isinstance(outputs, torch.Tensor):
            outputs = [outputs]
        # Copying to the host waits for a GPU, so a timing around this call is a true one.
        return {
            name: output.float().cpu().numpy()
            for name, output in zip(self._outputs, outputs, strict=True)
        }
