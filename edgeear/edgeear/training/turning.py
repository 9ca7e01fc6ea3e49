"""Heads as they might look from behind, which few photos show."""

from typing import cast

import cv2
import numpy as np

from edgeear_runtime.images import Floats, Pixels

_SMALLEST = 10  # pixels


def hide_face(pixels: Pixels, head: Floats, rng: np.random.Generator) -> None:
    """Draw a head's own hair down over its face, and leave its ears as they are."""
    x1, y1, x2, y2 = head[:4].astype(int)
    width, height = x2 - x1, y2 - y1
    mask = np.zeros((height, width), np.float32)
    axes = round(width * 0.36), round(height * rng.uniform(0.33, 0.42))
    cv2.ellipse(mask, (width // 2, height // 2), axes, 0, 0, 360, (1.0,), -1)
    mask = cast(Floats, cv2.blur(mask, (width // 10 + 1, width // 10 + 1)))
    hair, under = cv2.resize(_crown(pixels, head), (width, height)), pixels[y1:y2, x1:x2]
    under[:] = cv2.blendLinear(hair, under, mask, 1 - mask)


def let_hair_down(pixels: Pixels, head: Floats, rng: np.random.Generator) -> None:
    """Draw long hair over a head's face, ears and neck, and on to its shoulders."""
    x1, y1, x2, y2 = head[:4]
    width, height, middle = x2 - x1, y2 - y1, (x1 + x2) / 2
    reach = rng.uniform(1.05, 1.9)
    left, right = max(int(middle - 0.8 * width), 0), int(middle + 0.8 * width)
    under = pixels[int(y1) : int(y1 + reach * height), left:right]
    # In the head's own lengths, from the middle of its top.
    x = (np.arange(under.shape[1], dtype=np.float32) + left - middle) / width
    y = np.arange(under.shape[0], dtype=np.float32)[:, None] / height
    half_width = 0.5 * np.sqrt(1 - (1 - (y / 0.42).clip(0.01, 1)) ** 2)
    half_width += rng.uniform(-0.05, 0.18) * (y - 0.4).clip(0)
    wave = rng.uniform(0, 0.1) * y * np.sin(y * rng.uniform(4, 12) + x * rng.uniform(-6, 6))
    strand = x / half_width + wave  # from -1 to 1, the same all along one strand

    def across(count: int) -> np.ndarray:
        return np.interp(strand, np.linspace(-1.3, 1.3, count), rng.normal(0, 1, count))

    ends = reach - 0.1 - rng.uniform(0, 0.4) * strand.clip(-1, 1) ** 2 + 0.05 * across(20)
    edges = np.minimum((1 - np.abs(strand)) * 12, (ends - y) * 10)
    mask = (edges.clip(0, 1) * ((y - 0.06) * 7).clip(0, 1)).astype(np.float32)
    colour = np.median(_crown(pixels, head).reshape(-1, 3), 0) * rng.uniform(0.4, 1.0)
    bleached = np.multiply((0.55, 0.8, 1.0), rng.uniform(0, 130)) * (rng.random() < 0.4)
    locks = cv2.resize(rng.normal(0, 1, (5, 12)), mask.shape[::-1], interpolation=cv2.INTER_CUBIC)
    shine = 1 + rng.uniform(0.02, 0.14) * (across(14) + across(50) + 1.5 * locks)
    hair = (colour + bleached * (y - 0.1).clip(0, 1)[..., None]) * shine[..., None]
    under[:] = cv2.blendLinear(hair.clip(0, 255).astype(np.uint8), under, mask, 1 - mask)


def shows_hair(head: Floats) -> bool:
    x1, y1, x2, y2 = head[:4].astype(int)
    return bool(min(x2 - x1, y2 - y1) >= _SMALLEST and y1 >= 1)


def _crown(pixels: Pixels, head: Floats) -> Pixels:
    x1, y1, x2, y2 = head[:4].astype(int)
    width, height = x2 - x1, y2 - y1
    return pixels[y1 + height // 16 : y1 + height // 5, x1 + width * 3 // 10 : x1 + width * 7 // 10]
