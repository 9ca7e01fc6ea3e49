"""A detector from elsewhere, as the stage that finds ears."""

import ast
import logging
import re
from collections.abc import Mapping, Sequence

from onnx import ModelProto

from edgeear_calibration.datasets import names_an_ear
from edgeear_export.adapters.batching import one_at_a_time, with_best_batch
from edgeear_export.adapters.detector_sizes import first_that_runs, wanted_shapes, working_shapes
from edgeear_export.adapters.layouts import Decode, Layout, read_layout
from edgeear_export.adapters.pixel_formats import PIXELS, find_pixels
from edgeear_export.adapters.plain_graph import cast_bytes, plain_graph
from edgeear_export.adapters.probing import Network, Probe, chart, grey, photo
from edgeear_export.adapters.selection import Cut, cuts, picks_queries
from edgeear_export.adapters.wrapping import Prepare, wrap
from edgeear_export.source_model import Model
from edgeear_runtime.errors import ModelError
from edgeear_runtime.preprocess import Size
from edgeear_runtime.stages import DetectorStage

log = logging.getLogger(__name__)

# The defaults of the tools that train these models.
_MIN_SCORE = 0.25
_YOLOV5_OVERLAP, _YOLOV8_OVERLAP = 0.45, 0.7
# What those tools call a class that they were given no name for.
_NAMELESS = re.compile(r"(class_?)?\d+|item")


def adapt_detector(
    network: Network,
    name: str,
    labels: Sequence[str] = (),
    shapes: tuple[Size, ...] = (),
    *,
    keep: Sequence[str | int] = (),
    pixels: str | None = None,
    behind_finder: bool = False,
) -> Model:
    """Make a detector from elsewhere ready to export, or refuse one whose boxes make no sense.

    Args:
        network: A module or an ONNX graph that reads [batch, 3, height, width].
        name: What messages and the bundle call it.
        labels: The names of all its classes, or of the kept ones. By default, an ONNX file's own.
        shapes: The widths and heights to run it at. By default, an ONNX file's own.
        keep: The classes to report, by name or number. By default, all.
        pixels: "rgb-1", "rgb-255", "bgr-1" or "bgr-255". By default, what it is found to read.
        behind_finder: Whether it sees windows around heads, several at once if it can.
    """
    if pixels not in (None, *PIXELS):
        raise ModelError(f"{name}: its pixels are one of {', '.join(PIXELS)}, not {pixels!r}")
    facts: dict[str, str] = {}
    if isinstance(network, ModelProto):
        facts = {entry.key: entry.value for entry in network.metadata_props}
        network = _plain_detector(network, name, facts)
    own_names = _names(facts)
    shapes = wanted_shapes(network, name, facts, shapes, behind_finder)
    cut, probe, size, layout = _read(network, name, shapes[-1], len(own_names))
    kept = _kept_classes(layout.classes, labels, own_names, keep, name)
    pixels = pixels or find_pixels(probe, layout, size)
    bgr, top = pixels.startswith("bgr"), int(pixels.partition("-")[2])
    max_batch = 1
    if behind_finder or probe.copies > 1:
        probe, max_batch = with_best_batch(
            probe, [make(size) * top for make in (photo, chart, grey)]
        )

    usual_overlap = _YOLOV5_OVERLAP if layout.objectness else _YOLOV8_OVERLAP
    stage = DetectorStage(
        model=name,
        labels=tuple(kept.values()),
        not_ears=tuple(label for label in kept.values() if not names_an_ear(label)),
        shapes=working_shapes(probe, layout, shapes, size),
        min_score=cut.min_score or _MIN_SCORE,
        max_overlap=usual_overlap if cut.max_overlap is None else cut.max_overlap,
        max_batch=max_batch if behind_finder else 1,
        nms_by_label=True,
        centred=True,
        terms=facts.get("license", DetectorStage.terms),
    )
    log.info("Reading %s as taking %s from 0 to %d", name, pixels[:3].upper(), top)
    if stage.not_ears == stage.labels:
        log.warning(
            "%s: no class is named as an ear, so none gets a gender; see --detector-labels",
            name,
        )
    before, after = Prepare(bgr=bgr, scale=top / 255), Decode(layout, size, [*kept], cut.exclusive)
    return Model(wrap(probe, before, after, stage), stage)


def _plain_detector(graph: ModelProto, name: str, facts: Mapping[str, str]) -> ModelProto:
    if facts.get("task", "detect") != "detect":
        raise ModelError(f"{name}: is a {facts['task']} model, not a detector")
    graph = plain_graph(graph, name)
    if re.search("rt-?detr", facts.get("description", "").lower()) or picks_queries(graph):
        raise ModelError(f"{name}: decodes queries as RT-DETR does, which edgeear cannot read")
    cast_bytes(graph)
    return graph


def _read(
    network: Network, name: str, shape: Size, classes: int
) -> tuple[Cut, Probe, Size, Layout]:
    """The first way to end the network that gives sensible boxes, and the size that it ran at."""
    errors = []
    for cut in cuts(network):
        probe = one_at_a_time(cut.network, name)
        try:
            if isinstance(cut.network, ModelProto) and len(inputs := cut.network.graph.input) > 1:
                others = ", ".join(value.name for value in inputs[1:])
                raise ModelError(
                    f"{name}: takes {others} beside the picture, which edgeear cannot give"
                )
            size = first_that_runs(probe, shape)
            return cut, probe, size, read_layout(probe(grey(size)), size, name, classes)
        except ModelError as error:
            errors.append(error)
    if not errors:
        raise ModelError(f"{name}: has no box and scores for each cell before its NMS or TopK")
    raise errors[0]


def _kept_classes(
    count: int, labels: Sequence[str], own: Sequence[str], keep: Sequence[str | int], name: str
) -> dict[int, str]:
    """Each kept class's label, by its number."""
    known = next((names for names in (labels, own) if len(names) == count), ())
    numbers = [number for entry in keep for number in _numbers(str(entry), known, count, name)]
    numbers = list(dict.fromkeys(numbers)) or list(range(count))
    if labels and len(labels) == len(numbers) < count:
        return dict(zip(numbers, labels, strict=True))
    if (labels and len(labels) != count) or (not known and not keep and count > 1):
        raise ModelError(
            f"{name}: has {count} classes; name them in order with --detector-labels, or pick "
            "some by number with --keep"
        )
    kept = {number: known[number] if known else str(number) for number in sorted(numbers)}
    if len(kept) == 1 and not labels and _NAMELESS.fullmatch(kept[numbers[0]]):
        return {numbers[0]: "ear"}
    return kept


def _numbers(entry: str, names: Sequence[str], count: int, model: str) -> list[int]:
    if named := [n for n, label in enumerate(names) if label.casefold() == entry.casefold()]:
        return named
    if entry.isdecimal() and int(entry) < count:
        return [int(entry)]
    choices = f", or one of {', '.join(names)}" if names else "; the file does not name them"
    raise ModelError(
        f"{model}: has no class {entry!r} to --keep; give a number from 0 to {count - 1}{choices}"
    )


def _names(facts: Mapping[str, str]) -> tuple[str, ...]:
    """Those in Ultralytics' metadata, which is a list or a mapping from numbers."""
    try:
        names = ast.literal_eval(facts.get("names", "[]"))
        if isinstance(names, dict):
            names = {int(number): label for number, label in names.items()}
        return tuple(str(names[index]) for index in range(len(names)))
    except (ValueError, SyntaxError, TypeError, KeyError, MemoryError, RecursionError):
        return ()
