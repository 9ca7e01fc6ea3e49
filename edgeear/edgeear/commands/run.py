"""edgeear run"""

import sys
from collections.abc import Generator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import click
import cv2

from edgeear.commands import options
from edgeear.commands.run_output import Printer, Progress
from edgeear_runtime import Pipeline, Result, Visit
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
@click.option(
    "--ray", metavar="ADDRESS", help="Spread the files over that Ray cluster: HOST:PORT, or auto."
)
@click.option("--no-build", is_flag=True, help="Fail if a TensorRT engine is missing; never build.")
@options.cuda
def run(
    sources: tuple[str, ...],
    engine: Path | None,
    as_json: bool,
    visits: bool,
    save: Path | None,
    timeout: float,
    ray: str | None,
    no_build: bool,
    **loading: Any,
) -> None:
    """Find people and ears in photos, folders, globs, videos, cameras (0, 1, ...) or streams."""
    if ray and save:
        raise click.UsageError("--save does not work with --ray")
    inputs, loading["build"] = find_inputs(sources), not no_build
    cv2.setNumThreads(1)  # its idle threads spin, on the cores that decoding needs
    with ExitStack() as stack:
        if not ray:
            pipeline = stack.enter_context(Pipeline.load(engine, warm=False, **loading))
        printer, saver = Printer(as_json), None
        progress = stack.enter_context(Progress(counts_visits=visits))
        if save:
            from edgeear_runtime.saving import Saver

            saver = stack.enter_context(closing(Saver(save)))

        def note(result: Result) -> None:
            progress.advance(result)
            if saver:
                saver.save(result)

        items: Generator[Result | Visit, None, None]
        reports: dict[str, Any] = {"on_error": progress.fail}
        if visits:
            reports["on_result"] = note
        if ray:
            from edgeear.cluster import run_on_cluster

            items = run_on_cluster(ray, inputs, bundle=engine, visits=visits, **reports, **loading)
        else:
            find = pipeline.visits if visits else pipeline.stream
            items = find(inputs, timeout=timeout, **reports)
        for item in stack.enter_context(closing(items)):
            if isinstance(item, Visit):
                printer.show_visit(item)
                progress.visits += 1
            else:
                printer.show_result(item)
                note(item)
    if progress.failures:
        sys.exit(1)
