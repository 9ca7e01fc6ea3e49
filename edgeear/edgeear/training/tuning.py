"""Fine-tuning all that a site needs, in one go."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from edgeear.catalog import DEFAULT_CLASSIFIER, DEFAULT_DETECTOR, DEFAULT_FINDER
from edgeear.training.loop import Outcome, checkpoint_of, train
from edgeear.training.preparing import Paths
from edgeear.training.settings import Settings
from edgeear_calibration.datasets import GENDERS, has_boxes, read_photos
from edgeear_runtime.errors import ModelError

_SHIPPED = {
    "finder": DEFAULT_FINDER,
    "detector": DEFAULT_DETECTOR,
    "classifier": DEFAULT_CLASSIFIER,
}
_VALIDATIONS = 3


def tune(
    data: Paths, folder: Path, settings: Settings, *, validation: Paths = (), resume: bool = False
) -> Iterator[tuple[str, Path, Outcome | None]]:
    """Fine-tune each default network that the data has labels for.

    Args:
        data: Labelled data sets. Heads tune the finder, ears the detector, and ears of both genders
            the classifier.
        folder: Gets KIND.safetensors for each.
        settings: For each network.
        validation: Data sets to choose the best weights by; by default a part of `data`.
        resume: Go on with an interrupted run.

    Yields:
        Each kind with its file and its scores, or with None if the interrupted run finished it.
    """
    if not resume and any(folder.glob("*.safetensors*")):
        raise ModelError(f"{folder}: an earlier run is there; pass --resume, or delete it")
    photos = read_photos(data)
    genders = {ear.gender for photo in photos for ear in photo.ears or ()}
    kinds = ["finder"] if any(photo.heads for photo in photos) else []
    if genders >= set(GENDERS):
        kinds += ["detector", "classifier"] if has_boxes(photos) else ["classifier"]
    else:
        kinds.append("detector")  # which says what is missing, if the data has no boxes
    for kind in kinds:
        file, outcome = folder / f"{kind}.safetensors", None
        is_begun = checkpoint_of(file).exists()
        if is_begun or not file.exists():
            own = replace(settings, init=_SHIPPED[kind], validations=_VALIDATIONS)
            outcome = train(None, data, file, own, validation=validation, resume=is_begun)
        yield kind, file, outcome
