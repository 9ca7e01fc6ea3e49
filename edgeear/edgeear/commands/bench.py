"""edgeear bench"""

from dataclasses import asdict
from pathlib import Path

import click

from edgeear.commands import options
from edgeear.commands.output import figure, show_json, show_table
from edgeear_runtime.bundle import Bundle


@click.command()
@click.argument("source", required=False)
@options.engine
@options.as_json
@options.threads
@click.option("--seconds", type=options.POSITIVE, default=3.0, help="How long to time each for.")
@click.option("--finder", default="", metavar="MODEL", help="Its weights, if they have moved.")
@click.option("--detector", default="", metavar="MODEL", help="Its weights, if they have moved.")
@click.option("--classifier", default="", metavar="MODEL", help="Its weights, if they have moved.")
@options.trust
def bench(
    source: str | None,
    engine: Path | None,
    as_json: bool,
    threads: int | None,
    seconds: float,
    trust: bool,
    **weights: str,
) -> None:
    """Time a bundle against the same weights in PyTorch, on SOURCE or a 1280x720 frame."""
    bundle = Bundle.read(engine)
    from edgeear import benchmarking

    frames = benchmarking.bench_frames(source)
    timings = benchmarking.bench(
        bundle,
        frames,
        seconds=seconds,
        threads=threads,
        weights=weights,
        trust=trust,
    )
    speedup, size = timings[0].p50_ms / timings[-1].p50_ms, frames[0].shape[1::-1]
    precisions = {stage.name: stage.precision for stage in bundle.manifest.stages}
    if as_json:
        results = [asdict(timing) for timing in timings]
        show_json({"results": results, "speedup": speedup, "size": size, "precision": precisions})
        return
    show_table(
        ["ms", "p50", "p99", *timings[0].stages_ms, "ears", "start-up s", "peak MB"],
        (
            [
                timing.name,
                *(
                    figure(ms, 2)
                    for ms in (timing.p50_ms, timing.p99_ms, *timing.stages_ms.values())
                ),
                figure(timing.ears, 1),
                figure(timing.startup_s, 2),
                figure(timing.peak_mb, 0),
            ]
            for timing in timings
        ),
    )
    what = f"{bundle.manifest.target}, {' and '.join(dict.fromkeys(precisions.values()))}"
    click.echo(f"On {size[0]}x{size[1]}, {what} is {speedup:.1f}x as fast as {timings[0].name}.")
