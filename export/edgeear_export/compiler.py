"""Compiles one network: the fastest precision that passes the gate."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from edgeear_calibration.half import overflowing_nodes
from edgeear_calibration.ranges import Calibration, Ranges, Samples
from edgeear_calibration.sensitivity import rank_layers
from edgeear_export.evidence import Evidence, Verdict
from edgeear_export.models import Model
from edgeear_export.onnx_graph import to_onnx
from edgeear_export.targets import Job, load_target
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine, run_on
from edgeear_runtime.errors import ExportError
from edgeear_runtime.images import Pixels
from edgeear_runtime.manifest import Manifest
from edgeear_runtime.stages import ClassifierStage, DetectorStage
from edgeear_runtime.timing import time_engines

log = logging.getLogger(__name__)

_RANKING_INPUTS = 3
_TRIAL_INPUTS = 32


@dataclass(frozen=True)
class Network:
    """One network, compiled."""

    spec: Any
    files: Mapping[str, bytes]
    ranges: Ranges | None

    @property
    def name(self) -> str:
        kept = len(self.ranges.keep_float) if self.ranges else 0
        in_float = f" with {kept} of its layers in float" * bool(kept)
        return self.spec.precision + "+bf16" * self.spec.bf16_rest + in_float


class Compiler:
    def __init__(self, role: str, model: Model[Any], evidence: Evidence) -> None:
        self.role, self.model, self.evidence = role, model, evidence
        self.options, self.target = evidence.options, load_target(evidence.options.target)
        self.examples = evidence.examples(role)
        self.graph = to_onnx(model, self.examples)
        self.kept_in_float: tuple[str, ...] = ()
        self._method = self.target.CALIBRATORS[0]

    def compile(self, detector: Verdict | None) -> tuple[Network, Verdict]:
        """A classifier takes the verdict on the compiled detector, whose ears it will classify."""
        rejected: list[str] = []
        for first in self._candidates():
            for network in self._attempts(first):
                verdict = self._judge(network, detector)
                faults = verdict.agreement.faults(self.options.max_drop)
                self.kept_in_float = network.ranges.keep_float if network.ranges else ()
                name = network.name
                if not faults or not self.options.gate:
                    log.info("The %s runs in %s%s", self.role, name, self._reason(bool(rejected)))
                    return network, verdict
                rejected.append(f"in {name}, {' and '.join(faults)}")
                log.info("The %s fails the gate %s", self.role, rejected[-1])
        raise ExportError(
            f"{self.model.spec.name}: no bundle written, since the answers change: {rejected[-1]}; "
            "calibrate on more typical photos, or use a higher --precision or --max-drop"
        )

    @cached_property
    def sensitivity(self) -> dict[str, float]:
        """How much INT8 harms each layer, worst first."""
        inputs = self._inputs if self.evidence.is_real else self.examples
        return rank_layers(self.graph, inputs[:_RANKING_INPUTS])

    def _reason(self, after_failures: bool) -> str:
        if self.options.precision != "auto" or len(self.target.automatic()) == 1:
            return ""
        return ": the fastest that passes the gate" if after_failures else ": the fastest here"

    def _candidates(self) -> list[Network]:
        """One for each precision in question, the fastest first."""
        if self.options.precision != "auto":
            return [self._first(self.options.precision)]
        precisions = self.target.automatic()
        if "int8" in precisions and not (self.evidence.is_real or self._recorded):
            log.info("Not trying the %s in int8, which needs --calibration", self.role)
            precisions.remove("int8")
        networks = [self._first(precision) for precision in precisions]
        if len(networks) == 1:
            return networks
        if {"int8", "bf16"} <= set(precisions):
            int8 = networks[precisions.index("int8")]
            networks.append(replace(int8, spec=replace(int8.spec, bf16_rest=True)))
        times = time_engines([self._open(network) for network in networks], self.examples[0])
        shown = (f"{n.name} {ms:.2f} ms" for n, ms in zip(networks, times, strict=True))
        log.info("The %s takes: %s", self.role, ", ".join(shown))
        return [networks[index] for index in sorted(range(len(times)), key=times.__getitem__)]

    def _attempts(self, first: Network) -> Iterator[Network]:
        """`first` and then, for INT8, ever more of its most sensitive layers left in float."""
        yield first
        if first.spec.precision == "int8" and self.evidence.is_real and not first.spec.bf16_rest:
            layers = tuple(self.sensitivity)
            for count in sorted({max(len(layers) // share, 1) for share in (16, 6, 2)}):
                yield self._build("int8", Samples(self._inputs, self._method, layers[:count]))

    def _first(self, precision: str) -> Network:
        if precision != "int8":
            return self._build(precision)
        if self.evidence.is_real:
            return self._best_calibrated()
        if self._recorded:
            return self._build(precision, self._recorded)
        raise ExportError(
            f"{self.model.spec.name}: INT8 needs photos like those that the device will see; "
            "pass them with --calibration"
        )

    def _best_calibrated(self) -> Network:
        """None always wins: rare large values are noise in one network, and ears in another."""
        methods = (
            [self.options.calibrator] if self.options.calibrator else self.target.CALIBRATORS[:2]
        )
        if not set(methods) <= set(self.target.CALIBRATORS):
            known = ", ".join(self.target.CALIBRATORS)
            raise ExportError(f"the {self.options.target} target calibrates by {known}")
        networks = {name: self._build("int8", Samples(self._inputs, name)) for name in methods}
        inputs, source = self._inputs[:_TRIAL_INPUTS], self.model.open_engine()
        wanted = np.concatenate([run_on(source, pixels)[-1].ravel() for pixels in inputs])
        errors = {}
        for name, network in networks.items():
            with closing(self._open(network)) as engine:
                got = np.concatenate([run_on(engine, pixels)[-1].ravel() for pixels in inputs])
            errors[name] = float(
                np.average(abs(got - wanted), weights=np.maximum(got, wanted) ** 4 + 1e-12)
            )
        self._method = min(errors, key=errors.__getitem__)
        shown = ", ".join(f"{error:.4f} by {name}" for name, error in errors.items())
        log.info("Calibration changes the %s's high scores: %s", self.role, shown)
        return networks[self._method]

    def _build(self, precision: str, calibration: Calibration | None = None) -> Network:
        job = Job(self.graph, precision, self.examples[0], calibration)
        if self.options.target == "trt" and precision != "fp32":
            job = replace(job, keep_fp32=self._overflowing)
        compiled = self.target.compile_graph(job)
        files = {self.role + suffix: content for suffix, content in compiled.files.items()}
        return Network(replace(self.model.spec, precision=precision), files, compiled.ranges)

    @cached_property
    def _overflowing(self) -> tuple[str, ...]:
        given = self._inputs[:_TRIAL_INPUTS] if self.evidence.is_real else []
        return overflowing_nodes(self.graph, self.examples + given)

    @cached_property
    def _inputs(self) -> list[Pixels]:
        return self.evidence.calibration_inputs(self.role)

    @cached_property
    def _recorded(self) -> Ranges | None:
        folder = self.model.calibration
        return Ranges.load(folder / f"{self.target.RANGES}.npz") if folder else None

    def _open(self, network: Network) -> Engine:
        specs = {"detector": self.evidence.source.detector.spec, self.role: network.spec}
        manifest = Manifest(self.options.target, specs["detector"], specs.get("classifier"))
        return self.target.open_engine(Bundle.of(manifest, network.files), self.role)

    def _judge(self, network: Network, detector: Verdict | None) -> Verdict:
        with closing(self._open(network)) as engine:
            if detector is None:
                return self.evidence.judge_detector(DetectorStage(network.spec, engine))
            return self.evidence.judge_classifier(ClassifierStage(network.spec, engine), detector)
