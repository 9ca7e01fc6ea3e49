"""Our figures beside the papers', as Markdown."""

import published

from edgeear.inventory import list_models
from edgeear.weights_file import load_weights

_COLUMNS = "Network|Parameters (M)|GFLOPs|Size (MB)|Steps|{}|Compiled|PyTorch (ms)|Compiled (ms)"


def print_tables(results):
    """Takes (run, accuracy, latency) for each run. A paper's figure follows ours, in brackets."""
    listings = {listing.name: listing for listing in list_models()}
    for kind, metric in (("detector", "mAP@0.5"), ("classifier", "Accuracy")):
        columns = _COLUMNS.format(metric).split("|")
        print("|", " | ".join(columns), "|\n| --- |" + " ---: |" * (len(columns) - 1))
        for run, accuracy, latency in (result for result in results if result[0].kind == kind):
            print("|", " | ".join(_row(run, listings[run.arch], accuracy, latency)), "|")
        print()
    for run, accuracy, _ in results:
        if run.stage:
            print(f"{run.name}: {accuracy}")


def _row(run, listing, accuracy, latency):
    parameters, gflops, size, score, ms = (published.DETECTORS | published.CLASSIFIERS)[run.arch]
    precision, compiled = accuracy["precision"], f"{accuracy['compiled']['accuracy']:.3f}"
    return [
        f"`{run.arch}`, stage {run.stage}" if run.stage else f"`{run.arch}`",
        _beside(f"{listing.parameters / 1e6:.2f}", parameters),
        _beside(f"{listing.gflops:.2f}", gflops),
        _beside(f"{run.weights.stat().st_size / 1e6:.1f}", size),
        str(load_weights(run.weights)[1].training["steps"]),
        _beside(f"{accuracy['pytorch']['accuracy']:.3f}", score),
        compiled if precision == "int8" else f"{compiled} in {precision}",
        _beside(f"{latency['pytorch']:.2f}", ms),
        f"{latency['compiled']:.2f}",
    ]


def _beside(ours, theirs):
    return ours if theirs is None else f"{ours} ({theirs})"
