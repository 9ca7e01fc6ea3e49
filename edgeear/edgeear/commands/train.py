"""edgeear train"""

from pathlib import Path
from typing import Any

import click

from edgeear.commands import options
from edgeear.commands.output import plain


def _shares(context: object, parameter: object, items: tuple[str, ...]) -> dict[str, float]:
    pairs = (item.rpartition("=") for item in items)
    return {source: options.POSITIVE(share) for source, _, share in pairs}


@click.command()
@click.argument("kind", type=click.Choice(["finder", "detector", "classifier"]))
@click.option("--arch", required=True, metavar="NAME", help="A name from `edgeear models`.")
@click.option("--data", type=options.PATH, multiple=True, required=True, help="May be repeated.")
@click.option(
    "--val", type=options.PATH, multiple=True, help="To choose the best by.  [default: 5% of DATA]"
)
@click.option("-o", "--output", type=options.PATH, required=True, metavar="WEIGHTS")
@click.option("--minutes", type=options.POSITIVE, default=30.0, help="The time budget.")
@click.option("--steps", type=click.IntRange(1), help="Stop after this many, if that comes first.")
@click.option("--resume", is_flag=True, help="Go on from WEIGHTS.checkpoint.")
@click.option("--batch", type=click.IntRange(2), help="[default: 16 scenes, or 64 crops]")
@click.option("--rate", type=options.POSITIVE, default=2e-3, help="The peak learning rate.")
@click.option(
    "--share",
    "shares",
    multiple=True,
    callback=_shares,
    metavar="SOURCE=N",
    help="Draw that source N times as often as one with no share.",
)
@click.option(
    "--degrade",
    type=options.SHARE,
    default=1.0,
    help="The share of a classifier's crops to recolour and blur.",
)
@click.option(
    "--person-loss",
    type=click.FloatRange(0),
    default=0.0,
    help="How much a classifier also learns to tell the data's people apart.",
)
@click.option(
    "--smoothing", type=options.SHARE, default=0.0, help="Label smoothing, for a recogniser."
)
@click.option("--init", metavar="MODEL", help="Start from these weights.")
@click.option("--pretrained/--no-pretrained", default=True, help="Start from an ImageNet backbone.")
@click.option("--terms", default="not stated", help="Terms of use, to record in the weights.")
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option("--device", type=click.Choice(["cpu", "cuda"]), default="cpu")
@options.threads
def train(
    kind: str,
    arch: str,
    data: tuple[Path, ...],
    val: tuple[Path, ...],
    output: Path,
    resume: bool,
    threads: int | None,
    **settings: Any,
) -> None:
    """Train a network, and keep its best weights."""
    import cv2
    import torch

    from edgeear.networks import KINDS
    from edgeear.training import loop

    names = KINDS[kind]
    if arch not in names:
        raise click.BadParameter(f"the {kind}s are {', '.join(names)}", param_hint="--arch")
    if threads:
        torch.set_num_threads(threads)
        cv2.setNumThreads(threads)
    best = loop.train(arch, data, output, loop.Settings(**settings), validation=val, resume=resume)
    click.echo(f"Wrote {plain(output)}, which scores {best:.3f} in validation")
