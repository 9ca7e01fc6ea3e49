"""Any image classifier, as the second stage."""

from collections.abc import Sequence

from onnx import ModelProto
from torch import Tensor, cat, nn

from edgeear_export.adapters.wrapping import Network, Prepare, input_shape, probe, wrap
from edgeear_export.source_model import Model
from edgeear_runtime.errors import ModelError
from edgeear_runtime.preprocess import Size
from edgeear_runtime.stages import ClassifierStage

DEFAULT_CONTEXT = 1.2


class _Probabilities(nn.Module):
    def __init__(self, are_logits: bool, binary: bool) -> None:
        super().__init__()
        self.are_logits, self.binary = are_logits, binary

    def forward(self, raw: Tensor) -> Tensor:
        raw = raw.flatten(1)
        if self.binary:
            second = raw.sigmoid() if self.are_logits else raw
            return cat([1 - second, second], 1)
        return raw.softmax(1) if self.are_logits else raw * 1


def adapt_classifier(
    network: Network,
    name: str,
    *,
    labels: Sequence[str],
    size: Size,
    mean: Sequence[float],
    std: Sequence[float],
    bgr: bool = False,
    context: float = DEFAULT_CONTEXT,
) -> Model:
    """For a network that reads `(pixels / 255 - mean) / std` as [batch, 3, height, width].

    It returns a logit or a probability for each label, or one logit, for the second of two.
    """
    if len(mean) != 3 or len(std) != 3 or min(std) <= 0:
        raise ModelError(f"{name}: its mean and std are three numbers each, the std's above 0")
    output = probe(network, before := Prepare(mean, std, bgr), size, name)
    binary = output.numel() == 1 and len(labels) == 2
    if output.numel() != len(labels) and not binary:
        raise ModelError(f"{name}: gives {output.numel()} scores, but has {len(labels)} labels")
    if binary:
        # One value near 0.5 could be either, so look at inputs far outside the range of photos.
        extremes = (Prepare(mean, [gain] * 3) for gain in (-1e-3, 1e-3))
        values = cat([output, *(probe(network, extreme, size, name) for extreme in extremes)])
        are_logits = bool(values.min() < 0 or values.max() > 1)
    else:
        are_logits = bool(output.min() < 0 or abs(output.sum() - 1) > 1e-4)
    spec = ClassifierStage(model=name, labels=tuple(labels), size=size, context=context)
    if isinstance(network, ModelProto) and input_shape(network)[0]:
        raise ModelError(f"{name}: its batch size is fixed; export it with a dynamic first axis")
    return Model(
        wrap(network, before, _Probabilities(are_logits, binary), size, output, ["scores"]), spec
    )
