"""Rebuilds what ships beside the weights: python scripts/ship.py [DATA...]

With DATA, records each shipped model's INT8 calibration on it. Then exports the shipped bundle.
"""

import logging
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from edgeear.catalog import PAIRS, recorded_calibration
from edgeear.models import load_classifier, load_detector
from edgeear_export import ExportOptions, export
from edgeear_export.targets import load_target
from edgeear_export.writer import write_bundle
from edgeear_runtime.bundle import SHIPPED_BUNDLE

# TensorRT's symmetric INT8 leaves 7 bits for a ReLU's output. The gate passes without these, but
# each is its network's most sensitive layer, by a factor of two.
ALSO_IN_FLOAT = {
    "edge-detector": "/stage_8/stage_8.0/conv/Conv",
    "edge-classifier": "/backbone/blocks/blocks.0/first/conv/Conv",
}


def record(pair: tuple[str, str], data: list[str], scratch: Path) -> None:
    for target in ("openvino", "trt"):
        models = load_detector(pair[0]), load_classifier(pair[1])
        exported = export(*models, scratch, ExportOptions(target, "int8", data))
        print(target, pair, exported.agreement)
        for name, ranges in zip(pair, exported.ranges.values(), strict=True):
            if target == "trt" and name in ALSO_IN_FLOAT:
                ranges = replace(ranges, keep_float=(*ranges.keep_float, ALSO_IN_FLOAT[name]))
            ranges.save(recorded_calibration(name) / f"{load_target(target).RANGES}.npz")


def main(data: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "bundle")
        for pair in PAIRS if data else ():
            record(pair, data, scratch)
        exported = export(
            load_detector(), load_classifier(), scratch, ExportOptions(precision="int8")
        )
        write_bundle(exported.bundle, SHIPPED_BUNDLE)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    main(sys.argv[1:])
