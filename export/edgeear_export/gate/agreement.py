"""The gate's limits, and a compiled pipeline's figures against them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from edgeear_export.gate.tally import Tally


class Limits(NamedTuple):
    """In multiples of `max_drop`. The first three are shares of the answers given."""

    past_margin: float
    expected: float
    drift: float
    overlap: float
    shift: float
    noise: float


# benchmarks/gate_trials.py is the experiment behind these. A stage is judged strictly on the very
# inputs that its source had. Behind compiled stages its crops move too, which changes more answers.
ALONE = Limits(past_margin=1, expected=3.5, drift=2, overlap=7, shift=2, noise=4)
IN_ALL = Limits(past_margin=3, expected=10, drift=4, overlap=12, shift=3, noise=8)
_ACCURACY = 2


class Drop(NamedTuple):
    """A loss of accuracy against labels."""

    size: float
    grain: float  # what one answer more or less makes


@dataclass(frozen=True)
class Agreement:
    """How a bundle's answers differ from its source models'.

    Attributes:
        photos: How many they were compared on, copies included.
        topics: From frame to answer, for ears, genders and so on.
        alone: The same for each stage by itself, on the inputs that its source had.
        drops: By the name of the measure, where the photos have labels.
    """

    photos: int
    topics: Mapping[str, Tally] = field(default_factory=dict)
    alone: Mapping[str, Tally] = field(default_factory=dict)
    drops: Mapping[str, Drop] = field(default_factory=dict)

    def __str__(self) -> str:
        lines = [f"Against the source models, on {self.photos} pictures:"]
        for name, own in self.topics.items():
            lines.append(
                f"  {name}: {own.changed} of {own.answers} answers changed ({own.lost} lost, "
                f"{own.added} added, {own.relabelled} relabelled), {own.past_margin} of them "
                "past the margin"
            )
        lines += [f"  {name}: {0 - drop.size:+.3f}" for name, drop in self.drops.items()]
        return "\n".join(lines)

    def figures(self) -> dict[str, Any]:
        topics = {name: own.figures() for name, own in self.topics.items()}
        drops = {name: round(drop.size, 4) for name, drop in self.drops.items()}
        return {"photos": self.photos, "topics": topics, "drops": drops}

    def faults(self, max_drop: float) -> list[str]:
        """What is past its limit. NaN is past any."""
        tests = [
            test
            for tallies, limits in ((self.alone, ALONE), (self.topics, IN_ALL))
            for name, own in tallies.items()
            for test in _tests(name, own, Limits(*(limit * max_drop for limit in limits)))
        ]
        for name, (size, grain) in self.drops.items():
            tests.append((size, _ACCURACY * max_drop + grain, f"{name} down by {size:.3f}"))
        return list(dict.fromkeys(fault for value, limit, fault in tests if not value <= limit))


def _tests(name: str, own: Tally, limits: Limits) -> Iterator[tuple[float, float, str]]:
    """Each is a figure, its limit, and what to say if it is past that."""
    # A model that is seldom sure gives few answers, and any change would be a large share of those.
    count = max(own.answers, own.subjects / 2)
    chance = 1 if limits.expected else 0  # one borderline answer, however few there are
    yield (
        own.past_margin,
        limits.past_margin * count + chance,
        f"{own.past_margin} of {own.answers} {name} change outright",
    )
    yield (
        own.expected,
        limits.expected * count + chance,
        f"about {own.expected / max(count, 1):.1%} of the {name} change",
    )
    for label, gain in own.gains.items():
        fault = f"the {name} drift {'towards' if gain > 0 else 'away from'} {label}"
        yield abs(gain), limits.drift * count + chance, fault
    overlap, shift, noise = map(own.mean, ("overlap", "shift", "noise"))
    yield 1 - overlap, limits.overlap, f"the boxes of the {name} overlap by only {overlap:.3f}"
    yield abs(shift), limits.shift, f"the scores of the {name} shift by {shift:+.3f}"
    yield noise, limits.noise, f"the scores of the {name} are off by {noise:.3f}"
