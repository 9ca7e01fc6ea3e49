"""Applies the rules that set the default thresholds: python benchmarks/thresholds.py VAL.json

docs/model-card.md states them. It runs the shipped weights in PyTorch.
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
from edgeear_runtime.postprocess import holds_centre, overlap

CANDIDATES = [round(value, 2) for value in np.arange(0.3, 0.9, 0.02).tolist()]
FINDER_CANDIDATES = (0.15, 0.2, 0.25, 0.3)  # any lower, and most windows hold no head
MAX_FALSE_ALARMS, MIN_PRECISION, MAX_AP_LOSS = 0.01, 0.9, 0.01


def run(detector, photos):
    pipeline = source_pipeline(detector)
    return answer_all(photos, pipeline, pipeline.chain.topics), pipeline.chain.topics


def with_stage(model, **changes):
    return replace(model, stage=replace(model.stage, **changes))


def for_regions(detector, photos):
    """The highest that costs little AP50 on everyday scenes."""
    photos, ap50 = [photo for photo in photos if photo.source == "coco"], {}
    for threshold in FINDER_CANDIDATES:
        finder = with_stage(detector.before, min_score=threshold)
        ap50[threshold] = precision_of(
            run(replace(detector, before=finder), photos)[0], ["ear"]
        ).ap50
    print("AP50 by the finder's threshold:", {key: round(value, 3) for key, value in ap50.items()})
    return max(key for key, value in ap50.items() if value >= max(ap50.values()) - MAX_AP_LOSS)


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
    photos, detector = read_photos([data]), load_detector()
    regions = for_regions(detector, photos)
    detector = replace(detector, before=with_stage(detector.before, min_score=regions))
    heads = for_heads(*run(detector, photos))
    ears = for_ears(run(with_stage(detector, min_head_score=heads), photos)[0])
    print(f"{PAIRS[0][0]}: regions {regions}, heads {heads}, ears {ears}")
    with_people = [photo for photo in photos if photo.source != "nobody"]
    for name, _ in PAIRS[1:]:
        print(f"{name}: ears {for_ears(run(load_detector(name), with_people)[0])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
