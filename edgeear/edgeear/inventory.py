"""The networks' sizes and costs."""

from dataclasses import dataclass

import torch
from torch.utils.flop_counter import FlopCounterMode

from edgeear.catalog import shipped_weights
from edgeear.networks import KINDS, Classifier
from edgeear.networks.heads_first import OpenDetector
from edgeear.weights_file import build_network


@dataclass(frozen=True)
class Listing:
    name: str
    kind: str
    parameters: int
    gflops: float  # for one input of `size`; a multiply-add counts as two
    size: tuple[int, int]
    weights: bool  # do they ship?


def list_models() -> list[Listing]:
    return [_listing(name, kind) for kind, names in KINDS.items() for name in names]


def _listing(name: str, kind: str) -> Listing:
    has_one_class = kind == "detector" and KINDS[kind][name] is not OpenDetector
    network = build_network(name, 1 if has_one_class else 2).eval()
    width, height = network.size if isinstance(network, (Classifier, OpenDetector)) else (640, 640)
    with FlopCounterMode(display=False) as counter, torch.no_grad():
        network(torch.zeros(1, height, width, 3, dtype=torch.uint8))
    parameters = sum(parameter.numel() for parameter in network.parameters())
    gflops = round(counter.get_total_flops() / 1e9, 3)
    return Listing(name, kind, parameters, gflops, (width, height), name in shipped_weights())
