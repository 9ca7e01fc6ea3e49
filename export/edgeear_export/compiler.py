"""Compiles one network: the fastest precision that passes the gate."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from edgeear_calibration.half import overflowing_nodes
from edgeear_calibration.ranges import Calibration, Ranges, Samples
from edgeear_calibration.sensitivity import rank_layers
from edgeear_export.evidence import Evidence
from edgeear_export.models import Model
from edgeear_export.onnx_graph import to_onnx
from edgeear_export.targets import Job, load_target
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import Engine
from edgeear_runtime.errors import ExportError
from edgeear_runtime.images import Pixels
from edgeear_runtime.manifest import Manifest
from edgeear_runtime.specs import DetectorSpec
from edgeear_runtime.stages import ClassifierStage, DetectorStage
from edgeear_runtime.timing import time_engines

log = logging.getLogger(__name__)

_RANKING_INPUTS = 3


@dataclass(frozen=True)
class Network:
    """One network, compiled."""

    spec: Any
    files: Mapping[str, bytes]
    ranges: Ranges | None


class Compiler:
    def __init__(self, role: str, model: Model[Any], evidence: Evidence) -> None:
        self.role, self.model, self.evidence = role, model, evidence
        self.options, self.target = evidence.options, load_target(evidence.options.target)
        self.examples = evidence.examples(role)
        self.graph = to_onnx(model, self.examples)
        self.kept_in_float: tuple[str, ...] = ()

    def compile(self) -> Network:
        rejected: list[str] = []
        for first in self._candidates():
            for network in self._attempts(first):
                faults = self._faults(network)
                self.kept_in_float = network.ranges.keep_float if network.ranges else ()
                kept = len(self.kept_in_float)
                name = network.spec.precision + (f" with {kept} layers in float" if kept else "")
                if not faults:
                    log.info("The %s runs in %s%s", self.role, name, self._reason(bool(rejected)))
                    return network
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
            return [self._build(self.options.precision)]
        precisions = self.target.automatic()
        if "int8" in precisions and not (self.evidence.is_real or self._recorded):
            log.info("Not trying the %s in int8, which needs --calibration", self.role)
            precisions.remove("int8")
        networks = [self._build(precision) for precision in precisions]
        if len(networks) == 1:
            return networks
        times = time_engines([self._open(network) for network in networks], self.examples[0])
        shown = (f"{name} {ms:.2f} ms" for name, ms in zip(precisions, times, strict=True))
        log.info("The %s takes: %s", self.role, ", ".join(shown))
        return [networks[index] for index in sorted(range(len(times)), key=times.__getitem__)]

    def _attempts(self, first: Network) -> Iterator[Network]:
        """`first` and then, for INT8, ever more of its most sensitive layers left in float."""
        yield first
        if first.spec.precision == "int8" and self.evidence.is_real:
            layers = tuple(self.sensitivity)
            for count in sorted({max(len(layers) // share, 1) for share in (16, 6, 2)}):
                yield self._build("int8", layers[:count])

    def _build(self, precision: str, keep_float: tuple[str, ...] = ()) -> Network:
        calibration = self._calibration(keep_float) if precision == "int8" else None
        job = Job(self.graph, precision, self.examples[0], calibration, self.options.calibrator)
        if self.options.target == "trt" and precision != "fp32":
            frames = self._inputs if self.evidence.is_real else []
            job = replace(job, keep_fp32=overflowing_nodes(self.graph, self.examples + frames[:16]))
        compiled = self.target.compile_graph(job)
        files = {self.role + suffix: content for suffix, content in compiled.files.items()}
        return Network(replace(self.model.spec, precision=precision), files, compiled.ranges)

    def _calibration(self, keep_float: tuple[str, ...]) -> Calibration:
        if self.evidence.is_real:
            return Samples(self._inputs, keep_float)
        if self._recorded:
            return self._recorded
        raise ExportError(
            f"{self.model.spec.name}: INT8 needs photos like those that the device will see; "
            "pass them with --calibration"
        )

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

    def _faults(self, network: Network) -> list[str]:
        if not self.options.gate:
            return []
        with closing(self._open(network)) as engine:
            if isinstance(network.spec, DetectorSpec):
                agreement, _ = self.evidence.judge(detector=DetectorStage(network.spec, engine))
            else:
                agreement, _ = self.evidence.judge(classifier=ClassifierStage(network.spec, engine))
        return agreement.faults(self.options.max_drop)
