"""Changes of light and sharpness that leave an ear where it is."""

import math
from typing import cast

import cv2
import numpy as np

from edgeear_runtime.images import Pixels

_LEVELS = np.arange(256, dtype=np.float32)[:, None] / 255
_GREY = np.array([[0.114, 0.587, 0.299]] * 3)


def log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return low * math.exp(rng.random() * math.log(high / low))


def vary_light(image: Pixels, rng: np.random.Generator) -> Pixels:
    """Change exposure, contrast, white balance and saturation; now and then remove all colour."""
    gain = log_uniform(rng, 0.6, 1.3) * rng.uniform(0.9, 1.1, 3)
    curve = _LEVELS ** log_uniform(rng, 0.7, 1.5) * gain + rng.uniform(-0.06, 0.1)
    table = (curve * 255).clip(0, 255).astype(np.uint8)[None]
    saturation = 0.0 if rng.random() < 0.08 else rng.uniform(0.6, 1.3)
    mix = saturation * np.eye(3) + (1 - saturation) * _GREY
    return cast(Pixels, cv2.transform(cv2.LUT(image, table), mix))


def vary_sharpness(image: Pixels, rng: np.random.Generator, lowest: float) -> Pixels:
    """At random: drop to as little as `lowest` of the resolution, add noise, or compress."""
    height, width = image.shape[:2]
    if rng.random() < 1 - lowest:
        scale = log_uniform(rng, lowest, 1.0)
        size = max(1, round(width * scale)), max(1, round(height * scale))
        image = cast(Pixels, cv2.resize(image, size, interpolation=cv2.INTER_AREA))
    if rng.random() < 0.15:
        strength = int(rng.integers(4, 24))
        noise = rng.integers(0, strength, image.shape, np.uint8)
        image = cast(Pixels, cv2.addWeighted(image, 1, noise, 1, -strength / 2))
    if rng.random() < 0.15:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 90))]
        image = cast(Pixels, cv2.imdecode(cv2.imencode(".jpg", image, quality)[1], 1))
    return cast(Pixels, cv2.resize(image, (width, height)))


def blot(image: Pixels, rng: np.random.Generator) -> None:
    """Now and then, hide a part behind a patch of one colour."""
    if rng.random() < 0.25:
        height, width = image.shape[:2]
        x, y = rng.integers(0, (width, height))
        image[y : y + height // 4, x : x + width // 3] = rng.integers(0, 256, 3)
