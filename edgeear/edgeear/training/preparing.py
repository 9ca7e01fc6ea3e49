"""From data sets to a task: which photos can be used, and whether they are enough."""

import logging
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from edgeear.labelling.teaching import with_heads
from edgeear.networks import Classifier, Detector
from edgeear.networks.heads_first import OpenDetector, OpenFinder
from edgeear.training.classification import ClassificationTask
from edgeear.training.detection import DetectionTask
from edgeear.training.heads import FindingTask, SecondLookTask
from edgeear.training.recognition import RecognitionTask
from edgeear.training.settings import Settings
from edgeear.training.splitting import hold_out
from edgeear.training.task import Task
from edgeear.weights_file import Description
from edgeear_calibration.datasets import GENDERS, Photo, has_boxes, read_photos
from edgeear_calibration.sampling import readable
from edgeear_runtime.errors import DataError

log = logging.getLogger(__name__)
Paths = Sequence[str | os.PathLike[str]]


def make_task(
    network: Detector | Classifier,
    start: Description | None,
    data: Paths,
    validation: Paths,
    settings: Settings,
) -> Task:
    """`network` says what kind is trained, and `start` describes any weights that it has."""
    given = read_photos(data)
    kind = _kind(network, start, data, given)
    photos = _usable(kind, network.arch, start, data, given)
    sources = {photo.source for photo in photos}
    if unknown := sorted(settings.shares.keys() - sources):
        raise DataError(f"{unknown[0]}: no such source; the data has {', '.join(sorted(sources))}")
    if validation:
        held = _usable(kind, network.arch, start, validation, read_photos(validation))
    else:
        photos, held = hold_out(photos, kind.examples)
    _require_examples(kind, photos, held, validation)
    log.info("Training %s on %d samples, validating on %d", network.arch, len(photos), len(held))
    task = kind(photos, held, settings)
    if isinstance(network, Classifier):
        task.size, task.context = network.size, (start and start.context) or network.context
    elif start and start.size:
        task.size = start.size
    return task


def _kind(
    network: Detector | Classifier, start: Description | None, data: Paths, photos: Sequence[Photo]
) -> type[Task]:
    fixed: dict[type, type[Task]] = {
        Classifier: ClassificationTask,
        OpenFinder: FindingTask,
        OpenDetector: SecondLookTask,
    }
    kind = next((task for base, task in fixed.items() if isinstance(network, base)), DetectionTask)
    could_recognise = kind is DetectionTask and (start is None or len(start.labels) > 1)
    if could_recognise and not has_boxes(photos) and _are_folders_of_people(data, photos):
        log.info("The data has no boxes, so each folder is taken as a person to recognise")
        return RecognitionTask
    if all(photo.ears is None for photo in photos):
        people = ", or give a folder for each of at least two people" if could_recognise else ""
        raise DataError(f"{_names(data)}: it has no labels: run `edgeear label`{people}")
    return kind


def _are_folders_of_people(data: Paths, photos: Sequence[Photo]) -> bool:
    are_files = all(photo.path.is_file() for photo in photos)  # a video's frames are not
    folders = {photo.path.parent for photo in photos}
    return all(map(os.path.isdir, data)) and are_files and len(folders) > 1


def _usable(
    kind: type[Task], arch: str, start: Description | None, paths: Paths, photos: Sequence[Photo]
) -> list[Photo]:
    """Every photo is decoded once, so that a damaged one cannot end the run halfway."""
    photos = [photo for photo in photos if not photo.test_only]
    if kind is not RecognitionTask:
        photos = [photo for photo in photos if kind.usable([photo])]
    if missing := next((photo.path for photo in photos if not photo.path.is_file()), None):
        raise DataError(f"{missing}: no such photo")
    photos = kind.usable([photo for photo, _ in readable(photos)])
    if not photos:
        raise DataError(f"{_names(paths)}: has no labels that {arch} can use: {kind.needs}")
    if kind is SecondLookTask:
        return with_heads(photos)
    if kind is DetectionTask and start and len(start.labels) == 1:
        return [_relabelled(photo, start.labels[0]) for photo in photos]
    return photos


def _relabelled(photo: Photo, label: str) -> Photo:
    """A detector of one class finds every ear, whatever the data calls it."""
    return replace(photo, ears=tuple(replace(ear, label=label) for ear in photo.ears or ()))


def _require_examples(
    kind: type[Task], train: Sequence[Photo], held: Sequence[Photo], validation: Paths
) -> None:
    learnt, scored = (
        Counter(label for photo in photos for label in kind.examples(photo))
        for photos in (train, held)
    )
    if kind is ClassificationTask and (missing := set(GENDERS) - learnt.keys()):
        raise DataError(f"the training data holds no {' or '.join(sorted(missing))} ears")
    if not learnt and not (kind is DetectionTask and any(photo.ears for photo in train)):
        raise DataError(f"the training data has nothing to learn from: {kind.needs}")
    short = ", ".join(sorted(learnt.keys() - scored.keys())) or "box"
    if validation:
        problem = f"{_names(validation)}: holds no {short} to validate on"
    else:
        problem = (
            f"too few examples of {short} to hold any out for validation: each label needs two "
            "photos, and two people where the data names them; add more, or pass --val"
        )
    is_short = bool(learnt.keys() - scored.keys())
    if not scored or (is_short and kind is ClassificationTask):
        raise DataError(problem)
    if is_short:
        log.warning("The score leaves out some labels: %s", problem)


def _names(paths: Paths) -> str:
    return ", ".join(map(str, paths))
