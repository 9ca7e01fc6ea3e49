"""Finds the input shapes at which a foreign detector works."""

import ast
from collections.abc import Mapping
from contextlib import suppress

from onnx import ModelProto

from edgeear_export.adapters.batching import one_at_a_time
from edgeear_export.adapters.layouts import Layout, makes_sense
from edgeear_export.adapters.pixel_formats import stem
from edgeear_export.adapters.plain_graph import ending_at, input_shape
from edgeear_export.adapters.probing import Network, Probe, grey
from edgeear_runtime.errors import ModelError
from edgeear_runtime.preprocess import MAX_SIDE, SIDE_STEP, Size, shapes_for

_USUAL_SIDE = 640
_STRIDES = (SIDE_STEP, 64, 128)


def wanted_shapes(
    network: Network, name: str, facts: Mapping[str, str], given: tuple[Size, ...], window: bool
) -> tuple[Size, ...]:
    """Smallest first. With `window`, the `given` shape yields to one that the graph fixes."""
    if not isinstance(network, ModelProto):
        return given or ((_USUAL_SIDE, _USUAL_SIDE),)
    if not (fixed := _fixed_size(network, name)):
        return given or shapes_for(_trained_side(facts))[1:]  # frames are enlarged to fill a shape
    problem = f"{name}: its input is fixed at {fixed[0]}x{fixed[1]}"
    if any(side % SIDE_STEP or side > MAX_SIDE for side in fixed):
        raise ModelError(f"{problem}; sides must be multiples of {SIDE_STEP}, up to {MAX_SIDE}")
    if window and fixed[0] < fixed[1]:
        raise ModelError(f"{problem}, which is too narrow for a head; pass --finder none")
    if given and not window and given[-1] != fixed:
        raise ModelError(f"{problem}; for another --size, export it again with dynamic=True")
    return (fixed,)


def first_that_runs(probe: Probe, shape: Size) -> Size:
    """`shape`, with its sides rounded up to the network's stride."""
    errors = []
    for size in dict.fromkeys(_rounded(shape, stride) for stride in _STRIDES):
        try:
            probe(grey(size))
            return size
        except ModelError as error:
            errors.append(error)
    raise errors[0]


def working_shapes(
    probe: Probe, layout: Layout, shapes: tuple[Size, ...], largest: Size
) -> tuple[Size, ...]:
    """`shapes` at the smallest stride with which all give true boxes, or else `largest` alone."""
    for stride in () if layout.needs_size else _STRIDES:
        rounded = {_rounded(shape, stride) for shape in shapes}
        with suppress(ModelError):
            if all(makes_sense(layout, probe(grey(size)), size) for size in rounded):
                return tuple(sorted(rounded, key=lambda size: (size[0] * size[1], size)))
    return (largest,)


def _rounded(shape: Size, stride: int) -> Size:
    return -(-shape[0] // stride) * stride, -(-shape[1] // stride) * stride


def _fixed_size(graph: ModelProto, name: str) -> Size | None:
    """The size that the input states, or that the graph itself resizes any picture to."""
    *_, height, width = input_shape(graph)
    if width and height:
        return width, height
    before_layers = stem(graph)
    for node in graph.graph.node:
        if node.op_type == "Resize" and node.output[0] in before_layers:
            resize = one_at_a_time(ending_at(graph, node.output), name)
            small, large = (resize(grey((side, side))).shape for side in (SIDE_STEP, _USUAL_SIDE))
            if small == large:
                return (small[3], small[2]) if small[1] == 3 else (small[2], small[1])
    return None


def _trained_side(facts: Mapping[str, str]) -> int:
    with suppress(KeyError, ValueError, SyntaxError, TypeError):
        stated = ast.literal_eval(facts["imgsz"])
        if 0 < (side := int(stated if isinstance(stated, int) else max(stated))) <= MAX_SIDE:
            return side
    return _USUAL_SIDE
