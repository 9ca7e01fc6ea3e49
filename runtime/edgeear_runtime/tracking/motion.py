"""Where a box will be, from where it has been: a Kalman filter with a steady velocity.

Distances are in head lengths, so the same figures hold near a camera and far from it.
"""

from __future__ import annotations

from edgeear_runtime.preprocess import Box

_FIRST_SPEED = 5.0  # the spread of a newcomer's speed, in heads a second; walking is about 6
_AGILITY = 12.0  # how fast the speed's variance grows, in (heads a second)² a second
_JITTER = 0.1  # the spread of a detected box's centre


def centre(box: Box) -> complex:
    """Points are complex numbers, x + yj, so that they add and `abs` is a distance."""
    return complex(box[0] + box[2], box[1] + box[3]) / 2


class Motion:
    def __init__(self, place: complex) -> None:
        self.place, self.velocity = place, 0j  # in pixels, and pixels a second
        # The variances of place and of velocity and their covariance, alike in x and y.
        self._of_place, self._of_velocity, self._of_both = _JITTER**2, _FIRST_SPEED**2, 0.0

    def predict(self, seconds: float) -> tuple[complex, float]:
        """The place that long after the last update, and its spread in head lengths."""
        return self.place + self.velocity * seconds, (self._grown(seconds)[0] + _JITTER**2) ** 0.5

    def update(self, place: complex, seconds: float) -> None:
        of_place, of_velocity, of_both = self._grown(seconds)
        expected, total = self.place + self.velocity * seconds, of_place + _JITTER**2
        self.place = expected + (place - expected) * of_place / total
        self.velocity += (place - expected) * of_both / total
        self._of_place = of_place * _JITTER**2 / total
        self._of_both = of_both * _JITTER**2 / total
        self._of_velocity = of_velocity - of_both**2 / total

    def _grown(self, seconds: float) -> tuple[float, float, float]:
        drift = 2 * self._of_both * seconds + self._of_velocity * seconds**2
        return (
            self._of_place + drift + _AGILITY * seconds**3 / 3,
            self._of_velocity + _AGILITY * seconds,
            self._of_both + self._of_velocity * seconds + _AGILITY * seconds**2 / 2,
        )
