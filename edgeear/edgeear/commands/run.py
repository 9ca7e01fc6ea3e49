"""edgeear run"""

import sys
from contextlib import ExitStack, closing
from pathlib import Path

import click
import cv2

from edgeear.commands import options
from edgeear.commands.run_output import Printer, Progress
from edgeear_runtime import Pipeline, Result
from edgeear_runtime.sources import MAX_TIMEOUT, find_inputs


@click.command()
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@options.engine
@options.as_json
@click.option("--visits", is_flag=True, help="Print one line for each person, when they leave.")
@click.option("--save", type=options.PATH, metavar="DIR", help="Write annotated copies there.")
@click.option("--min-score", type=options.SHARE, help="Leave out ears that score less.")
@click.option(
    "--min-gender-score",
    type=options.SHARE,
    help="Give no gender when less sure; 0 always answers.",
)
@options.threads
@options.device
@click.option(
    "--timeout",
    type=options.FiniteRange(0, MAX_TIMEOUT, min_open=True),
    default=10.0,
    help="Seconds until a silent stream is reopened.",
)
@click.option("--no-build", is_flag=True, help="Fail if a TensorRT engine is missing; never build.")
@options.cuda
def run(
    sources: tuple[str, ...],
    engine: Path | None,
    as_json: bool,
    visits: bool,
    save: Path | None,
    min_score: float | None,
    min_gender_score: float | None,
    threads: int | None,
    device: str | None,
    timeout: float,
    no_build: bool,
    cuda: str,
) -> None:
    """Find people and ears in photos, folders, globs, videos, cameras (0, 1, ...) or streams."""
    inputs = find_inputs(sources)
    cv2.setNumThreads(1)  # its idle threads spin, on the cores that decoding needs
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
                device=device,
            )
        )
        printer, saver = Printer(as_json), None
        progress = stack.enter_context(Progress(counts_visits=visits))
        if save:
            from edgeear_runtime.saving import Saver

            saver = stack.enter_context(closing(Saver(save)))

        def note(result: Result) -> None:
            progress.advance(result)
            if saver:
                saver.save(result)

        if visits:
            found = pipeline.visits(inputs, on_error=progress.fail, timeout=timeout, on_result=note)
            for visit in stack.enter_context(closing(found)):
                printer.show_visit(visit)
                progress.visits += 1
        else:
            results = pipeline.stream(inputs, on_error=progress.fail, timeout=timeout)
            for result in stack.enter_context(closing(results)):
                printer.show_result(result)
                note(result)
    if progress.failures:
        sys.exit(1)
