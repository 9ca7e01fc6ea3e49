"""How often does the gate refuse a planted fault, and how often a good export?

python benchmarks/gate_trials.py DATA...

Each fault is planted in one stage of the shipped INT8 bundle, and judged without labels.
"""

import argparse
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from edgeear.catalog import PAIRS
from edgeear.models import load_classifier, load_detector
from edgeear_calibration.datasets import read_photos
from edgeear_calibration.sampling import GATE_PHOTOS
from edgeear_export import ExportOptions, export
from edgeear_export.gate.agreement import Agreement
from edgeear_export.gate.evidence import Evidence
from edgeear_export.gate.tally import Tally
from edgeear_export.scoring.answers import answer_all
from edgeear_export.source_model import source_pipeline
from edgeear_export.targets import compiled_pipeline
from edgeear_runtime.bundle import Bundle

RNG = np.random.default_rng(0)
GOOD = [("openvino", "int8"), ("trt", "int8")]


def on_logits(change):
    def apply(outputs):
        scores = outputs["scores"].clip(1e-6, 1 - 1e-6)
        if scores.ndim == 2:  # two labels, with one logit between them
            first = 1 / (1 + np.exp(-change(np.log(scores[:, :1] / scores[:, 1:]))))
            return {"scores": np.hstack([first, 1 - first])}
        return outputs | {"scores": 1 / (1 + np.exp(-change(np.log(scores / (1 - scores)))))}

    return apply


def each_sample(logits):
    return (len(logits),) + (1,) * (logits.ndim - 1)


def faults(stage):
    """By name, each as a change to the outputs."""
    found = {}
    for size in (-0.8, -0.4, 0.2, 0.4, 0.8, 1.6):
        found[f"logits {size:+}"] = on_logits(lambda x, size=size: x + size)
    for factor in (0.5, 0.7, 1.5):
        found[f"logits times {factor}"] = on_logits(lambda x, factor=factor: x * factor)
    for size in (0.3, 0.5, 0.8):
        found[f"noise of {size} on logits"] = on_logits(
            lambda x, size=size: x + RNG.normal(0, size, each_sample(x))
        )
    found["no answer to one input in 20"] = on_logits(
        lambda x: np.where(RNG.random(each_sample(x)) < 0.05, -9 if x.ndim == 3 else 0, x)
    )
    for pixels in (1, 2) if "boxes" in stage.outputs else ():
        found[f"boxes {pixels} pixels off"] = lambda out, p=pixels: (
            out | {"boxes": out["boxes"] + p}
        )
    return found


@dataclass
class Faulty:
    request: object
    change: object

    def __getattr__(self, name):
        return getattr(self.request, name)

    def run(self, shape):
        changed = self.change(dict(self.request.run(shape)))
        return {name: output.astype(np.float32) for name, output in changed.items()}


def evidence_on(photos, pair):
    source = source_pipeline(load_detector(pair[0]), load_classifier(pair[1]))
    evidence = Evidence(source, ExportOptions())
    evidence.reference = answer_all(photos, source, evidence.topics)
    return evidence


def trial(evidence, steps, draws, with_labels=False):
    """The agreement on all photos, and the share of random draws of them that are refused."""
    verdict, alone = evidence.nothing_compiled(), {}
    for stage, request in steps:
        verdict = evidence.judge(stage, request, verdict)
        alone |= {topic.name: evidence.tallies(topic.name, verdict.alone) for topic in stage.topics}
    in_all = {name: evidence.tallies(name, verdict.answers) for name in alone}
    refused = 0
    for _ in range(draws):
        chosen = RNG.choice(len(verdict.answers), GATE_PHOTOS, replace=False)
        totals = [
            {name: sum((own[i] for i in chosen), Tally()) for name, own in tallies.items()}
            for tallies in (in_all, alone)
        ]
        runs = ([run[i] for i in chosen] for run in (evidence.reference, verdict.answers))
        agreement = Agreement(GATE_PHOTOS, *totals, evidence.drops(*runs) if with_labels else {})
        refused += bool(agreement.faults(ExportOptions.max_drop))
    return verdict.agreement, refused / draws


def show(name, agreement, refused):
    given = [own for topic, own in agreement.topics.items() if topic != "regions" and own.answers]
    changed = max(own.changed / own.answers for own in given)
    alone = max(own.changed / own.answers for own in agreement.alone.values() if own.answers)
    cost = max(drop.size for drop in agreement.drops.values())
    print(f"| {name} | {alone:.1%} | {changed:.1%} | {cost:.3f} | {refused:.0%} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+")
    parser.add_argument("--draws", type=int, default=100)
    parser.add_argument("--only", choices=["good", "faults"])
    options = parser.parse_args()
    photos = list(
        {photo.path.resolve(): photo for photo in read_photos(options.data)[::-1]}.values()
    )
    photos = [replace(photo, decode=lambda frame=photo.read(): frame) for photo in photos]  # noqa: B008
    print("| | changed in a stage alone | from frame to answer | accuracy lost | refused |")
    if options.only != "good":
        evidence = evidence_on(photos, PAIRS[0])
        with compiled_pipeline(Bundle.read()) as shipped, shipped.chain.borrow() as steps:
            show("no fault", *trial(evidence, steps, options.draws, with_labels=True))
            for planted, _ in steps:
                for name, change in faults(planted).items():
                    broken = [(s, Faulty(r, change) if s is planted else r) for s, r in steps]
                    show(f"{planted.name}: {name}", *trial(evidence, broken, options.draws))
    for pair in PAIRS if options.only != "faults" else ():
        evidence = evidence_on(photos, pair)
        for target, precision in GOOD:
            with tempfile.TemporaryDirectory() as folder:
                models = load_detector(pair[0]), load_classifier(pair[1])
                choices = ExportOptions(target, precision, gate=False)
                bundle = export(*models, Path(folder, "b"), choices).bundle
            with compiled_pipeline(bundle) as compiled, compiled.chain.borrow() as steps:
                result = trial(evidence, steps, options.draws, with_labels=True)
            show(f"{pair[0]}, {target} {precision}", *result)


if __name__ == "__main__":
    main()
