"""Pictures of an evaluation: precision and recall, confusion, and a map of the features."""

from collections.abc import Callable, Mapping, Sequence
from io import BytesIO
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.manifold import TSNE

from edgeear_calibration.datasets import GENDERS
from edgeear_export.scoring.answers import Answer, Topics
from edgeear_export.scoring.evaluation import name_pairs, precision_of
from edgeear_export.scoring.persons import gender_pairs
from edgeear_runtime.files import write_atomically
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.preprocess import Box
from edgeear_runtime.stages.stage import EARS

Features = Callable[[Pixels, Box], Floats]  # from a frame and an ear in it to one vector

_MAX_CURVES = 20
_MAX_POINTS = 2000
_MAX_WRITTEN = 25  # rows of a matrix whose cells have room for numbers
_PERPLEXITY = 30


def draw_plots(
    folder: Path, answers: Sequence[Answer], topics: Topics, features: Features | None = None
) -> list[Path]:
    """Write each plot that the photos' labels allow, and return the files."""
    with matplotlib.rc_context({"text.parse_math": False}):  # labels are users' text
        figures = {
            "precision-recall": _curves(_precisions(answers, topics[EARS].labels)),
            "confusion": _confusion(gender_pairs(answers, topics), "Gender"),
            "confusion-labels": _confusion(name_pairs(answers, topics), "Labels"),
            "t-sne": features and _map(answers, features),
        }
        files = []
        for name, figure in figures.items():
            if isinstance(figure, Figure):
                figure.savefig(content := BytesIO(), format="png", dpi=120)
                files.append(folder / f"{name}.png")
                write_atomically(files[-1], content.getvalue())
    return files


def _canvas(side: float = 5.0, **texts: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(side + 1.5, side), layout="constrained")
    return figure, figure.add_subplot(**texts)


def _precisions(answers: Sequence[Answer], labels: Sequence[str]) -> dict[str, Floats]:
    """A curve for each source and, where they are few enough to tell apart, for each label."""
    curves = {}
    for source in sorted({answer.photo.source for answer in answers}):
        if found := precision_of([a for a in answers if a.photo.source == source], labels):
            curves[source] = np.mean([*found.curves.values()], 0)
    if 1 < len(labels) <= _MAX_CURVES and (found := precision_of(answers, labels)):
        curves |= found.curves
    return curves


def _curves(curves: Mapping[str, Floats]) -> Figure | None:
    if not curves:
        return None
    figure, axes = _canvas(xlabel="recall", ylabel="precision", title="At an overlap of 0.5")
    axes.set_prop_cycle(color=matplotlib.colormaps["tab10" if len(curves) < 11 else "tab20"].colors)  # type: ignore[attr-defined]
    lines = [axes.plot(np.linspace(0, 1, len(curve)), curve)[0] for curve in curves.values()]
    names = [f"{name:.24}  AP {curve.mean():.3f}" for name, curve in curves.items()]
    figure.legend(lines, names, loc="outside right upper", fontsize=8, frameon=False)
    axes.set(xlim=(0, 1), ylim=(0, 1.02))
    return figure


def _confusion(pairs: Sequence[tuple[str, str | None]], title: str) -> Figure | None:
    if not pairs:
        return None
    truths = {truth: row for row, truth in enumerate(sorted({truth for truth, _ in pairs}))}
    others = sorted({answer for _, answer in pairs if answer and answer not in truths})
    columns = {answer: column for column, answer in enumerate([*truths, *others, None])}
    counts = np.zeros((len(truths), len(columns)), int)
    for truth, answer in pairs:
        counts[truths[truth], columns[answer]] += 1
    side = min(4 + len(truths) / 5, 20)
    figure, axes = _canvas(side, xlabel="answer", ylabel="truth", title=title)
    shares = counts / counts.sum(1, keepdims=True)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    axes.set_yticks(range(len(truths)), truths, fontsize=8)
    axes.set_xticks(range(len(columns)), [c or "no ear" for c in columns], rotation=90, fontsize=8)
    for row, column in np.argwhere(counts) if len(truths) <= _MAX_WRITTEN else ():
        colour = "white" if shares[row, column] > 0.6 else "black"
        axes.text(column, row, counts[row, column], ha="center", va="center", color=colour)
    return figure


def _map(answers: Sequence[Answer], features: Features) -> Figure | None:
    known = [answer for answer in answers if answer.photo.gender]
    known = known[:: len(known) // _MAX_POINTS + 1]
    if len(known) < 4:
        return None
    frames = ((answer.photo.read(), answer.photo.ears or ()) for answer in known)
    vectors = np.array([features(frame, ears[0].box_in(frame)) for frame, ears in frames])
    perplexity = min(_PERPLEXITY, (len(known) - 1) / 3)
    points = TSNE(perplexity=perplexity, init="random", random_state=0).fit_transform(vectors)
    figure, axes = _canvas(title="t-SNE of the classifier's features")
    for gender in GENDERS:
        own = points[[answer.photo.gender == gender for answer in known]]
        axes.scatter(own[:, 0], own[:, 1], s=8, alpha=0.7, label=gender)
    axes.set(xticks=[], yticks=[])
    axes.legend()
    return figure
