"""From a frame to its ears."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine, EngineOptions, open_engine, refuse_after_fork
from edgeear_runtime.errors import EdgeEarError, EngineError
from edgeear_runtime.images import ImageLike, Pixels, as_frame
from edgeear_runtime.postprocess import Detection
from edgeear_runtime.results import Ear, Result
from edgeear_runtime.specs import ClassifierSpec, DetectorSpec
from edgeear_runtime.stages import ClassifierStage, DetectorStage
from edgeear_runtime.tracking import Tracker

if TYPE_CHECKING:
    from edgeear_runtime.sources import Input, Source

BundleLike = Bundle | str | os.PathLike[str] | None


@dataclass(frozen=True)
class _Settings:
    min_score: float | None = None
    min_gender_score: float | None = None
    warm: bool = True
    engine: EngineOptions = EngineOptions()  # noqa: RUF009 (frozen)


class Pipeline:
    """A detector and, where there is one, a classifier. Threads may share one; they take turns."""

    def __init__(self, detector: DetectorStage, classifier: ClassifierStage | None = None) -> None:
        self.detector, self.classifier = detector, classifier
        self._settings = _Settings()
        self._lock = threading.Lock()
        self._process = os.getpid()
        self._closed = False

    @classmethod
    def load(
        cls,
        bundle: BundleLike = None,
        *,
        min_score: float | None = None,
        min_gender_score: float | None = None,
        threads: int | None = None,
        warm: bool = True,
        build: bool = True,
        cuda: str = EngineOptions.cuda,
    ) -> Pipeline:
        """Open a bundle, by default the shipped one. Scores left out are the bundle's own.

        `warm` prepares every input shape now, so that no frame waits for that. `build` and `cuda`
        are for TensorRT: whether a missing engine may be built, and the library that drives CUDA.
        """
        if threads is not None and threads < 1:
            raise ValueError(f"threads must be at least 1, not {threads}")
        settings = _Settings(min_score, min_gender_score, warm, EngineOptions(threads, build, cuda))
        pipeline = cls(*_open_stages(bundle, settings))
        pipeline._settings = settings
        return pipeline

    def __call__(self, image: ImageLike, tracker: Tracker | None = None) -> list[Ear]:
        """The ears in a BGR uint8 array, a file, encoded bytes or a PIL image; best first.

        Pass one `tracker` with every frame of a video to give each ear an id and a steady gender.
        """
        frame = as_frame(image)
        with self._turn():
            found = self.detector(frame)
            if tracker is not None:
                return self._follow(frame, found, tracker)
            if self.classifier is None:
                return [self._ear(detection, None) for detection in found]
            answers = self.classifier(frame, [detection.box for detection in found])
            return list(map(self._ear, found, answers))

    def stream(
        self,
        *sources: Source | Iterable[Source | Input],
        on_error: Callable[[EdgeEarError], None] | None = None,
        timeout: float = 10.0,
    ) -> Generator[Result, None, None]:
        """Run photos, folders, globs, videos, cameras and streams, in order.

        An input that cannot be read raises or, with `on_error`, is passed to that and skipped.
        A live source that is silent for `timeout` seconds is opened again.
        """
        from edgeear_runtime.sources import find_inputs, read_frames

        tracker = None
        with closing(read_frames(find_inputs(sources), on_error, timeout)) as frames:
            for frame in frames:
                if frame.fps is None:
                    tracker = None
                elif frame.is_cut:
                    tracker = Tracker(after=tracker)
                ears = tuple(self(frame.image, tracker))
                yield Result(
                    frame.source, frame.number, ears, frame.image, frame.fps, frame.dropped
                )

    def reload(self, bundle: BundleLike) -> None:
        """Swap in another bundle while frames run on. If it is bad, raise and keep the old."""
        from edgeear_runtime.verify import require_verified

        stages = _open_stages(bundle, self._settings, require_verified)
        try:
            with self._turn():
                stages, (self.detector, self.classifier) = (self.detector, self.classifier), stages
        finally:
            _close(*stages)

    def close(self) -> None:
        if os.getpid() == self._process:
            with self._lock:
                if not self._closed:
                    self._closed = True
                    _close(self.detector, self.classifier)

    def __enter__(self) -> Pipeline:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        refuse_after_fork(self._process)
        with self._lock:
            if self._closed:
                raise EngineError("the pipeline is closed")
            yield

    def _follow(self, frame: Pixels, found: Sequence[Detection], tracker: Tracker) -> list[Ear]:
        tracks = tracker.match([detection.box for detection in found], self.classifier)
        if self.classifier:
            due = [track for track in tracks if track.is_due]
            for track, answer in zip(
                due, self.classifier(frame, [t.box for t in due]), strict=True
            ):
                track.observe(answer, self.classifier.spec)
        ears = []
        for (box, score, label, _), track in zip(found, tracks, strict=True):
            name = self.detector.spec.labels[label]
            ears.append(Ear(box, score, name, track.gender, track.gender_score, track.id))
        return ears

    def _ear(self, detection: Detection, answer: Sequence[float] | None) -> Ear:
        box, score, label, _ = detection
        name = self.detector.spec.labels[label]
        if self.classifier is None or answer is None:
            return Ear(box, score, name)
        return Ear(box, score, name, self.classifier.spec.decide(box, answer), max(answer))


def _open_stages(
    source: BundleLike,
    settings: _Settings,
    check: Callable[[Bundle, str, Engine], None] | None = None,
) -> tuple[DetectorStage, ClassifierStage | None]:
    bundle = source if isinstance(source, Bundle) else Bundle.read(source)
    detector, classifier = bundle.manifest.detector, bundle.manifest.classifier
    if settings.min_score is not None:
        detector = replace(detector, min_score=settings.min_score)
    if classifier and settings.min_gender_score is not None:
        classifier = replace(classifier, min_score=settings.min_gender_score)

    with ExitStack() as on_failure:

        def start(role: str, spec: DetectorSpec | ClassifierSpec) -> Engine:
            engine = on_failure.enter_context(closing(open_engine(bundle, role, settings.engine)))
            if check:
                check(bundle, role, engine)
            # The smallest batches load all the kernels; each larger one would only add buffers.
            for shape in spec.input_shapes(engine.batch_sizes[-3:]) if settings.warm else ():
                engine.input(shape).fill(0)
                engine.run(shape)
            return engine

        first = DetectorStage(detector, start("detector", detector))
        second = (
            ClassifierStage(classifier, start("classifier", classifier)) if classifier else None
        )
        if settings.warm:  # OpenCV starts its threads and picks its kernels on first use
            blank = np.zeros((720, 1280, 3), np.uint8)
            if second:
                second(blank, [(0, 0, 60, 90)])
            first(blank)
        on_failure.pop_all()
    return first, second


def _close(detector: DetectorStage, classifier: ClassifierStage | None) -> None:
    detector.engine.close()
    if classifier:
        classifier.engine.close()
