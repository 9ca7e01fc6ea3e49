"""Names a graph's nodes after the model's own layers, whatever the exporter called them."""

from collections import Counter

import numpy as np
from onnx import ModelProto
from torch import nn

from edgeear_calibration.topology import by_output_channel, constants, weighted_layers
from edgeear_runtime.engines.cache import digest


def name_after_modules(model: ModelProto, module: nn.Module) -> None:
    """Each layer gets the path of the module that holds its weights, and other nodes follow it."""
    paths = {
        _fingerprint(weights.detach().float().flatten(1).cpu().numpy()): path.removesuffix(
            ".weight"
        )
        for path, weights in module.named_parameters()
        if weights.ndim > 1
    }
    values, layers = constants(model), {}
    for layer in weighted_layers(model):
        fingerprint = _fingerprint(by_output_channel(layer, values[layer.input[1]]))
        layers[layer.output[0]] = paths.get(fingerprint, f"layer-{fingerprint[:8]}")
    latest: dict[str, str] = {}  # for each tensor, the last layer on the way to it
    for node in model.graph.node:
        inherited = next((latest[name] for name in node.input if name in latest), "input")
        own = layers.get(node.output[0])
        node.name = own or f"{inherited}/{node.op_type}"
        latest |= dict.fromkeys(node.output, own or inherited)


def make_names_unique(model: ModelProto) -> None:
    seen: Counter[str] = Counter()
    for node in model.graph.node:
        name = node.name or f"{node.output[0]}/{node.op_type}"
        seen[name] += 1
        node.name = name if seen[name] == 1 else f"{name}#{seen[name]}"


def _fingerprint(rows: np.ndarray) -> str:
    """Where each output channel's largest weight is: folding in a batch norm leaves that alone."""
    return digest(repr((rows.shape, np.abs(rows).argmax(1).tolist())).encode())
