"""Finds how many pictures a foreign network takes at once, and frees a batch that is fixed."""

import logging
from dataclasses import replace

import numpy as np
import torch
from onnx import ModelProto, numpy_helper
from torch import Tensor

from edgeear_export.adapters.plain_graph import ending_at, input_shape, set_input_shape
from edgeear_export.adapters.probing import Network, Probe
from edgeear_runtime.errors import ModelError
from edgeear_runtime.stages.stage import MAX_BATCH

log = logging.getLogger(__name__)

_TOLERANCE = 1e-3


def one_at_a_time(network: Network, name: str) -> Probe:
    """A probe that takes a single picture, whatever the network's batch is fixed at."""
    return Probe(network, name, copies=_fixed_batch(network) or 1)


def with_best_batch(probe: Probe, pictures: list[Tensor]) -> tuple[Probe, int]:
    """The network with a free batch if it gives the same answers so, and its largest batch."""
    alone = [probe(picture) for picture in pictures]
    forms = [probe] if probe.copies == 1 else []
    if isinstance(probe.network, ModelProto):
        forms.append(replace(probe, network=_freed(probe.network), copies=1))
    for form in forms:
        if _gives(form, pictures[0], alone[0]) and _gives(form, torch.cat(pictures), *alone):
            return form, MAX_BATCH
    if probe.copies > 1:
        log.warning(
            "%s: runs %d copies of each picture, since its batch is fixed at that; exported with "
            "a batch of 1 or a free one, it would be faster",
            probe.name,
            probe.copies,
        )
    return probe, 1


def _gives(probe: Probe, batch: Tensor, *rows: Tensor) -> bool:
    try:
        got = probe(batch)
    except ModelError:
        return False
    wanted = torch.cat(rows) if rows[0].shape[:1] == (1,) else None
    if wanted is None or got.shape != wanted.shape:
        return False
    return torch.allclose(got, wanted, _TOLERANCE, _TOLERANCE)


def _fixed_batch(network: Network) -> int:
    if isinstance(network, ModelProto):
        return input_shape(network)[0]
    if isinstance(network, torch.fx.GraphModule):  # from torch.export
        example = network.graph.find_nodes(op="placeholder")[0].meta.get("val")
        if example is not None and isinstance(example.shape[0], int):
            return example.shape[0]
    return 0


def _freed(graph: ModelProto) -> ModelProto:
    """A guess at the graph with a free batch: reshapes keep their first axis as it comes."""
    batch, *sizes = input_shape(graph)
    freed = ModelProto()
    freed.CopyFrom(graph)
    set_input_shape(freed, [0, *sizes])
    tensors = {tensor.name: tensor for tensor in graph.graph.initializer}
    for node in freed.graph.node:
        if node.op_type == "Reshape" and node.input[-1] in tensors and node.input[0] not in tensors:
            shape = np.array(numpy_helper.to_array(tensors[node.input[-1]]))
            if shape.size and shape[0] == (batch or 1):
                shape[0], node.input[-1] = 0, f"{node.name}/any_batch"
                freed.graph.initializer.append(numpy_helper.from_array(shape, node.input[-1]))
                del node.attribute[:]  # `allowzero`, with which 0 would mean an empty axis
    return ending_at(freed, [output.name for output in freed.graph.output])
