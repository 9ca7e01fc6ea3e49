"""Applies the rules that set the default thresholds: python benchmarks/thresholds.py VAL.json

docs/model-card.md states them. It runs the shipped bundle, and the other detectors in PyTorch.
"""

import sys
from dataclasses import replace

import numpy as np

from edgeear.catalog import PAIRS
from edgeear.models import load_detector
from edgeear_calibration.datasets import read_photos
from edgeear_export.scoring.answers import answer_all
from edgeear_export.scoring.evaluation import precision_of, score
from edgeear_export.source_model import source_pipeline
from edgeear_runtime import Pipeline
from edgeear_runtime.postprocess import holds_centre, overlap

CANDIDATES = [round(value, 2) for value in np.arange(0.3, 0.9, 0.01).tolist()]
FINDER_CANDIDATES = (0.1, 0.15, 0.2, 0.25, 0.3, 0.35)
MAX_FALSE_ALARMS, MIN_PRECISION, MAX_WINDOWS = 0.01, 0.9, 2


def run(pipeline, photos):
    return answer_all(photos, pipeline, pipeline.chain.topics), pipeline.chain.topics


def shipped_with(finder, detector):
    """The shipped bundle's first two stages, each with some fields changed."""
    engines = zip(Pipeline.load(warm=False).chain.engines, (finder, detector), strict=False)
    return Pipeline([(replace(stage, **new), engine) for (stage, engine), new in engines])


def for_regions(photos):
    """The lowest that keeps down the number of windows, which is what a crowd costs."""
    photos = [photo for photo in photos if photo.source == "coco"]
    heads = sum(len(photo.heads) for photo in photos)
    for threshold in FINDER_CANDIDATES:
        answers, _ = run(shipped_with({"min_score": threshold}, {}), photos)
        windows = sum(len(answer.findings["regions"]) for answer in answers) / heads
        print(threshold, f"{windows:.2f} windows a head", precision_of(answers, ["ear"]).ap50)
        if windows <= MAX_WINDOWS:
            return threshold
    raise SystemExit("no threshold for regions meets the rule")


def for_heads(answers, topics):
    """The lowest at which heads are precise enough, and photos of nobody show nobody."""
    nobody = [answer for answer in answers if answer.photo.source == "nobody"]
    for threshold in CANDIDATES:
        heads = score(
            answers, topics | {"heads": topics["heads"]._replace(threshold=threshold)}
        ).heads
        alarms = [any(h.score >= threshold for h in a.findings["heads"]) for a in nobody]
        print(threshold, heads, f"false alarms {np.mean(alarms):.3f}")
        if heads.precision >= MIN_PRECISION and np.mean(alarms) <= MAX_FALSE_ALARMS:
            return threshold
    raise SystemExit("no threshold for heads meets the rule")


def for_ears(answers):
    """The one with the best F1, of those at which photos of nobody show no ear."""
    scores, hits, total = [], [], sum(len(answer.photo.ears) for answer in answers)
    for answer in answers:
        left = [ear.box for ear in answer.photo.ears]
        for box, sure, *_ in answer.findings["ears"]:
            match = next((truth for truth in left if overlap(box, truth) >= 0.5), None)
            if match:
                left.remove(match)
            if match or not any(holds_centre(region, box) for region in answer.photo.ignored):
                scores.append(sure)
                hits.append(match is not None)
    scores, hits, f1 = np.array(scores), np.array(hits), {}
    nobody = [answer.findings["ears"] for answer in answers if answer.photo.source == "nobody"]
    for threshold in CANDIDATES:
        alarms = np.mean([any(ear.score >= threshold for ear in ears) for ears in nobody] or [0])
        if alarms <= MAX_FALSE_ALARMS:
            f1[threshold] = (
                2 * hits[scores >= threshold].sum() / (total + (scores >= threshold).sum())
            )
    print("F1 by the ears' threshold:", {key: round(float(value), 3) for key, value in f1.items()})
    return max(f1, key=f1.get)


def main(data):
    photos = read_photos([data])
    finder = {"min_score": for_regions(photos)}
    heads = for_heads(*run(shipped_with(finder, {}), photos))
    ears = for_ears(run(shipped_with(finder, {"min_head_score": heads}), photos)[0])
    print(f"{PAIRS[0][0]}: regions {finder['min_score']}, heads {heads}, ears {ears}")
    with_people = [photo for photo in photos if photo.source != "nobody"]
    for name, _ in PAIRS[1:]:
        answers, _ = run(source_pipeline(load_detector(name)), with_people)
        print(f"{name}: ears {for_ears(answers)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
