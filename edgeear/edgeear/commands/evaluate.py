"""edgeear eval"""

from contextlib import suppress
from dataclasses import asdict, astuple
from pathlib import Path
from typing import TYPE_CHECKING

import click

from edgeear.catalog import DEFAULT_CLASSIFIER, DEFAULT_DETECTOR
from edgeear.commands import options
from edgeear.commands.output import figure, plain, show_json, show_table
from edgeear_runtime import Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.errors import ModelError

if TYPE_CHECKING:
    from edgeear_export.plots import Features


@click.command("eval")
@click.option("--data", type=options.PATH, multiple=True, required=True, help="Labelled photos.")
@options.engine
@click.option("--detector", metavar="MODEL", help="Score this model in PyTorch, not a bundle.")
@click.option("--classifier", metavar="MODEL", help="The same, for the classifier; or none.")
@click.option("--plots", type=options.PATH, metavar="DIR", help="Draw the plots into this folder.")
@options.as_json
@options.threads
def evaluate(
    data: tuple[Path, ...],
    engine: Path | None,
    detector: str | None,
    classifier: str | None,
    plots: Path | None,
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
        answers = evaluation.answer_labelled(pipeline, photos)
    scores = evaluation.score_by_source(answers, pipeline)
    if plots:
        from edgeear_export.plots import draw_plots

        features = _features(pipeline, None if detector or classifier else Bundle.read(engine))
        for file in draw_plots(plots, answers, pipeline, features):
            click.echo(f"Wrote {plain(file)}", err=True)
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
    if namings := [[name, *astuple(s.naming)] for name, s in scores.items() if s.naming]:
        click.echo()
        show_table(["source", "known", "named rightly", "wrongly", "strangers", "named"], namings)


def _features(pipeline: Pipeline, bundle: Bundle | None) -> "Features | None":
    """A compiled classifier gives only its answers, so features come from its source."""
    from edgeear.compare import recorded_weights
    from edgeear.models import load_classifier
    from edgeear.networks import CLASSIFIERS, Classifier

    if pipeline.classifier is None:
        return None
    spec, network = pipeline.classifier.spec, None
    if spec.name in CLASSIFIERS:
        with suppress(ModelError):
            weights = recorded_weights(bundle, "classifier") if bundle else spec.weights
            network = load_classifier(weights, labels=spec.labels).network
    if isinstance(network, Classifier):
        return network.describe
    click.echo("No t-SNE: that needs the weights of a classifier in `edgeear models`", err=True)
    return None
