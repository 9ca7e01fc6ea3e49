"""Any image classifier, as the stage that gives an ear its gender."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from onnx import ModelProto
from torch import Tensor, cat, nn

from edgeear_export.adapters.batching import one_at_a_time, with_best_batch
from edgeear_export.adapters.plain_graph import plain_graph
from edgeear_export.adapters.probing import Network, chart, grey, photo
from edgeear_export.adapters.wrapping import Prepare, wrap
from edgeear_export.source_model import Model
from edgeear_runtime.errors import ModelError
from edgeear_runtime.preprocess import Size
from edgeear_runtime.stages import ClassifierStage

DEFAULT_CONTEXT = 1.2

# Logits may stay from 0 to 1 on photos, but not on inputs this many times as strong.
_GAINS = (-1000.0, -30.0, 30.0, 1000.0)
_ROUNDING = 1e-3


class _Probabilities(nn.Module):
    """`certain` is the value of a certain answer, 1 or 100, or None for logits."""

    def __init__(self, count: int, certain: float | None, binary: bool) -> None:
        super().__init__()
        self.count, self.certain, self.binary = count, certain, binary

    def forward(self, raw: Tensor) -> Tensor:
        raw = raw.reshape(-1, self.count)
        if self.certain:
            scores = (raw / self.certain).clamp(0, 1)
        else:
            scores = raw.sigmoid() if self.binary else raw.softmax(1)
        return cat([1 - scores, scores], 1) if self.binary else scores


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
    """Make a classifier from elsewhere ready to export.

    Args:
        network: A module or an ONNX graph that reads `(pixels / 255 - mean) / std` as
            [batch, 3, height, width]. It returns a logit or a probability for each label, or one
            for the second of two.
        name: What messages and the bundle call it.
        labels: In the order of its scores.
        size: The width and height of its input.
        mean: For each channel, of pixels from 0 to 1.
        std: Likewise.
        bgr: Whether it reads BGR, which is then the order of `mean` and `std` too.
        context: A crop's height, in ear lengths.
    """
    if len(mean) != 3 or len(std) != 3 or min(std) <= 0:
        raise ModelError(f"{name}: its mean and std are three numbers each, the std's above 0")
    if isinstance(network, ModelProto):
        network = plain_graph(network, name)
    probe, before = one_at_a_time(network, name), Prepare(mean, std, bgr)
    pictures = [before.normalise(make(size)) for make in (photo, chart, grey)]
    extremes = [picture * gain for picture in pictures[:2] for gain in _GAINS]
    runs = [probe.outputs(picture) for picture in pictures + extremes]
    outputs = {
        index: torch.stack([run[index].flatten() for run in runs])
        for index, output in enumerate(runs[0])
        if output.is_floating_point()  # which leaves out the number of the best label
    }
    index = _output_for(outputs, len(labels), name)
    probe, max_batch = with_best_batch(replace(probe, output=index), pictures)
    count = outputs[index].shape[1]
    after = _Probabilities(count, _certain(outputs[index]), binary=count < len(labels))
    stage = ClassifierStage(
        model=name, labels=tuple(labels), size=size, context=context, max_batch=max_batch
    )
    return Model(wrap(probe, before, after, stage), stage)


def _output_for(outputs: dict[int, Tensor], labels: int, name: str) -> int:
    """The one with a value for each label. Some models give both logits and probabilities."""
    for count in (labels, 1) if labels == 2 else (labels,):
        if fitting := [index for index, values in outputs.items() if values.shape[1] == count]:
            return next((index for index in fitting if _certain(outputs[index])), fitting[0])
    counts = " and ".join(str(values.shape[1]) for values in outputs.values()) or "no"
    raise ModelError(f"{name}: gives {counts} scores, but has {labels} labels")


def _certain(values: Tensor) -> float | None:
    """1 for probabilities, 100 for percentages and None for logits, from [pictures, scores].

    Logarithms of probabilities are logits too: a softmax turns them back.
    """
    values = values[values.isfinite().all(1)]  # a softmax written by hand overflows
    if not values.numel() or values.min() < -_ROUNDING:
        return None
    if values.max() <= 1 + _ROUNDING:
        return 1.0
    return 100.0 if ((values.sum(1) / 100 - 1).abs() <= _ROUNDING).all() else None
