"""Rebuilds what ships beside the weights: python scripts/ship.py [--open DATA] [--other DATA]

With data, it records the INT8 calibration of the default models or of the others on that. Then it
exports the shipped bundles: INT8, and FP16 for Arm.
"""

import argparse
import logging
import tempfile
from pathlib import Path

from edgeear.catalog import PAIRS, recorded_calibration
from edgeear.models import load_classifier, load_detector
from edgeear_export import ExportOptions, export
from edgeear_export.targets import load_target
from edgeear_export.writer import write_bundle
from edgeear_runtime.bundle.shipped import SHIPPED_BUNDLE, SHIPPED_FP16_BUNDLE

# At the defaults this export passes the gate, but loses over 0.01 on the validation photos.
STRICTER = {("edge-detector", "trt"): {"calibrator": "minmax", "max_drop": 0.006}}


def record(pair: tuple[str, str], data: list[str], target: str, scratch: Path) -> None:
    models = load_detector(pair[0]), load_classifier(pair[1])
    options = ExportOptions(target, "int8", data, **STRICTER.get((pair[0], target), {}))
    exported = export(*models, scratch, options)
    print(exported.agreement)
    for stage in exported.bundle.manifest.stages:
        file = recorded_calibration(stage.model) / f"{load_target(target).RANGES}.npz"
        exported.ranges[stage.name].save(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--open", nargs="+", help="photos that allow commercial use")
    parser.add_argument("--other", nargs="+", help="photos for the non-commercial models")
    parser.add_argument("--targets", nargs="+", default=["openvino", "trt"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "bundle")
        for pair in PAIRS:
            if data := options.open if pair == PAIRS[0] else options.other:
                for target in options.targets:
                    record(pair, data, target, scratch)
        models = load_detector(), load_classifier()
        for precision, place in {"int8": SHIPPED_BUNDLE, "fp16": SHIPPED_FP16_BUNDLE}.items():
            exported = export(*models, scratch, ExportOptions(precision=precision))
            write_bundle(exported.bundle, place)


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("edgeear_export").setLevel(logging.INFO)
    main()
