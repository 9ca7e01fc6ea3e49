"""Draws accuracy against latency: python benchmarks/plot.py RESULTS.json PLOT.svg

RESULTS.json is from `compare.py train.json val.json --json RESULTS.json`.
"""

import json
import sys
from pathlib import Path

from matplotlib import pyplot


def main(results, output):
    figures = json.loads(Path(results).read_text())
    times = next(iter(figures["ms"].values()))
    pyplot.rcParams["svg.fonttype"] = "none"
    figure, axes = pyplot.subplots(figsize=(8.5, 4), layout="constrained")
    line_ups = list(dict.fromkeys(name.rpartition(",")[0] for name in times))
    for name, ap50 in figures["ap50"].items():
        colour = f"C{line_ups.index(name.rpartition(',')[0])}"
        marker = "*" if "edgeear" in name else "^" if "stock" in name else "o"
        axes.plot(times[name], ap50, marker, color=colour, markersize=9, label=name)
    for name in times:
        if name.startswith("Ultralytics"):
            axes.axvline(times[name], color="grey", linestyle=":", label="Ultralytics (time only)")
    axes.set(xscale="log", xlabel="ms for a 1280x720 frame", ylabel="AP50 on everyday scenes")
    axes.set_xticks([1, 2, 5, 10, 20, 50], ["1", "2", "5", "10", "20", "50"])
    figure.legend(loc="outside right center", frameon=False, fontsize=8)
    figure.savefig(output, metadata={"Date": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
