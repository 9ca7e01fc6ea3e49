"""edgeear eval"""

from contextlib import suppress
from dataclasses import asdict, astuple
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from edgeear.catalog import DEFAULT_CLASSIFIER, DEFAULT_DETECTOR
from edgeear.commands import options
from edgeear.commands.output import figure, plain, show_json, show_table
from edgeear_runtime import Pipeline
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.errors import ModelError
from edgeear_runtime.stages import ClassifierStage

if TYPE_CHECKING:
    from edgeear_export.scoring.evaluation import Scores
    from edgeear_export.scoring.plots import Features


@click.command("eval")
@click.option("--data", type=options.PATH, multiple=True, required=True, help="Labelled photos.")
@options.engine
@options.finder
@click.option("--detector", metavar="MODEL", help="Score this model in PyTorch, not a bundle.")
@click.option("--classifier", metavar="MODEL", help="The same, for the classifier; or none.")
@click.option("--plots", type=options.PATH, metavar="DIR", help="Draw the plots into this folder.")
@options.as_json
@options.threads
def evaluate(
    data: tuple[Path, ...],
    engine: Path | None,
    finder: str | None,
    detector: str | None,
    classifier: str | None,
    plots: Path | None,
    as_json: bool,
    threads: int | None,
) -> None:
    """Score a bundle, or models in PyTorch, against labelled photos."""
    in_pytorch = bool(detector or classifier or finder != "auto")
    if engine and in_pytorch:
        raise click.UsageError("give either --engine, or --finder, --detector and --classifier")
    from edgeear_calibration.datasets import read_photos

    photos = read_photos(data)
    from edgeear.models import load_classifier, load_detector
    from edgeear_export.scoring import evaluation
    from edgeear_export.source_model import source_pipeline

    if in_pytorch:
        second = None if classifier == "none" else load_classifier(classifier or DEFAULT_CLASSIFIER)
        pipeline = source_pipeline(
            load_detector(detector or DEFAULT_DETECTOR, finder=finder), second
        )
    else:
        pipeline = Pipeline.load(engine, threads=threads, warm=False)
    with pipeline:
        answers = evaluation.answer_labelled(pipeline, photos)
    scores = evaluation.score_by_source(answers, pipeline.chain.topics)
    if plots:
        from edgeear_export.scoring.plots import draw_plots

        features = _features(pipeline, None if in_pytorch else Bundle.read(engine))
        for file in draw_plots(plots, answers, pipeline.chain.topics, features):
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
    if people := [_people_row(name, s) for name, s in scores.items() if _is_about_people(s)]:
        click.echo()
        ears = ("ear found: female", "male")
        show_table(["source", "heads", "recall", "precision", *ears, "false alarms"], people)
    if namings := [[name, *astuple(s.naming)] for name, s in scores.items() if s.naming]:
        click.echo()
        show_table(["source", "known", "named rightly", "wrongly", "strangers", "named"], namings)


def _is_about_people(scores: "Scores") -> bool:
    return bool(scores.heads or scores.ear_found) or scores.false_alarms is not None


def _people_row(name: str, scores: "Scores") -> list[object]:
    heads, *shares = astuple(scores.heads) if scores.heads else ("-", None, None)
    shares += [scores.ear_found.get("female"), scores.ear_found.get("male"), scores.false_alarms]
    return [name, heads, *map(figure, shares)]


def _features(pipeline: Pipeline, bundle: Bundle | None) -> "Features | None":
    """A compiled classifier gives only its answers, so features come from its source."""
    from edgeear.benchmarking import recorded_weights
    from edgeear.models import load_classifier
    from edgeear.networks import CLASSIFIERS, Classifier

    stage, network = pipeline.chain.stages[-1], None
    if not isinstance(stage, ClassifierStage):
        return None
    if stage.model in CLASSIFIERS:
        with suppress(ModelError):
            weights = recorded_weights(bundle, stage) if bundle else stage.weights
            network = load_classifier(weights, labels=stage.labels).network
    if isinstance(network, Classifier):
        return partial(network.describe, context=stage.context)
    click.echo("No t-SNE: that needs the weights of a classifier in `edgeear models`", err=True)
    return None
