"""Training scenes with heads: whole frames for a finder, and one head's window for a detector."""

import math

import cv2
import numpy as np

from edgeear.training.augment import log_uniform, vary_sharpness
from edgeear.training.sampler import Sampler
from edgeear.training.scenes import scribble
from edgeear.training.turning import hide_face, let_hair_down, shows_hair
from edgeear.training.views import IGNORE, Scene, shares_inside, view, within_photo
from edgeear_calibration.datasets import Photo
from edgeear_runtime.images import Floats, Pixels
from edgeear_runtime.preprocess import EAR_WINDOW, HEAD_WINDOW, PAD, Size, length

LABELS = ("ear", "head")
EAR, HEAD = range(2)
_IGNORED_EAR = -2  # until a scene is finished, since a finder ignores no ear on a head
_SMALLEST_HEAD, _SMALLEST_EAR, _SMALLEST_LONE_EAR = 11, 7, 24
_HEAD_IN_EARS = 4.8
_TRIES = 30


class HeadSceneMaker:
    def __init__(self, sampler: Sampler, rng: np.random.Generator) -> None:
        self._sampler, self._rng = sampler, rng

    def frame(self, size: Size) -> Scene:
        """What a finder sees. Only a large scene can hold a large head, so most of those do."""
        rng = self._rng
        if rng.random() < (0.8 if size[0] > 256 else 0.27):
            scene = self._close_up(size)
        else:
            scene = self._backdrop(size)
            if rng.random() < 0.1:
                scribble(scene, rng)
            if rng.random() < 0.7:
                for _ in range(1 + rng.integers(size[0] * size[1] // 5_000 + 1)):
                    self._paste(scene)
        scene.pixels = vary_sharpness(scene.pixels, rng, lowest=0.8)
        labels, lengths = scene.boxes[:, 4], scene.lengths
        labels[(labels == HEAD) & (lengths < _SMALLEST_HEAD)] = IGNORE
        keep = np.isin(labels, (HEAD, IGNORE))
        for index in np.flatnonzero((labels == EAR) & (lengths >= _SMALLEST_LONE_EAR)):
            ear = scene.boxes[index : index + 1]
            keep[index] = not any(
                shares_inside(ear, h[:4]) > 0.5 for h in scene.boxes[labels == HEAD]
            )
        return Scene(scene.pixels, scene.boxes[keep])

    def window(self, size: Size) -> Scene:
        """What a detector behind a finder sees: a head, a lone ear, or a finder's mistake."""
        rng, kind = self._rng, self._rng.random()
        crop = None
        if kind < 0.6:
            photo, spot = self._head()
            if rng.random() < 0.15:
                crop = _tight_face(spot, rng)
                spot = np.concatenate([spot[:2].clip(crop[:2]), spot[2:].clip(None, crop[2:])])
            side = length(spot) * HEAD_WINDOW
        elif kind < 0.7:
            photo, spot = self._ear()
            crop = _tight_ear(spot, rng)
            side = length(spot) * EAR_WINDOW
        else:
            photo, spot = self._background()
            side = length(spot) * HEAD_WINDOW
            if rng.random() < 0.15:
                crop = _tight_ear(spot, rng)
                side = length(spot) * EAR_WINDOW
        scale = size[0] / side * math.exp(rng.normal(0, 0.12))
        scene = self._view(photo, spot, size, scale, crop=crop, fill=False, slack=0.15)
        scene.pixels = vary_sharpness(scene.pixels, rng, lowest=0.5)
        labels, lengths = scene.boxes[:, 4], scene.lengths
        labels[(labels == _IGNORED_EAR) | (labels == EAR) & (lengths < _SMALLEST_EAR)] = IGNORE
        # A small head has a window of its own. Here it is background, but its ears are not.
        return Scene(scene.pixels, scene.boxes[(labels != HEAD) | (lengths > size[0] * 0.4)])

    def _backdrop(self, size: Size) -> Scene:
        rng = self._rng
        for _ in range(_TRIES):  # a small photo in a large scene spends the step on padding
            if rng.random() < 0.55:
                photo, spot = self._head()
                scale = min(log_uniform(rng, 13, 110) / length(spot), 1.5)
            else:
                photo, spot = self._background()
                scale = log_uniform(rng, 0.3, 1.0) * min(640 / self._extent(photo).max(), 1.2)
            if self._extent(photo).prod() * scale**2 > size[0] * size[1] * rng.uniform(0.3, 1):
                break
        return self._view(photo, spot, size, scale, fill=rng.random() < 0.9)

    def _close_up(self, size: Size) -> Scene:
        """A portrait, a face or an ear that fills the frame, or anything else as near."""
        rng, kind = self._rng, self._rng.random()
        photo, spot = (
            self._head() if kind < 0.5 else self._ear() if kind < 0.8 else self._background()
        )
        if kind < 0.33 or kind > 0.9:
            scale = size[1] * rng.uniform(0.3, 1.0) / length(spot)
            return self._view(photo, spot, size, scale, fill=rng.random() < 0.7, slack=0.5)
        crop = _tight_face(spot, rng) if kind < 0.5 else _tight_ear(spot, rng)
        scale = size[1] * rng.triangular(0.3, 1.0, 1.0) / length(crop)
        window = np.ceil((crop[2:] - crop[:2]) * scale).astype(int).clip(1, size)
        seen = self._view(photo, crop, (window[0], window[1]), scale, fill=True, slack=0.05)
        scene = Scene(np.full((size[1], size[0], 3), PAD, np.uint8), seen.boxes)
        scene.pixels[: window[1], : window[0]] = seen.pixels
        if kind >= 0.5:  # what is left of a head around one ear is no head
            cut_head = np.isin(scene.boxes[:, 4], (HEAD, IGNORE)) & (
                scene.lengths > 0.8 * window.min()
            )
            scene.boxes = scene.boxes[~cut_head] if kind < 0.8 else scene.boxes
        return scene

    def _paste(self, scene: Scene) -> None:
        """Blend in a small head with its surroundings, or as much of anything else."""
        rng = self._rng
        photo, spot = self._head() if rng.random() < 0.75 else self._background()
        wanted = min(log_uniform(rng, 13, 56), length(spot) * 1.5)
        limits = np.array(scene.pixels.shape[1::-1])
        size = np.minimum(wanted * rng.uniform(1.2, 2.8, 2) + 4, limits * 0.7).astype(int)
        start = rng.integers(0, limits - size + 1)
        area = np.concatenate([start, start + size])
        if (shares_inside(scene.boxes[scene.boxes[:, 4] == HEAD], area) > 0.1).any():
            return
        patch = self._view(
            photo, spot, (size[0], size[1]), wanted / length(spot), fill=False, slack=0.1
        )
        # A soft edge, or the network would learn to look for the patch's rectangle.
        shown = within_photo(patch.pixels)
        shown[[0, -1]] = shown[:, [0, -1]] = 0
        depth = cv2.distanceTransform(shown, cv2.DIST_L1, 3) / (wanted * rng.uniform(0.02, 0.22))
        alpha = depth.clip(0, 1).astype(np.float32)
        under = scene.pixels[area[1] : area[3], area[0] : area[2]]
        under[:] = cv2.blendLinear(patch.pixels, under, alpha, 1 - alpha)
        patch.boxes[:, :4] += np.tile(start, 2)
        scene.boxes = np.concatenate([scene.boxes, patch.boxes])

    def _view(
        self,
        photo: Photo,
        spot: np.ndarray,
        size: Size,
        scale: float,
        *,
        fill: bool,
        slack: float = 0.7,
        crop: np.ndarray | None = None,
    ) -> Scene:
        """`photo`, or only its part `crop`, at `scale` and around the box `spot`."""
        rng = self._rng
        reduction = 2 ** int(np.clip(math.log2(1 / scale) - rng.uniform(0, 1.3), 0, 3))
        frame, boxes = self._sampler.read(photo, reduction), _boxes(photo)
        boxes[:, :4] /= reduction
        centre = (spot[:2] + spot[2:]) / 2 / reduction
        if crop is not None:
            extent = np.array(frame.shape[1::-1])
            start = (crop[:2] / reduction).astype(int).clip(0, extent - 1)
            end = (crop[2:] / reduction).astype(int).clip(start + 1, extent)
            boxes = boxes[shares_inside(boxes, np.concatenate([start, end])) > 0.35]
            boxes[:, :4] = boxes[:, :4].clip(np.tile(start, 2), np.tile(end, 2)) - np.tile(start, 2)
            frame, centre = frame[start[1] : end[1], start[0] : end[0]], centre - start
        seen = view(
            frame,
            boxes,
            size,
            scale * reduction,
            centre,
            rng,
            fill=fill,
            slack=slack,
            smooth=0.2,
            least_visible=0.35,
        )
        if crop is None and rng.random() < 0.17:
            _turn_away(seen, rng)
        if photo.heads == () and not len(boxes):
            seen.pixels = _disguised(seen.pixels, rng)
        return seen

    def _extent(self, photo: Photo) -> np.ndarray:
        return np.array(self._sampler.read(photo, 8).shape[1::-1]) * 8

    def _head(self) -> tuple[Photo, np.ndarray]:
        for _ in range(_TRIES):
            photo = self._sampler.pick(self._rng)
            if photo.heads:
                return photo, np.array(photo.heads[self._rng.integers(len(photo.heads))].box)
            if photo.heads is None and photo.ears:
                break
        # The data labels no heads, so guess at where this ear's is.
        photo, ear = self._ear(side_view=False)
        reach = length(ear) * _HEAD_IN_EARS / 2
        centre = (ear[:2] + ear[2:]) / 2 + self._rng.uniform(-1, 1, 2) * reach * (0.65, 0.25)
        return photo, np.concatenate([centre - reach, centre + reach])

    def _ear(self, side_view: bool = True) -> tuple[Photo, np.ndarray]:
        """With `side_view`, one that is large and wide enough for a close-up, if any is."""
        found = None
        for _ in range(_TRIES):
            photo = self._sampler.pick(self._rng)
            if photo.ears:
                box = np.array(photo.ears[self._rng.integers(len(photo.ears))].box)
                found = photo, box
                width, height = box[2:] - box[:2]
                if not side_view or (height > 40 and width > height * 0.47):
                    break
        return found or self._background()

    def _background(self) -> tuple[Photo, np.ndarray]:
        """A known lookalike, or else any spot. What does lie there keeps its label."""
        rng = self._rng
        wants_lookalike = rng.random() < 0.75
        for _ in range(_TRIES):
            photo = self._sampler.pick(rng)
            if wants_lookalike and photo.lookalikes:
                return photo, np.array(photo.lookalikes[rng.integers(len(photo.lookalikes))])
            is_portrait = any(length(head.box) > 200 for head in photo.heads or ())
            if not wants_lookalike and (not is_portrait or rng.random() < 0.1):
                break
        extent = self._extent(photo)
        reach = extent.min() * log_uniform(rng, 0.04, 0.45)
        centre = rng.uniform(reach, extent - reach)
        return photo, np.concatenate([centre - reach, centre + reach])


def _boxes(photo: Photo) -> Floats:
    rows = [(*ear.box, EAR) for ear in photo.ears or () if ear.box]
    rows += [(*head.box, HEAD) for head in photo.heads or ()]
    rows += [(*box, _IGNORED_EAR) for box in photo.ignored]
    rows += [(*box, IGNORE) for box in photo.ignored_heads]
    return np.array(rows, np.float32).reshape(-1, 5)


def _tight_face(head: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A square around the face, as a face detector would cut it."""
    side = length(head)
    centre = (head[:2] + head[2:]) / 2 + (rng.normal(0, 0.06, 2) + np.array([0, 0.08])) * side
    reach = side * rng.uniform(0.32, 0.5)
    return np.concatenate([centre - reach, centre + reach])


def _tight_ear(ear: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    sides = ear[2:] - ear[:2]
    margins = np.tile(sides, 2) * rng.uniform(-0.2, 1, 4) * log_uniform(rng, 0.12, 0.7)
    return ear + margins * (-1, -1, 1, 1)


def _disguised(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """Photos of nobody are of few subjects. Upside down or in other colours they are new ones."""
    if rng.random() < 0.4:
        pixels = pixels[::-1]
    if rng.random() < 0.3 and pixels.shape[0] == pixels.shape[1]:
        pixels = pixels.transpose(1, 0, 2)
    if rng.random() < 0.25:
        pixels = pixels[..., rng.permutation(3)]
    return np.ascontiguousarray(pixels)


def _turn_away(scene: Scene, rng: np.random.Generator) -> None:
    for head in scene.boxes[scene.boxes[:, 4] == HEAD]:
        if not shows_hair(head):
            continue
        is_ear = np.isin(scene.boxes[:, 4], (EAR, _IGNORED_EAR))
        if rng.random() < 0.6:
            let_hair_down(scene.pixels, head, rng)
            scene.boxes = scene.boxes[~is_ear | (shares_inside(scene.boxes, head[:4]) < 0.5)]
        else:
            face = head[:4] + np.array([0.22, 0, -0.22, 0]) * (head[2] - head[0])
            if not (shares_inside(scene.boxes[is_ear], face) > 0.3).any():
                hide_face(scene.pixels, head, rng)
