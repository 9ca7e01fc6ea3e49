"""edgeear run"""

import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import click
import cv2

from edgeear.commands import options
from edgeear.commands.output import figure, plain, show_error, show_json
from edgeear_runtime import EdgeEarError, Pipeline, Result
from edgeear_runtime.annotate import Saver
from edgeear_runtime.sources import find_inputs, is_photo

_ROW = "{:>6} {:>5} {:>6} {:>6} {:>6} {:>6}  {:<8} {:>5}  {:<7} {:>5}  {}"
_HEADER = _ROW.format(*"frame track x1 y1 x2 y2 label score gender sure source".split())
_PROGRESS_SECONDS = 3


@click.command()
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@options.engine
@options.as_json
@click.option("--save", type=options.PATH, metavar="DIR", help="Write annotated copies there.")
@click.option("--min-score", type=options.SHARE, help="Leave out ears that score less.")
@click.option(
    "--min-gender-score",
    type=options.SHARE,
    help="Give no gender when less sure; 0 always answers.",
)
@options.threads
@click.option(
    "--timeout",
    type=options.POSITIVE,
    default=10.0,
    help="Seconds until a silent stream is reopened.",
)
@click.option("--no-build", is_flag=True, help="Fail if a TensorRT engine is missing; never build.")
@options.cuda
def run(
    sources: tuple[str, ...],
    engine: Path | None,
    as_json: bool,
    save: Path | None,
    min_score: float | None,
    min_gender_score: float | None,
    threads: int | None,
    timeout: float,
    no_build: bool,
    cuda: str,
) -> None:
    """Find ears in photos, folders, globs, videos, cameras (0, 1, ...) or stream URLs."""
    inputs = find_inputs(sources)
    # OpenCV's idle threads spin, which takes a tenth from decoding photos. Video gains as much.
    cv2.setNumThreads(1 if all(map(is_photo, inputs)) else threads or -1)
    progress = _Progress()
    with ExitStack() as stack:
        pipeline = stack.enter_context(
            Pipeline.load(
                engine,
                min_score=min_score,
                min_gender_score=min_gender_score,
                threads=threads,
                warm=False,
                build=not no_build,
                cuda=cuda,
            )
        )
        saver = save and stack.enter_context(closing(Saver(save)))
        results = pipeline.stream(inputs, on_error=progress.fail, timeout=timeout)
        for result in stack.enter_context(closing(results)):
            if as_json:
                show_json(result.as_json())
            else:
                click.echo("\n".join(([] if progress.frames else [_HEADER]) + _rows(result)))
            if saver:
                saver.save(result)
            progress.advance(result)
    if progress.failures:
        sys.exit(1)


def _rows(result: Result) -> list[str]:
    source = plain(result.source)
    return [
        _ROW.format(
            result.frame,
            ear.track or "-",
            *map(round, ear.box),
            plain(ear.label),
            figure(ear.score, 2),
            plain(ear.gender or "-"),
            figure(ear.gender_score, 2),
            source,
        )
        for ear in result.ears
    ] or [_ROW.format(result.frame, *"-----", "no ear", *"---", source)]


class _Progress:
    """A line on standard error every few seconds, and ever less often as a run goes on."""

    def __init__(self) -> None:
        self.frames = self.failures = 0
        self._started = time.monotonic()
        self._due = float(_PROGRESS_SECONDS)

    def fail(self, error: EdgeEarError) -> None:
        self.failures += 1
        show_error(error)

    def advance(self, result: Result) -> None:
        self.frames += 1
        if (seconds := time.monotonic() - self._started) > self._due:
            self._due = seconds + max(_PROGRESS_SECONDS, seconds / 10)
            dropped = f", {result.dropped} dropped" if result.dropped else ""
            rate = f"{self.frames / seconds:.0f} a second{dropped}"
            click.echo(f"{self.frames} frames, {rate}; now {plain(result.source)}", err=True)
