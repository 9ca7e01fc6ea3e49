"""How dark, grey and noisy a camera's picture is; undoing that, and doing it to other pictures."""

from typing import NamedTuple, cast

import cv2
import numpy as np

from edgeear.training.augment import log_uniform
from edgeear.training.views import within_photo
from edgeear_runtime.images import Pixels

_WHITE = 240  # where a well-lit picture's brightest hundredth begins
_MAX_GAIN, _DARK_GAIN = 8.0, 1.5
_VISIBLE_NOISE = 6.0  # in grey levels, once the picture is brightened
_GREY_SPREAD = 2.0  # between a grey picture's channels, after compression
_SKIN = (0.8, 0.92, 1.15, 0)  # the networks know skin by its colour too
# Cancels whatever is smooth or runs along rows or columns, and keeps noise at its strength.
_NOISE_FILTER = np.outer([1, -2, 1], [1, -2, 1]) / 6
_MEDIAN_TO_DEVIATION = 1.4826


class Exposure(NamedTuple):
    gain: float  # that would make it well lit
    noise: float  # its deviation, in grey levels
    is_grey: bool

    @classmethod
    def of(cls, frame: Pixels) -> "Exposure":
        grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        grain = cv2.filter2D(grey, cv2.CV_32F, _NOISE_FILTER)[::3, ::3]
        brightest = max(float(np.percentile(cv2.blur(grey, (5, 5))[::5, ::5], 99)), 1.0)
        # Blurred, since a sensor's noise has colours even where the scene has none.
        spread = np.ptp(cv2.blur(frame, (15, 15))[::15, ::15], axis=2).mean()
        return cls(
            min(max(_WHITE / brightest, 1.0), _MAX_GAIN),
            float(np.median(np.abs(grain))) * _MEDIAN_TO_DEVIATION,
            bool(spread < _GREY_SPREAD),
        )

    @property
    def is_noisy(self) -> bool:
        return self.noise * self.gain > _VISIBLE_NOISE

    @property
    def is_poor(self) -> bool:
        return self.is_grey or self.is_noisy or self.gain > _DARK_GAIN

    def restore(self, frame: Pixels) -> Pixels:
        """`frame`, which has this exposure, made more like a photo in daylight."""
        noise = self.noise * self.gain
        picture = cv2.convertScaleAbs(frame, alpha=self.gain)
        if self.is_noisy:
            picture = cv2.GaussianBlur(picture, (0, 0), min(0.45 + noise / 80, 1.2))
            picture = cv2.bilateralFilter(picture, 5, 3 * noise, 2.5)
        if self.is_grey:
            picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
            picture = cv2.multiply(picture, np.array(_SKIN))
        return cast(Pixels, picture)

    def imitate(self, scene: Pixels, rng: np.random.Generator) -> Pixels:
        """A well-lit scene as this camera would show it."""
        picture = cv2.convertScaleAbs(scene, alpha=log_uniform(rng, 0.8, 1.25) / self.gain)
        if self.is_grey:
            picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        picture = cv2.copyTo(picture, within_photo(scene), scene.copy())
        return self.add_noise(cast(Pixels, picture), rng)

    def add_noise(self, scene: Pixels, rng: np.random.Generator) -> Pixels:
        """Shrinking a photo averages its noise away, but a far head has as much as a near one."""
        height, width = scene.shape[:2]
        coarseness = max(log_uniform(rng, 0.6, 2.2), 1.0)  # a small head's window is enlarged
        cells = round(height / coarseness), round(width / coarseness)
        grain = rng.standard_normal(cells, np.float32) * (self.noise * rng.uniform(0.3, 1.2))
        noise = cv2.cvtColor(cv2.resize(grain, (width, height)), cv2.COLOR_GRAY2BGR)
        return cast(Pixels, cv2.add(scene, noise, scene.copy(), within_photo(scene), cv2.CV_8U))
