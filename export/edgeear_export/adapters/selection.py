"""Cuts a detector's graph before it picks its best boxes, by NMS or as YOLO26 does.

The runtime's thresholding takes less time, and every target can compile what is left.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from onnx import GraphProto, ModelProto, NodeProto, helper, numpy_helper

from edgeear_calibration.topology import upstream, weighted_layers
from edgeear_export.adapters.plain_graph import ending_at
from edgeear_export.adapters.probing import Network

_NMS, _PLUGIN = "NonMaxSuppression", "EfficientNMS_TRT"
_SELECTING = (_NMS, _PLUGIN, "TopK")
_KEEP_VALUE = ("Cast", "Identity", "Reshape", "Squeeze", "Unsqueeze")


@dataclass(frozen=True)
class Cut:
    """A network that may end in each cell's box and scores, and the settings of what followed."""

    network: Network
    min_score: float | None = None
    max_overlap: float | None = None
    exclusive: bool = True  # did each cell go on with its best class alone?


def picks_queries(graph: ModelProto) -> bool:
    """RT-DETR and its kin pick the best cells first, and run a decoder on those."""
    body = upstream(graph, (layer.output[0] for layer in weighted_layers(graph)))
    picked = any(node.op_type == "TopK" and node.name in body for node in graph.graph.node)
    return picked and not _nodes(graph.graph, _NMS, _PLUGIN)


def cuts(graph: Network) -> Iterator[Cut]:
    """The places to try, likeliest first. A module, or a graph that picks nothing, stays whole."""
    if not isinstance(graph, ModelProto) or not _nodes(graph.graph, *_SELECTING):
        yield Cut(graph)
        return
    suppressions = _nodes(graph.graph, _NMS, _PLUGIN)
    min_score, max_overlap = _thresholds(graph, suppressions[0]) if suppressions else (None, 1.0)
    # After any of these, an NMS sees one score for a cell, or only some of the cells.
    reduced = _nodes(graph.graph, "ArgMax", "TopK", "NonZero")
    if len(suppressions) == 1 and not reduced and suppressions[0] in graph.graph.node:
        yield Cut(_joined_inputs(graph, suppressions[0]), min_score, max_overlap, exclusive=False)
    exclusive = bool(suppressions and _nodes(graph.graph, "ArgMax"))
    layers = {node.name for node in graph.graph.node if node.op_type == "Conv"}
    for node in graph.graph.node:
        if node.op_type in _SELECTING or any(_nodes(sub, *_SELECTING) for sub in _subgraphs(node)):
            return
        if node.op_type in ("Concat", "Transpose") and layers <= upstream(graph, node.output):
            yield Cut(ending_at(graph, node.output), min_score, max_overlap, exclusive)


def _joined_inputs(graph: ModelProto, nms: NodeProto) -> ModelProto:
    """The graph up to the boxes and scores that `nms` takes, as [batch, 4 + classes, cells]."""
    joined, parts = ModelProto(), list(nms.input[:2])
    joined.CopyFrom(graph)
    for index in (0, 1) if nms.op_type == _PLUGIN else (0,):
        name = f"{nms.name}/input{index}"
        turn = helper.make_node("Transpose", [parts[index]], [name], name, perm=[0, 2, 1])
        joined.graph.node.append(turn)
        parts[index] = name
    name = f"{nms.name}/inputs"
    joined.graph.node.append(helper.make_node("Concat", parts, [name], name, axis=1))
    return ending_at(joined, [name])


def _thresholds(graph: ModelProto, nms: NodeProto) -> tuple[float | None, float | None]:
    """The lowest score and the largest overlap that the graph lets through, where it fixes them."""
    if nms.op_type == _PLUGIN:
        stated = {item.name: round(item.f, 6) for item in nms.attribute}
        return stated.get("score_threshold"), stated.get("iou_threshold")
    max_overlap, min_score = (_share(graph, name) for name in [*nms.input, "", "", ""][3:5])
    # From PyTorch comes an NMS without a lowest score, and a comparison before or after it.
    body = upstream(graph, (layer.output[0] for layer in weighted_layers(graph)))
    tests = [n for n in _nodes(graph.graph, "Greater", "GreaterOrEqual") if n.name not in body]
    floors = [min_score, *(_share(graph, test.input[1]) for test in tests)]
    return max((floor for floor in floors if floor and floor < 1), default=None), max_overlap


def _share(graph: ModelProto, tensor: str) -> float | None:
    """The value of a constant that is one number from 0 to 1."""
    makers = {node.output[0]: node for node in _nodes(graph.graph, *_KEEP_VALUE)}
    while tensor in makers:
        tensor = makers[tensor].input[0]
    for constant in graph.graph.initializer:
        if constant.name == tensor and (value := numpy_helper.to_array(constant)).size == 1:
            return round(float(value.item()), 6) if 0 <= value.item() <= 1 else None
    return None


def _nodes(graph: GraphProto, *ops: str) -> list[NodeProto]:
    """The nodes of these kinds, in branches and loops too."""
    found = [node for node in graph.node if node.op_type in ops]
    for node in graph.node:
        found += [inner for subgraph in _subgraphs(node) for inner in _nodes(subgraph, *ops)]
    return found


def _subgraphs(node: NodeProto) -> list[GraphProto]:
    return [item.g for item in node.attribute if item.HasField("g")]
