"""From a frame to its people and their ears."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from edgeear_runtime.chain import Chain, ClosedError
from edgeear_runtime.engines import Engine, EngineOptions, refuse_after_fork
from edgeear_runtime.errors import EdgeEarError, EngineError
from edgeear_runtime.images import ImageLike, Pixels, as_frame
from edgeear_runtime.loading import BundleLike, LoadOptions, load_chain
from edgeear_runtime.reading import Reading
from edgeear_runtime.results import Ear, Person, Result
from edgeear_runtime.stages import Findings, Stage
from edgeear_runtime.tracking import Tracker

if TYPE_CHECKING:
    from edgeear_runtime.sources import Input, Source


class Pipeline:
    """A bundle's stages, ready to run. Open one with `load`. Threads may share it."""

    def __init__(self, engines: Sequence[tuple[Stage, Engine]] | Chain) -> None:
        self.chain = engines if isinstance(engines, Chain) else Chain(engines)
        self._options = LoadOptions()
        self._process = os.getpid()
        self._swapping = threading.Lock()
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
        device: str | None = None,
    ) -> Pipeline:
        """Check a bundle's files and open its engines.

        Args:
            bundle: Its folder; by default the shipped one.
            min_score: Ears that score less are left out; by default the bundle's own.
            min_gender_score: No gender is given when less sure; 0 always answers.
            threads: CPU threads for inference; by default every core.
            warm: Prepare every input shape now, so that no frame waits for that.
            build: Whether a missing TensorRT engine may be built.
            cuda: The library that drives CUDA: "cuda-bindings" or "pycuda".
            device: An OpenVINO device's name; by default the CPU.
        """
        if threads is not None and threads < 1:
            raise ValueError(f"threads must be at least 1, not {threads}")
        engine = EngineOptions(threads, build, cuda, device)
        options = LoadOptions(min_score, min_gender_score, warm, engine)
        pipeline = cls(load_chain(bundle, options))
        pipeline._options = options
        return pipeline

    def __call__(self, image: ImageLike, tracker: Tracker | None = None) -> list[Ear]:
        """The ears in an image, best first.

        Args:
            image: A uint8 BGR array [height, width, 3], a file, encoded bytes or a PIL image.
            tracker: The same one with every frame of a video, for ids and a steady gender.
        """
        return self._read(as_frame(image), tracker).results()[1]

    def people(self, image: ImageLike, tracker: Tracker | None = None) -> list[Person]:
        """The people in an image, best first. A bundle without a finder sees none.

        Args:
            image: As for a call of the pipeline.
            tracker: The same one with every frame of a video, for ids and a steady gender.
        """
        return self._read(as_frame(image), tracker).results()[0]

    def findings(self, image: ImageLike) -> Findings:
        """What each stage finds in an image, by topic, before it is put together into people.

        Args:
            image: As for a call of the pipeline.
        """
        return self._read(as_frame(image), None).findings

    def stream(
        self,
        *sources: Source | Iterable[Source | Input],
        on_error: Callable[[EdgeEarError], None] | None = None,
        timeout: float = 10.0,
    ) -> Generator[Result, None, None]:
        """A result for each photo and frame, in order.

        Args:
            sources: Photos, folders, globs, videos, cameras' numbers and streams' URLs.
            on_error: Gets the error of an input that cannot be read, which is then skipped.
                Without it, the error is raised.
            timeout: A live source that is silent for this many seconds is opened again.
        """
        from edgeear_runtime.sources import find_inputs, read_frames

        tracker = None
        with closing(read_frames(find_inputs(sources), on_error, timeout)) as frames:
            for frame in frames:
                if frame.fps is None:
                    tracker = None
                elif frame.is_cut:
                    tracker = Tracker(after=tracker)
                people, ears = self._read(frame.image, tracker).results()
                yield Result(
                    frame.source,
                    frame.number,
                    tuple(ears),
                    frame.image,
                    frame.fps,
                    frame.dropped,
                    tuple(people),
                )

    def reload(self, bundle: BundleLike) -> None:
        """Swap in another bundle while frames run on. If it is bad, raise and keep the old.

        Args:
            bundle: Its folder. It must pass verification on this device.
        """
        refuse_after_fork(self._process)
        spare = load_chain(bundle, self._options, verify=True)
        with self._swapping:
            if not self._closed:
                spare, self.chain = self.chain, spare
        spare.close()
        self._require_open()

    def close(self) -> None:
        """Wait for the frames that are under way, then free the engines."""
        if os.getpid() == self._process:
            with self._swapping:
                self._closed = True
            self.chain.close()

    def __enter__(self) -> Pipeline:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _read(self, frame: Pixels, tracker: Tracker | None) -> Reading:
        refuse_after_fork(self._process)
        while True:
            self._require_open()
            chain = self.chain
            try:
                with chain.borrow() as steps:
                    reading = Reading(chain.topics, tracker)
                    for stage, request in steps:
                        reading.add(stage.run(request, frame, reading.input_for(stage)))
                    return reading
            except ClosedError:  # a reload came in between
                continue

    def _require_open(self) -> None:
        if self._closed:
            raise EngineError("the pipeline is closed")
