"""What an export calibrates on and judges by: the user's photos or, without any, the demo's."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from edgeear_calibration import sampling
from edgeear_calibration.datasets import Photo, read_photos
from edgeear_calibration.demo import demo_photos
from edgeear_export.export_options import ExportOptions
from edgeear_export.gate.agreement import Agreement, Drop
from edgeear_export.gate.tally import Tally, tally
from edgeear_export.scoring.answers import Answer, answer, answer_all, run_stage
from edgeear_export.scoring.evaluation import score
from edgeear_runtime.engines import Outputs, Request, Shape
from edgeear_runtime.errors import DataError, ExportError
from edgeear_runtime.images import Pixels
from edgeear_runtime.pipeline import Pipeline
from edgeear_runtime.stages import Stage

log = logging.getLogger(__name__)

MIN_ANSWERS = 5
_INPUTS_A_PHOTO = 4  # for calibration, so that a few crowds do not outweigh all other photos
_WEAK = 0.1


class Verdict(NamedTuple):
    agreement: Agreement
    answers: Sequence[Answer]  # of the compiled stages so far
    alone: Sequence[Answer] = ()  # of the last of them, on the inputs that its source had


class Evidence:
    def __init__(self, source: Pipeline, options: ExportOptions) -> None:
        """`source` holds the models as they came."""
        self.source, self.options, self.topics = source, options, source.chain.topics
        self.is_real = bool(options.calibration)
        self._name = ", ".join(map(str, options.calibration))
        self._calibration: Sequence[Photo] = ()
        photos: Sequence[Photo] = demo_photos()
        if self.is_real:
            self._calibration, photos = sampling.split(read_photos(options.calibration))

        # The source models' answers, on photos that calibration never sees.
        self.reference = answer_all(photos, source, self.topics)
        if self._short_stage() and not self.is_real and options.precision == "fp32":
            # Nothing is rounded, so even weak detections show whether the graph is the same.
            self.topics = {
                name: topic._replace(threshold=min(topic.threshold, _WEAK))
                if topic.locates
                else topic
                for name, topic in self.topics.items()
            }
            self.reference = answer_all(photos, source, self.topics)
        short = self._short_stage()
        self.is_enough = short is None
        if options.gate and short:
            raise self._too_little(*short)
        if self.is_real:
            copies = sampling.more_views([each.photo for each in self.reference])
            self.reference += answer_all(copies, source, self.topics)

    def faults(self, agreement: Agreement, share: float = 1.0) -> list[str]:
        """What is past that share of its limit."""
        if self.is_real:
            return agreement.faults(share * self.options.max_drop)
        # Two heads in many copies are a narrow sample, on which one ear's moving crop would decide.
        return replace(agreement, topics={}).faults(2 * share * self.options.max_drop)

    def nothing_compiled(self) -> Verdict:
        answers = [Answer(each.photo, {}) for each in self.reference]
        return Verdict(Agreement(len(answers)), answers)

    def judge(self, stage: Stage, request: Request, earlier: Verdict) -> Verdict:
        """A compiled stage: by itself, and behind the compiled stages that `earlier` is about."""
        names = [each.name for each in self.source.chain.stages]
        upstream = self.source.chain.stages[: names.index(stage.name)]
        given = {topic.name for each in upstream for topic in each.topics}
        alone, answers = [], []
        for wanted, before in zip(self.reference, earlier.answers, strict=True):
            frame = wanted.photo.read()
            same = Answer(wanted.photo, {k: v for k, v in wanted.findings.items() if k in given})
            alone.append(run_stage(stage, request, frame, same, self.topics))
            is_same = before.findings == same.findings
            answers.append(
                alone[-1] if is_same else run_stage(stage, request, frame, before, self.topics)
            )
        own = [topic.name for topic in stage.topics]
        agreement = replace(
            earlier.agreement,
            topics={**earlier.agreement.topics, **self._totals(own, answers)},
            alone={**earlier.agreement.alone, **self._totals(own, alone)},
            drops=self.drops(self.reference, answers),
        )
        return Verdict(agreement, answers, alone)

    def tallies(self, name: str, answers: Iterable[Answer]) -> list[Tally]:
        """How one topic differs from the source's, in each photo."""
        return [
            tally(self.topics[name], wanted.findings.get(name, ()), got.findings.get(name, ()))
            for wanted, got in zip(self.reference, answers, strict=True)
        ]

    def drops(self, source: Sequence[Answer], compiled: Sequence[Answer]) -> dict[str, Drop]:
        before, after = score(source, self.topics), score(compiled, self.topics)
        drops = {}
        if before.ap50 is not None and after.ap50 is not None:
            ears = sum(len(each.photo.ears or ()) for each in source)
            drops["AP50"] = Drop(before.ap50 - after.ap50, 1 / max(ears, 1))
        if before.gender_accuracy is not None and after.gender_accuracy is not None:
            size = before.gender_accuracy - after.gender_accuracy
            drops["gender accuracy"] = Drop(size, 2 / before.gender_photos)
        return drops

    def calibration_inputs(self, stage: Stage) -> list[Pixels]:
        """The very tensors that the source's stage gets, on the photos kept for calibration."""
        if not (inputs := self._inputs[stage.name]):
            raise DataError(
                f"{self._name}: no photo gives the {stage.name} anything to calibrate on"
            )
        log.info("Calibrating the %s on %d inputs", stage.name, len(inputs))
        return inputs

    @cached_property
    def _inputs(self) -> Mapping[str, list[Pixels]]:
        inputs: dict[str, list[Pixels]] = defaultdict(list)
        with self.source.chain.borrow() as steps:
            for photo, frame in sampling.readable(self._calibration):
                recorders = [(stage, _Recorder(request, [])) for stage, request in steps]
                answer(photo, frame, recorders, self.topics)
                for stage, recorder in recorders:
                    inputs[stage.name] += recorder.seen[:_INPUTS_A_PHOTO]
        return inputs

    def _totals(self, names: Iterable[str], answers: Sequence[Answer]) -> dict[str, Tally]:
        given = [name for name in names if name in self.reference[0].findings] if answers else []
        return {name: sum(self.tallies(name, answers), Tally()) for name in given}

    def _short_stage(self) -> tuple[Stage, int] | None:
        """The first stage with too few answers of its own to be judged by, and their number."""
        for stage in self.source.chain.stages:
            tallies = self.tallies(stage.topics[0].name, self.reference)
            if (count := sum(each.subjects for each in tallies)) < MIN_ANSWERS:
                return stage, count
        return None

    def _too_little(self, stage: Stage, count: int) -> Exception:
        topic = stage.topics[0]
        shortfall = (
            f"too few {topic.name} to judge the {stage.name} by: {stage.model} finds {count}"
        )
        hints = ["add photos that show more" if self.is_real else "pass photos with --calibration"]
        if topic.min_length:
            hints[0] += f" (only ears of {topic.min_length:g} pixels or more count)"
        if topic.locates and not count:
            hints.append("check --size and --detector-pixels")
        advice = f"and {MIN_ANSWERS} are needed; {', '.join(hints)}, or pass --no-gate"
        if not self.is_real:
            return ExportError(f"{shortfall} in the demo photos, {advice}")
        where = f"the {len(self.reference)} readable photos set aside for that"
        return DataError(f"{self._name}: {shortfall} in {where}, {advice}")


@dataclass
class _Recorder:
    """A request that keeps a copy of each input that it runs."""

    request: Request
    seen: list[Pixels]
    batch_sizes: Sequence[int] = (1,)

    def batch_for(self, count: int) -> int:
        return 1

    def input(self, shape: Shape) -> Pixels:
        return self.request.input(shape)

    def run(self, shape: Shape) -> Outputs:
        self.seen.append(self.input(shape).copy())
        return self.request.run(shape)
