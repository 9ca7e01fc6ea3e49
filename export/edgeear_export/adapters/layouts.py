"""Works out how a detector's output holds its boxes and scores, and decodes it.

Nothing in a file says so, but a head gives a box for each cell of its grids, row by row. Only the
right reading puts their centres evenly over the input.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor, cat, nn

from edgeear_runtime.errors import ModelError
from edgeear_runtime.preprocess import Size

_YOLOX_STRIDES = ((8, 16, 32), (8, 16, 32, 64))
# In shares of the input's side. Centres on an even grid have a mean of 0.5 and a spread of 0.29.
_MAX_OFF_CENTRE = 0.12
_SPREAD = (0.15, 0.4)
_ROWS = 0.7  # times the root of the number of cells: a head has at least that many rows
_MIN_SIDE = 4.0  # pixels: where nine boxes in ten are smaller, their sizes are in other units
_MAX_SHARE = 3.0  # numbers that mostly stay below this are not pixels


@dataclass(frozen=True)
class Layout:
    classes: int
    rows: bool  # [batch, cells, numbers], and not [batch, numbers, cells]
    objectness: bool  # is there a score before the classes', by which they are multiplied?
    corners: bool = False  # and not a centre and a size
    y_first: bool = False
    shares: bool = False  # of the input's sides, and not pixels
    strides: tuple[int, ...] = ()  # YOLOX's, whose boxes are offsets in a cell and log sizes

    @property
    def needs_size(self) -> bool:
        return self.shares or bool(self.strides)


class Decode(nn.Module):
    """From a network's output at `size` to our `boxes`, and the `scores` of the `kept` classes.

    With `exclusive`, a cell is of its best class alone, so a dropped class cannot pass for another.
    """

    order: Tensor
    sides: Tensor
    grid: Tensor
    kept: Tensor

    def __init__(
        self, layout: Layout, size: Size, kept: Sequence[int] = (), exclusive: bool = False
    ) -> None:
        super().__init__()
        self.layout, self.exclusive = layout, exclusive
        self.drops = 0 < len(kept) < layout.classes
        self.register_buffer("order", torch.tensor([1, 0, 3, 2]))
        self.register_buffer("sides", torch.tensor([*size, *size]).float().view(1, 4, 1))
        self.register_buffer("grid", _grid(size, layout.strides)[None])
        self.register_buffer("kept", torch.tensor(kept, dtype=torch.int64))

    def forward(self, raw: Tensor) -> tuple[Tensor, Tensor]:
        if self.layout.rows:
            raw = raw.transpose(1, 2)
        scores = raw[:, 4:5] * raw[:, 5:] if self.layout.objectness else raw[:, 4:]
        if self.drops:
            kept = scores.index_select(1, self.kept)
            scores = kept * (kept >= scores.amax(1, True)).float() if self.exclusive else kept
        return self._corners(raw[:, :4]), scores

    def _corners(self, boxes: Tensor) -> Tensor:
        if self.layout.y_first:
            boxes = boxes.index_select(1, self.order)
        if self.layout.shares:
            boxes = boxes * self.sides
        if self.layout.corners:
            return boxes
        centres, sizes = boxes[:, :2], boxes[:, 2:]
        if self.layout.strides:
            strides = self.grid[:, 2:]
            centres, sizes = (centres + self.grid[:, :2]) * strides, sizes.exp() * strides
        return cat([centres - sizes / 2, centres + sizes / 2], 1)


def read_layout(raw: Tensor, size: Size, name: str, classes: int = 0) -> Layout:
    """`raw` is the output for a grey picture, and `classes` their number if the file states it."""
    if raw.ndim != 3 or min(raw.shape[1:]) <= 4 or not raw.is_floating_point():
        raise ModelError(
            f"{name}: its output {list(raw.shape)} is neither YOLOv5's [1, cells, 5 + classes] nor "
            "YOLOv8's [1, 4 + classes, cells]"
        )
    causes = []
    rows_are_likelier = raw.shape[1] > raw.shape[2]  # cells nearly always outnumber classes
    for rows in (rows_are_likelier, not rows_are_likelier):
        try:
            return _read(raw.float(), rows, size, classes)
        except _Misfit as misfit:
            causes.append(misfit)
    raise ModelError(f"{name}: in its output {list(raw.shape)}, {causes[0]}")


def makes_sense(layout: Layout, raw: Tensor, size: Size) -> bool:
    """Does `layout`, which was read at another size, hold at this one?"""
    return _covers(Decode(layout, size)(raw)[0][0], size)


class _Misfit(Exception):
    """Why an output cannot be read one way round."""


def _read(raw: Tensor, rows: bool, size: Size, classes: int) -> Layout:
    numbers = raw[0].T if rows else raw[0]
    boxes, scores = numbers[:4], numbers[4:]
    objectness = rows and len(scores) > 1
    if classes in (len(scores), len(scores) - 1) and classes:
        objectness = classes < len(scores)
    layout = Layout(len(scores) - objectness, rows, objectness)
    corners, y_first = _form(boxes)
    # A list of the best boxes can have YOLOv5's shape, but ends in a class's number.
    if corners and objectness and len(scores) == 2 and (scores[1] % 1 == 0).all():
        raise _Misfit("the best boxes are already picked; such a YOLO26 must come as ONNX")
    if not 0 <= scores.min() <= scores.max() <= 1:
        raise _Misfit("what follows each box is not scores from 0 to 1")

    if boxes[:2].abs().quantile(0.9) < _MAX_SHARE:
        if objectness and (strides := _yolox_strides(boxes, size)):
            layout = replace(layout, strides=strides)
        elif objectness and not classes:
            raise _Misfit(
                "the boxes are not in pixels: they are RT-DETR's, or undecoded and not on YOLOX's "
                "grids, and edgeear reads neither"
            )
        else:
            layout = replace(layout, shares=True)
    if not layout.strides:
        layout = replace(layout, corners=corners, y_first=y_first)
    _check(Decode(layout, size)(raw)[0][0], size)
    return layout


def _form(boxes: Tensor) -> tuple[bool, bool]:
    """Are the boxes two corners? Does y come first?

    Cells come row by row, so x falls back after each row, and y only after a whole grid. A far
    corner falls back with it, and a size does not.
    """
    steps = boxes.diff()
    falls = steps[:2].topk(max(int(steps.shape[1] ** 0.5 * _ROWS), 1), largest=False)
    first, second = -falls.values.median(1).values
    x = int(second > 2 * first.clamp(min=0))
    follows = steps[x + 2, falls.indices[x]] / falls.values[x]
    return bool(follows.median() > 0.5), bool(x)


def _yolox_strides(boxes: Tensor, size: Size) -> tuple[int, ...]:
    for strides in _YOLOX_STRIDES:
        x, _, stride = _grid(size, strides)
        # Centres from 0 to 1 would rise with their cells' places.
        if (
            len(x) == boxes.shape[1]
            and not torch.stack([x * stride, boxes[0]]).corrcoef()[0, 1] > 0.8
        ):
            return strides
    return ()


def _grid(size: Size, strides: Sequence[int]) -> Tensor:
    """Each cell's column, row and stride, as [3, cells]."""
    cells = [
        (x, y, stride)
        for stride in strides
        for y in range(size[1] // stride)
        for x in range(size[0] // stride)
    ]
    return torch.tensor(cells).float().view(-1, 3).T.contiguous()


def _covers(corners: Tensor, size: Size) -> bool:
    centres = (corners[:2] + corners[2:]) / 2 / torch.tensor(size).view(2, 1)
    is_central = (centres.mean(1) - 0.5).abs() <= _MAX_OFF_CENTRE
    spread = centres.std(1)
    return bool((is_central & (spread >= _SPREAD[0]) & (spread <= _SPREAD[1])).all())


def _check(corners: Tensor, size: Size) -> None:
    centres, sides = (corners[:2] + corners[2:]) / 2, corners[2:] - corners[:2]
    # Read as a centre, a top left corner lies half a box too far up and left.
    shift = (torch.tensor(size) / 2 - centres.mean(1)) / (sides.mean(1) / 2)
    if not _covers(corners, size):
        raise _Misfit(
            f"the boxes' centres do not cover its {size[0]}x{size[1]} input: they are undecoded, "
            "in units other than pixels or 0 to 1, or a list such as RT-DETR's"
        )
    if ((shift - 1).abs() < 0.1).all():
        raise _Misfit(
            "the boxes are a corner and a size; edgeear reads a centre and a size, or corners"
        )
    if not sides.quantile(0.9) >= _MIN_SIDE or not sides.median() <= 2 * max(size):
        raise _Misfit(
            f"a typical box is {sides.median():.2g} pixels long: its size is in other units than "
            "its centre"
        )
