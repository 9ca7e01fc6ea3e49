"""A tiny detector in the forms that other tools give theirs. To it, a red square is an ear."""

import io
import warnings

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import cat, nn

from edgeear_export.source_model import source_pipeline

SIZE = (192, 128)
EAR, FACE = (96, 32, 128, 64), (32, 64, 64, 96)


def scene(shift=0):
    """A BGR frame with a red square at `EAR` and a green one at `FACE`."""
    frame = np.full((SIZE[1], SIZE[0], 3), 100, np.uint8)
    for (x1, y1, x2, y2), colour in ((EAR, (0, 0, 255)), (FACE, (0, 255, 0))):
        frame[y1:y2, x1:x2] = colour
    return np.roll(frame, shift, 1)


def assert_finds(detector, *wanted):
    ears = source_pipeline(detector)(scene())
    found = sorted((ear.label, *np.round(ear.box).tolist()) for ear in ears)
    assert found == [(label, *box) for label, box in wanted or [("ear", EAR)]]


class Squares(nn.Module):
    """Has YOLO's three grids, of which the coarsest scores. Its second class is a green square.

    `finish` makes the output from the centres, sizes and scores, each [batch, numbers, cells].
    """

    def __init__(self, finish, classes=1, start=None, weights=lambda weights: weights):
        super().__init__()
        self.finish, self.start = finish, start or nn.Identity()
        self.stem, self.head = (
            nn.Conv2d(3, classes, 8, 8, bias=False),
            nn.Conv2d(classes, classes, 1),
        )
        colours = (torch.eye(3) * 1.5 - 0.5)[:classes].view(classes, 3, 1, 1)
        self.stem.weight.data[:] = weights(colours / 64)
        self.head.weight.data[:] = 10 * torch.eye(classes).view(classes, classes, 1, 1)
        self.head.bias.data[:] = -7

    def forward(self, planes):
        fine = self.head(self.stem(self.start(planes)).relu())
        centres, sizes, scores = [], [], []
        for step in (1, 2, 4):
            logits = nn.functional.avg_pool2d(fine, step)
            ones = logits[:, :1] * 0 + 1  # not a constant, which would fix the batch and the size
            centres.append(((cat([ones.cumsum(3), ones.cumsum(2)], 1) - 0.5) * 8 * step).flatten(2))
            sizes.append(cat([ones, ones], 1).flatten(2) * 8 * step)
            scores.append(logits.flatten(2).sigmoid() * (1.0 if step == 4 else 0.01))
        return self.finish(cat(centres, 2), cat(sizes, 2), cat(scores, 2))


def yolov8(centres, sizes, scores):
    return cat([centres, sizes, scores], 1)


def yolov5(centres, sizes, scores):
    return cat([centres, sizes, scores.amax(1, True).sqrt(), scores.sqrt()], 1).transpose(1, 2)


def corners(centres, sizes, scores):
    return cat([centres - sizes / 2, centres + sizes / 2, scores], 1)


def yolo26(*parts):
    boxes, scores = corners(*parts).transpose(1, 2).split([4, 1], 2)
    best, cells = scores.amax(2).topk(30)
    return cat([boxes[0][cells], best[..., None], torch.zeros(1, 30, 1)], 2)


def yolox(centres, sizes, scores):
    return yolov5(centres / sizes % 1, sizes * 0, scores)


def as_graph(network, batch=1, free=(), size=SIZE, names=None, input_name="images", **facts):
    """As the older of PyTorch's exporters writes it, like most files in the wild."""
    content, example = io.BytesIO(), torch.zeros(batch, 3, size[1], size[0])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network.eval(),
            (example,),
            content,
            dynamo=False,
            opset_version=13,
            input_names=[input_name],
            dynamic_axes={input_name: list(free)},
        )
    graph = onnx.load_from_string(content.getvalue())
    helper.set_model_props(graph, facts | ({"names": str(dict(enumerate(names)))} if names else {}))
    return graph


def with_nms(graph, plugin=False):
    """Ends a graph in an NMS of its first two outputs, at a score of 0.6 and an overlap of 0.3."""
    inputs = [output.name for output in graph.graph.output][:2]
    if plugin:
        limits = {"iou_threshold": 0.3, "score_threshold": 0.6}
        node = helper.make_node("EfficientNMS_TRT", inputs, ["picked"], domain="TRT", **limits)
        graph.opset_import.append(helper.make_opsetid("TRT", 1))
    else:
        limits = {"most": np.int64([20]), "iou": np.float32([0.3]), "least": np.float32([0.6])}
        graph.graph.initializer.extend(numpy_helper.from_array(v, k) for k, v in limits.items())
        node = helper.make_node("NonMaxSuppression", [*inputs, *limits], ["picked"])
    graph.graph.node.append(node)
    graph.graph.output.insert(0, helper.make_tensor_value_info("picked", 7, [None, 3]))
    return graph
