"""Finds the pixels that a detector reads: RGB or BGR, up to 1 or up to 255."""

import re
from dataclasses import replace
from typing import NamedTuple

import torch
from onnx import ModelProto

from edgeear_calibration.topology import upstream
from edgeear_export.adapters.layouts import Decode, Layout
from edgeear_export.adapters.plain_graph import ending_at
from edgeear_export.adapters.probing import Probe, chart, photo
from edgeear_runtime.errors import ModelError
from edgeear_runtime.preprocess import Size

PIXELS = ("rgb-1", "rgb-255", "bgr-1", "bgr-255")

# To a network that reads up to 255, a picture up to 1 is nearly black. The logits of trained YOLOs
# then moved by 1 to 3.4, and by 11 or more where the range was right.
_BLIND = 6.0
_FOUND = 0.25  # a score
_RESCALED = 50.0  # a gain beyond this, either way, is 255 with or without a normalisation


class _Steps(NamedTuple):
    """What a graph does to its input before its first layer."""

    swaps: bool = False  # red and blue
    scales_up: bool = False
    scales_down: bool = False


def find_pixels(probe: Probe, layout: Layout, size: Size) -> str:
    """One of `PIXELS`. Without a sign of any other, it is YOLO's RGB from 0 to 1."""
    named, steps = _order_in_name(probe), _own_steps(probe, size)
    reads_bytes = steps.scales_down or (
        not steps.scales_up
        and not _sees(probe, layout, size, 1)
        and _sees(probe, layout, size, 255)
    )
    # A graph that takes bytes and swaps them was made for OpenCV's frames.
    if reads_bytes and (named or steps.swaps or layout.strides):
        return f"{named or 'bgr'}-255"
    if reads_bytes:
        doubt = (
            "reads pixels from 0 to 255, but nothing shows whether as RGB or, like YOLOX, as BGR"
        )
    elif layout.strides:
        doubt = "has YOLOX's boxes, but does not seem to read YOLOX's BGR from 0 to 255"
    elif steps.swaps and not steps.scales_up and not named:
        doubt = "swaps red and blue, so it may read RGB or BGR"
    else:
        return f"{named or 'rgb'}-1"
    raise ModelError(f"{probe.name}: {doubt}; state it with --detector-pixels {'|'.join(PIXELS)}")


def stem(graph: ModelProto) -> list[str]:
    """The tensors from the graph's input to its first convolution's, that one last."""
    first = next((node for node in graph.graph.node if node.op_type == "Conv"), None)
    before = upstream(graph, first.input[:1]) if first else set()
    return [node.output[0] for node in graph.graph.node if node.name in before]


def _sees(probe: Probe, layout: Layout, size: Size, top: int) -> bool:
    """Do its scores tell pictures that go up to `top` from a black one?"""
    decode = Decode(layout, size)
    black = decode(probe(torch.zeros(1, 3, size[1], size[0])))[1]
    scores = torch.cat([decode(probe(make(size) * top))[1] for make in (photo, chart)])
    moves = (scores.logit(1e-6) - black.logit(1e-6)).abs()
    return bool((moves >= _BLIND).any() or (scores - black >= _FOUND).any())


def _order_in_name(probe: Probe) -> str | None:
    if not isinstance(probe.network, ModelProto):
        return None
    match = re.search("rgb|bgr", probe.network.graph.input[0].name.lower())
    return match[0] if match else None


def _own_steps(probe: Probe, size: Size) -> _Steps:
    if not isinstance(probe.network, ModelProto) or not (tensors := stem(probe.network)):
        return _Steps()
    steps = replace(probe, network=ending_at(probe.network, tensors))
    black = torch.zeros(1, 3, size[1], size[0])
    blue = black.index_fill(1, torch.tensor([2]), 1.0)
    dark, lit = steps.outputs(black), steps.outputs(blue)
    changes = [(b.float() - a.float()).abs() for a, b in zip(dark, lit, strict=True)]
    by_channel = changes[-1][0].flatten(1).amax(1)
    swaps = len(by_channel) % 3 == 0 and bool(by_channel[0] > 0 and by_channel[2] == 0)
    scales_up = any((change > _RESCALED).any() for change in changes)
    return _Steps(swaps, scales_up, not scales_up and bool(0 < by_channel.max() < 1 / _RESCALED))
