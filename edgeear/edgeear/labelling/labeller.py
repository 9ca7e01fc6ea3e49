"""Labels footage, and writes it as a COCO data set."""

import json
import logging
import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2

from edgeear.labelling.footage import Shot, choose, shots
from edgeear.labelling.teaching import Labels, Marked, Teacher
from edgeear_runtime import Pipeline
from edgeear_runtime.errors import DataError
from edgeear_runtime.files import write_atomically
from edgeear_runtime.people import owners
from edgeear_runtime.postprocess import Detection
from edgeear_runtime.sources import find_inputs
from edgeear_runtime.stages.finding import HEAD

log = logging.getLogger(__name__)

FRAMES, MAX_FRAMES = 400, 2000
_CLASSES = ("ear", "head")
_STRETCH = 5  # seconds of a video whose frames are too alike to part into training and validation
_JPEG = (cv2.IMWRITE_JPEG_QUALITY, 95)
_REPORT_EVERY = 100  # frames


@dataclass(frozen=True)
class Labelled:
    """How many frames were written, and how many boxes. Heads and ears are the sure ones."""

    frames: int
    heads: int
    ears: int
    doubtful: int


def label(
    data: Sequence[str | os.PathLike[str]],
    folder: Path,
    *,
    engine: Path | None = None,
    frames: int = FRAMES,
    threads: int | None = None,
) -> Labelled:
    """Pick frames from videos and photos, and have a model draw their heads and ears.

    Args:
        data: Videos, photos and folders of them.
        folder: New or empty. It gets images/, annotations.json and review.json.
        engine: The bundle that teaches; by default the shipped one.
        frames: How many to keep at most, up to 2,000.
        threads: CPU threads for inference; by default every core.
    """
    if not 0 < frames <= MAX_FRAMES:
        raise ValueError(f"frames must be from 1 to {MAX_FRAMES}, not {frames}")
    if folder.exists() and any(folder.iterdir()):
        raise DataError(f"{folder}: is not empty, and labels are never overwritten")
    files = _files(data)
    images: list[dict[str, Any]] = []
    marks: list[dict[str, Any]] = []
    with ExitStack() as stack:
        pipeline = helper = stack.enter_context(Pipeline.load(engine, threads=threads, warm=False))
        if engine:
            helper = stack.enter_context(Pipeline.load(threads=threads, warm=False))
        teacher = Teacher(pipeline, helper)
        folder.mkdir(parents=True, exist_ok=True)  # now, so that an unwritable one costs no time
        places = choose(files, frames, teacher.glance)
        if not places:
            raise DataError(f"{data[0]}: no frame can be read")
        log.info("Labelling %d frames", len(places))
        for number, shot in enumerate(shots(places), 1):
            images.append(_save(shot, number, folder))
            labels = teacher.label(shot.frame.image, shot.neighbours)
            marks += _annotations(labels, number, len(marks) + 1)
            if number % _REPORT_EVERY == 0:
                log.info("%d of %d", number, len(places))
        stages = [stage for stage in pipeline.chain.stages if stage.kind != "classifier"]
    info = {
        "description": "Model-labelled by edgeear label; no person has checked these boxes.",
        "teacher": {stage.model: stage.terms for stage in stages},
    }
    _write(folder, info, images, marks)
    ears, heads = (
        sum(mark["category_id"] == category and not mark["iscrowd"] for mark in marks)
        for category in (1, 2)
    )
    return Labelled(len(images), heads, ears, len(marks) - heads - ears)


def _files(data: Sequence[str | os.PathLike[str]]) -> list[Path]:
    if missing := [path for path in data if not os.path.exists(path)]:
        raise DataError(f"{missing[0]}: no such file or folder")
    files = []
    for item in find_inputs(data):
        if not isinstance(item, Path):
            raise item if isinstance(item, Exception) else DataError(f"{item}: is not a recording")
        files.append(item)
    return files


def _save(shot: Shot, number: int, folder: Path) -> dict[str, Any]:
    """As an upright JPEG with no metadata, which every tool shows alike."""
    pixels, name = shot.frame.image, f"images/{number:05}.jpg"
    write_atomically(folder / name, cv2.imencode(".jpg", pixels, _JPEG)[1].tobytes())
    image = {
        "id": number,
        "file_name": name,
        "width": pixels.shape[1],
        "height": pixels.shape[0],
        "source": folder.resolve().name,
        "origin": os.fspath(shot.file),
    }
    if shot.frame.time is not None:
        subject = f"{shot.file}@{int(shot.frame.time // _STRETCH) * _STRETCH}"
        image |= {"frame": shot.frame.number, "subject": subject}
    return image


def _annotations(labels: Labels, image: int, first_id: int) -> list[dict[str, Any]]:
    heads = [_annotation(head, "head", image, n) for n, head in enumerate(labels.heads, first_id)]
    first_id += len(heads)
    ears = [_annotation(ear, "ear", image, n) for n, ear in enumerate(labels.ears, first_id)]
    wearers = owners(
        [Detection(head.box, head.score, HEAD) for head in labels.heads],
        [Detection(ear.box, ear.score, 0) for ear in labels.ears],
    )
    for ear, wearer in zip(ears, wearers, strict=True):
        if wearer is not None:
            ear["head_id"] = heads[wearer]["id"]
    return heads + ears


def _annotation(marked: Marked, name: str, image: int, number: int) -> dict[str, Any]:
    x1, y1, x2, y2 = (round(side, 1) for side in marked.box)
    width, height = round(x2 - x1, 1), round(y2 - y1, 1)
    return {
        "id": number,
        "image_id": image,
        "category_id": _CLASSES.index(name) + 1,
        "bbox": [x1, y1, width, height],
        "area": round(width * height, 1),
        "segmentation": [],
        "iscrowd": int(not marked.is_sure),
        "score": round(marked.score, 3),
    }


def _write(
    folder: Path, info: dict[str, Any], images: list[dict[str, Any]], marks: list[dict[str, Any]]
) -> None:
    """Labelling tools drop `iscrowd`, so for them the doubtful boxes have classes of their own."""
    for_review = [
        {key: value for key, value in mark.items() if key != "head_id"}
        | {"category_id": mark["category_id"] + len(_CLASSES) * mark["iscrowd"], "iscrowd": 0}
        for mark in marks
    ]
    bare = [image | {"file_name": Path(image["file_name"]).name} for image in images]
    for file, names, photos, annotations in (
        ("review.json", (*_CLASSES, *(f"ignored {name}" for name in _CLASSES)), bare, for_review),
        ("annotations.json", _CLASSES, images, marks),
    ):
        categories = [{"id": number, "name": name} for number, name in enumerate(names, 1)]
        coco = {"info": info, "licenses": [], "categories": categories, "images": photos}
        write_atomically(folder / file, json.dumps(coco | {"annotations": annotations}).encode())
