"""edgeear label"""

from pathlib import Path

import click

from edgeear.commands import options
from edgeear.commands.output import plain


@click.command()
@click.argument("data", type=options.PATH, nargs=-1, required=True)
@click.option("-o", "--output", type=options.PATH, required=True, metavar="DIR")
@click.option(
    "--engine",
    type=options.PATH,
    metavar="BUNDLE",
    help="The bundle that teaches.  [default: the shipped one]",
)
@click.option("--frames", type=click.IntRange(1, 2000), default=400, help="Keep at most this many.")
@options.threads
def label(
    data: tuple[Path, ...], output: Path, engine: Path | None, frames: int, threads: int | None
) -> None:
    """Pick frames from videos and photos, and have a model draw their heads and ears."""
    import cv2

    from edgeear.labelling import labeller

    if threads:
        cv2.setNumThreads(threads)
    done = labeller.label(data, output, engine=engine, frames=frames, threads=threads)
    click.echo(
        f"Wrote {plain(output / 'annotations.json')}, model-labelled: {done.frames} frames with "
        f"{done.heads} heads and {done.ears} ears, and {done.doubtful} doubtful boxes to ignore"
    )
    if not done.ears:
        click.echo("With no sure ear there is nothing to train on: try another --engine.")
