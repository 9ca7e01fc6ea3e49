"""Training scenes for a detector: a view of one photo, with patches of others pasted in."""

import math
from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from edgeear.training.augment import log_uniform, vary_sharpness
from edgeear.training.sampler import Sampler
from edgeear.training.views import IGNORE, Scene, shares_inside, view, within_photo
from edgeear_calibration.datasets import Photo
from edgeear_calibration.datasets.photo import ear_in_crop
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.preprocess import PAD, Size

_SMALLEST_EAR = 10.0
_MAX_ZOOM = 7.0
_TRIES = 20


class SceneMaker:
    def __init__(self, sampler: Sampler, labels: Sequence[str]) -> None:
        self._sampler = sampler
        self._labels = {label: index for index, label in enumerate(labels)}

    def __call__(self, size: Size, rng: np.random.Generator) -> Scene:
        # Only a tall scene can show an ear that fills a frame, so most of those are close-ups.
        if rng.random() < (0.6 if size[1] > size[0] else 0.07):
            scene = self._close_up(size, rng)
        else:
            scene = self._backdrop(size, rng)
            if rng.random() < 0.2:
                scribble(scene, rng)
            if rng.random() < 0.6:
                for _ in range(1 + rng.integers(size[0] * size[1] // 9_000 + 1)):
                    self._paste_patch(scene, rng)
        scene.pixels = vary_sharpness(scene.pixels, rng, lowest=0.8)
        scene.boxes[scene.lengths < _SMALLEST_EAR, 4] = IGNORE
        return scene

    def _backdrop(self, size: Size, rng: np.random.Generator) -> Scene:
        """A photo at about its own scale."""
        for _ in range(_TRIES):  # a small photo in a large scene spends the step on padding
            frame, boxes = self.draw(rng, crops=False)
            scale = log_uniform(rng, 0.6, 1.7) * min(1.0, 640 / max(frame.shape))
            if frame.size / 3 * scale**2 > size[0] * size[1] * rng.random():
                break
        centre, _ = _pick_spot(frame, boxes, rng, on_ear=0.6)
        if rng.random() < 0.85:
            return view(frame, boxes, size, scale, centre, rng, fill=rng.random() < 0.8)
        # Scenes are few, and turned on their side they are new clutter. Their ears are ignored.
        centre, _ = _pick_spot(frame, boxes, rng, on_ear=0)
        turned = view(frame, boxes, size[::-1], scale * 0.8, centre, rng, fill=True)
        turned.boxes[:, 4] = IGNORE
        return Scene(cast(Pixels, cv2.transpose(turned.pixels)), turned.boxes[:, [1, 0, 3, 2, 4]])

    def _close_up(self, size: Size, rng: np.random.Generator) -> Scene:
        """One ear, up to the scene's height; often cropped, and padded as the runtime pads."""
        wanted = size[1] * rng.triangular(0.3, 1.0, 1.0)
        on_ear = float(rng.random() < 0.85)
        for _ in range(_TRIES):
            frame, boxes = self.draw(rng, crops=bool(on_ear))
            centre, length = _pick_spot(frame, boxes, rng, on_ear)
            if wanted < length * _MAX_ZOOM:
                break
        window = size
        if rng.random() < 0.5:
            width, height = wanted * rng.uniform(0.6, 1.3), wanted * rng.uniform(1.0, 1.5)
            window = min(math.ceil(width), size[0]), min(math.ceil(height), size[1])
        slack = max(0.05, 1 - wanted / window[1])
        seen = view(frame, boxes, window, wanted / length, centre, rng, fill=True, slack=slack)
        scene = Scene(np.full((size[1], size[0], 3), PAD, np.uint8), seen.boxes)
        scene.pixels[: window[1], : window[0]] = seen.pixels
        return scene

    def _paste_patch(self, scene: Scene, rng: np.random.Generator) -> None:
        """Add a small ear with its surroundings, or as much of anything else, on a free spot."""
        frame, boxes = self.draw(rng, crops=False)
        centre, length = _pick_spot(frame, boxes, rng, on_ear=0.85)
        wanted = min(log_uniform(rng, 11, 44), length * 2)
        limits = np.array(scene.pixels.shape[1::-1])
        size = np.minimum(wanted * rng.uniform(2.5, 5, 2) + 16, limits * 0.7).astype(int)
        start = rng.integers(0, limits - size + 1)
        area = np.concatenate([start, start + size])
        covered = shares_inside(scene.boxes, area)
        if (covered[scene.boxes[:, 4] != IGNORE] > 0).any():
            return
        window = int(size[0]), int(size[1])
        patch = view(frame, boxes, window, wanted / length, centre, rng, fill=False)
        inside = np.s_[area[1] : area[3], area[0] : area[2]]
        # Where the patch reaches past its photo, the scene stays, so a small face is cut out.
        np.copyto(
            scene.pixels[inside], patch.pixels, where=within_photo(patch.pixels)[..., None] > 0
        )
        patch.boxes[:, :4] += np.tile(start, 2)
        scene.boxes = np.concatenate([scene.boxes, patch.boxes])

    def draw(self, rng: np.random.Generator, crops: bool) -> tuple[Pixels, Floats]:
        for _ in range(_TRIES):  # a set of nothing but crops has to do with them
            photo, frame = self._sampler.draw(rng)
            if crops or not photo.is_crop:
                break
        return frame, self._boxes(photo, frame)

    def _boxes(self, photo: Photo, frame: Pixels) -> Floats:
        whole = ear_in_crop(frame)
        rows = [(*(ear.box or whole), self._labels[ear.label]) for ear in photo.ears or ()]
        rows += [(*box, IGNORE) for box in photo.ignored]
        return np.array(rows, np.float32).reshape(-1, 5)


def scribble(scene: Scene, rng: np.random.Generator) -> None:
    """Add small bright polygons. Photos of people hold few such marks, and they pass for ears."""
    for _ in range(rng.integers(3, 12)):
        centre, radii = rng.random(2) * scene.pixels.shape[1::-1], rng.uniform(3, 14, 2)
        if shares_inside(scene.boxes, np.concatenate([centre - radii, centre + radii])).any():
            continue
        angles = np.sort(rng.uniform(0, 2 * np.pi, rng.integers(3, 12)))
        spokes = np.column_stack([np.cos(angles), np.sin(angles)]) * radii
        corners = centre + spokes * rng.uniform(0.3, 1, (len(angles), 1))
        colour = np.sort(rng.uniform(0.55, 1, 3)) * rng.uniform(120, 255)
        cv2.fillPoly(scene.pixels, [corners.astype(np.int32)], colour.tolist(), cv2.LINE_AA)


def _pick_spot(
    frame: Pixels, boxes: Floats, rng: np.random.Generator, on_ear: float
) -> tuple[np.ndarray, float]:
    """An ear's centre and length or, failing that, any place and a likely length."""
    ears = boxes[boxes[:, 4] != IGNORE]
    if len(ears) and rng.random() < on_ear:
        box = ears[rng.integers(len(ears))]
        return (box[:2] + box[2:4]) / 2, float((box[2:4] - box[:2]).max())
    return rng.random(2) * frame.shape[1::-1], log_uniform(rng, 16, 120)
