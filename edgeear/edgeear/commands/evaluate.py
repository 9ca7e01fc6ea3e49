"""edgeear eval"""

from dataclasses import asdict
from pathlib import Path

import click

from edgeear.catalog import DEFAULT_CLASSIFIER, DEFAULT_DETECTOR
from edgeear.commands import options
from edgeear.commands.output import figure, show_json, show_table
from edgeear_runtime import Pipeline


@click.command("eval")
@click.option("--data", type=options.PATH, multiple=True, required=True, help="Labelled photos.")
@options.engine
@click.option("--detector", metavar="MODEL", help="Score this model in PyTorch, not a bundle.")
@click.option("--classifier", metavar="MODEL", help="The same, for the classifier; or none.")
@options.as_json
@options.threads
def evaluate(
    data: tuple[Path, ...],
    engine: Path | None,
    detector: str | None,
    classifier: str | None,
    as_json: bool,
    threads: int | None,
) -> None:
    """Score a bundle, or models in PyTorch, against labelled photos."""
    if engine and (detector or classifier):
        raise click.UsageError("give either --engine, or --detector and --classifier")
    from edgeear_calibration.datasets import read_photos

    photos = read_photos(data)
    from edgeear.models import load_classifier, load_detector
    from edgeear_export import evaluation
    from edgeear_export.models import source_pipeline

    if detector or classifier:
        second = None if classifier == "none" else load_classifier(classifier or DEFAULT_CLASSIFIER)
        pipeline = source_pipeline(load_detector(detector or DEFAULT_DETECTOR), second)
    else:
        pipeline = Pipeline.load(engine, threads=threads, warm=False)
    with pipeline:
        scores = evaluation.evaluate(pipeline, photos)
    if as_json:
        show_json({"sources": {name: asdict(score) for name, score in scores.items()}})
        return
    show_table(
        ["source", "photos", "AP50", "AP50:95", "gender (balanced)", "female", "male", "of photos"],
        (
            [
                name,
                s.photos,
                *map(figure, (s.ap50, s.ap50_95, s.gender_accuracy)),
                *(figure(s.by_gender.get(gender)) for gender in ("female", "male")),
                s.gender_photos,
            ]
            for name, s in scores.items()
        ),
    )
