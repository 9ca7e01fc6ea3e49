"""Backbones that start from timm's ImageNet weights."""

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from edgeear.networks.layers import PIXEL_SCALE
from edgeear_runtime.errors import ModelError

_MEAN = torch.tensor([0.485, 0.456, 0.406]).view(1, 3, 1, 1)
_STD = torch.tensor([0.229, 0.224, 0.225]).view(1, 3, 1, 1)


class Backbone(nn.Module):
    """Starts with a ConvBn called `stem`. `imagenet` names its weights on huggingface.co."""

    imagenet: str

    def published_names(self, published: dict[str, Tensor]) -> dict[str, str]:
        """For each of our layers that has weights, its name in the published file."""
        raise NotImplementedError

    def load_imagenet(self) -> None:
        """Download the weights (once; they are cached) and load them."""
        from huggingface_hub import hf_hub_download

        try:
            published = load_file(hf_hub_download(self.imagenet, "model.safetensors"))
        except Exception as error:  # the hub client's errors share no base class
            raise ModelError(
                f"{self.imagenet}: cannot download the ImageNet weights ({type(error).__name__}); "
                "connect to huggingface.co, or train with --no-pretrained"
            ) from error
        state = {}
        for ours, theirs in self.published_names(published).items():
            for key, value in published.items():
                if key.startswith(f"{theirs}."):
                    state[ours + key.removeprefix(theirs)] = value
        # The published stem reads RGB with ImageNet's mean and deviation taken out.
        weight = state["stem.conv.weight"] / _STD
        state["stem.bn.running_mean"] += (weight * _MEAN).sum((1, 2, 3))
        state["stem.conv.weight"] = weight.flip(1) / (255 * PIXEL_SCALE)
        self.load_state_dict(state)
