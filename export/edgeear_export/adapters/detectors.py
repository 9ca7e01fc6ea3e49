"""Detectors with the outputs of YOLOv5, YOLOv8 and 11, or YOLO26. They read RGB from 0 to 1."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from onnx import ModelProto, shape_inference, utils
from torch import Tensor, cat, nn

from edgeear_export.adapters.wrapping import Network, Prepare, input_shape, probe, wrap
from edgeear_export.source_model import Model
from edgeear_runtime.errors import ModelError
from edgeear_runtime.preprocess import Size, shapes_for
from edgeear_runtime.stages import DetectorStage

# The defaults of the tools that train these models.
_MIN_SCORE = 0.25
_MAX_OVERLAP = {"yolov5": 0.45, "yolov8": 0.7, "yolo26": 1.0}


class _Decode(nn.Module):
    def __init__(self, layout: str) -> None:
        super().__init__()
        self.layout = layout

    def forward(self, raw: Tensor) -> tuple[Tensor, Tensor]:
        if self.layout != "yolov8":
            raw = raw.transpose(1, 2)
        if self.layout == "yolo26":
            return raw[:, :4], raw[:, 4:]
        centres, halves = raw[:, :2], raw[:, 2:4] / 2
        scores = raw[:, 4:5] * raw[:, 5:] if self.layout == "yolov5" else raw[:, 4:]
        return cat([centres - halves, centres + halves], 1), scores


def adapt_detector(
    network: Network,
    name: str,
    labels: Sequence[str] = (),
    shapes: tuple[Size, ...] = (),
    *,
    keep: Sequence[str] = (),
    pixels: str | None = None,
    behind_finder: bool = False,
) -> Model:
    """An ONNX file's own class names and size are used where `labels` and `shapes` are left out."""
    facts: dict[str, str] = {}
    layout = None
    if isinstance(network, ModelProto):
        facts = {entry.key: entry.value for entry in network.metadata_props}
        if facts.get("task", "detect") != "detect":
            raise ModelError(f"{name}: is a {facts['task']} model, not a detector")
        shapes = _shapes(network, facts, shapes, name)
        if cut := _before_selection(network, name):
            network, layout = cut, "yolo26"
    shapes = shapes or shapes_for(640)[-1:]
    output = probe(network, before := Prepare(), shapes[-1], name)
    layout = layout or _layout(output, name)
    classes = _Decode(layout)(output)[1].shape[1]
    labels = labels or _names(facts, name) or (("ear",) if classes == 1 else ())
    if len(labels) != classes:
        raise ModelError(
            f"{name}: has {classes} classes; name them in order with --detector-labels"
        )
    spec = DetectorStage(
        model=name,
        labels=tuple(labels),
        shapes=shapes,
        min_score=_MIN_SCORE,
        max_overlap=_MAX_OVERLAP[layout],
    )
    spec = replace(spec, nms_by_label=True, centred=True, terms=facts.get("license", spec.terms))
    return Model(
        wrap(network, before, _Decode(layout), shapes[-1], output, ["boxes", "scores"]), spec
    )


def _layout(output: Tensor, name: str) -> str:
    """Cells always outnumber classes, which tells the two orders apart."""
    if output.ndim == 3 and min(output.shape[1:]) > 4:
        layout = "yolov8" if output.shape[1] < output.shape[2] else "yolov5"
        scores = (output if layout == "yolov8" else output.transpose(1, 2))[:, 4:]
        # A list of the best boxes has YOLOv5's shape too, but its last column is a class's number.
        is_list = layout == "yolov5" and output.shape[2] == 6 and (scores[:, 1] % 1 == 0).all()
        has_classes = layout == "yolov8" or output.shape[2] > 5
        if has_classes and not is_list and scores.min() >= 0 and scores.max() <= 1:
            return layout
    raise ModelError(
        f"{name}: its output {list(output.shape)} is neither YOLOv5's [1, cells, 5 + classes] nor "
        "YOLOv8's [1, 4 + classes, cells]; a YOLO26 must come as ONNX"
    )


def _before_selection(graph: ModelProto, name: str) -> ModelProto | None:
    """A YOLO26 up to where it picks its 300 best boxes: thresholding does that in less time."""
    ops = {node.op_type for node in graph.graph.node}
    if "NonMaxSuppression" in ops:
        raise ModelError(f"{name}: has NMS in its graph; export it again with nms=False")
    if "TopK" not in ops:
        return None
    makers = {output: node for node in graph.graph.node for output in node.output}
    node = next(node for node in graph.graph.node if node.op_type == "TopK")
    while node.op_type not in ("Split", "Slice"):
        if not node.input or node.input[0] not in makers or node.op_type == "Conv":
            raise ModelError(f"{name}: picks its best boxes in another way than YOLO26 does")
        node = makers[node.input[0]]
    extractor = utils.Extractor(shape_inference.infer_shapes(graph))
    return extractor.extract_model([graph.graph.input[0].name], [node.input[0]])


def _shapes(
    graph: ModelProto, facts: dict[str, str], wanted: tuple[Size, ...], name: str
) -> tuple[Size, ...]:
    *_, height, width = input_shape(graph)
    if width and height:
        if wanted and wanted[-1] != (width, height):
            raise ModelError(
                f"{name}: its input is fixed at {width}x{height}; for another --size, export it "
                "again with dynamic=True"
            )
        return ((width, height),)
    long_side = max(ast.literal_eval(facts.get("imgsz", "[640]")))
    return wanted or shapes_for(long_side)[1:]  # frames are enlarged, so the smallest has no use


def _names(facts: dict[str, str], name: str) -> tuple[str, ...]:
    try:
        names = ast.literal_eval(facts.get("names", "[]"))
        return tuple(str(names[index]) for index in range(len(names)))
    except (ValueError, SyntaxError, TypeError, KeyError) as error:
        raise ModelError(
            f"{name}: its class names cannot be read; pass --detector-labels"
        ) from error
