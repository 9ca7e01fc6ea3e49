"""On a GPU with TensorRT and a CUDA build of PyTorch: times the shipped models in every precision.

python benchmarks/gpu.py [RESULTS.json]
"""

import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import torch

from edgeear.benchmarking import bench, bench_frames
from edgeear.catalog import PAIRS
from edgeear.models import load_classifier, load_detector
from edgeear_export import ExportOptions, export
from edgeear_runtime.engines.tensorrt.system import find_gpu, import_tensorrt


def main(output="gpu-results.json"):
    record = {"gpu": find_gpu().name, "tensorrt": import_tensorrt().__version__, "runs": []}
    record["torch"] = torch.__version__
    for detector, classifier in PAIRS:
        for precision in ("fp32", "fp16", "int8"):
            with tempfile.TemporaryDirectory() as folder:
                models = load_detector(detector), load_classifier(classifier)
                bundle = export(*models, Path(folder, "b"), ExportOptions("trt", precision)).bundle
                timings = bench(bundle, bench_frames(None))
            print(detector, precision, *(f"{t.name} {t.p50_ms:.2f} ms" for t in timings), sep="  ")
            results = [asdict(timing) for timing in timings]
            record["runs"].append(
                {"detector": detector, "precision": precision, "results": results}
            )
            Path(output).write_text(json.dumps(record, indent=1))


if __name__ == "__main__":
    main(*sys.argv[1:])
