"""Rewrites of an ONNX graph that save time and change no result."""

import numpy as np
from onnx import ModelProto, NodeProto, numpy_helper

from edgeear_calibration.topology import attribute, constants, drop_unused_constants


def fold_into_stem(model: ModelProto) -> ModelProto:
    """Move a scale or a swap of channels in front of the first convolution into its weights.

    Each saves a pass over the frame, and lets an INT8 stem read the frame's bytes as they are.
    """
    graph, values = model.graph, constants(model)
    stem = next((node for node in graph.node if node.op_type == "Conv"), None)
    while stem and stem.input[1] in values and attribute(stem, "group", 1) == 1:
        before = next((node for node in graph.node if stem.input[0] in node.output), None)
        readers = sum(stem.input[0] in node.input for node in graph.node)
        weights = before and _absorb(before, values[stem.input[1]], values)
        if before is None or weights is None or readers > 1:
            break
        values[name := f"{stem.input[1]}/folded"] = weights
        graph.initializer.append(numpy_helper.from_array(weights, name))
        stem.input[:2] = before.input[0], name
        graph.node.remove(before)
    return drop_unused_constants(model)


def _absorb(
    node: NodeProto, weights: np.ndarray, values: dict[str, np.ndarray]
) -> np.ndarray | None:
    """The weights that do `node`'s work too, or None if none can."""
    constant = values.get(node.input[1]) if len(node.input) == 2 else None
    if constant is None:
        return None
    if node.op_type == "Mul" and constant.size == 1:
        return weights * constant.item()
    is_shuffle = constant.ndim == 1 and sorted(constant) == list(range(weights.shape[1]))
    if node.op_type == "Gather" and attribute(node, "axis", 0) == 1 and is_shuffle:
        return np.ascontiguousarray(weights[:, np.argsort(constant)])
    return None
