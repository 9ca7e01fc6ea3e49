"""Times edgeear beside every other way to run its models, and beside Ultralytics, in one run.

docs/performance.md says how to set up the Ultralytics side, which is optional.
"""

import argparse
import json
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import cv2
import peers
import torch
from processes import cores, time_commands

from edgeear.catalog import PAIRS
from edgeear.models import load_classifier, load_detector
from edgeear_calibration.datasets import read_photos
from edgeear_calibration.demo import demo_frame
from edgeear_calibration.sampling import split
from edgeear_export import ExportOptions, export
from edgeear_export.scoring.evaluation import evaluate
from edgeear_runtime import Pipeline
from edgeear_runtime.stages import ClassifierStage, DetectorStage
from edgeear_runtime.timing import take_turn

# Width, height, ears and threads. The first is the headline, and the others each change one thing.
CASES = [
    (1280, 720, 1, 2),
    (1280, 720, 1, 1),
    (1280, 720, 0, 2),
    (1280, 720, 10, 2),
    (640, 480, 1, 2),
    (3840, 2160, 1, 2),
]
WAYS = {
    "PyTorch eager": peers.eager,
    "torch.compile": peers.compiled,
    "ONNX Runtime": peers.onnxruntime,
}
SCORED = ("edgeear", "eager", "INT8")  # the other ways compute what eager does
ULTRALYTICS = "Ultralytics YOLO26n INT8, detection alone"


def contenders(scratch, calibration):
    """For each name, a function from a thread count to a pipeline."""
    found = {}
    ways = WAYS | {"stock OpenVINO INT8": partial(peers.stock, photos=calibration)}
    for title, (first, second) in zip(("edge pair", "papers' pair"), PAIRS, strict=True):
        models = load_detector(first), load_classifier(second)
        folder = export(*models, scratch / first, ExportOptions()).bundle.folder
        found[f"{title}, edgeear"] = lambda threads, f=folder: Pipeline.load(f, threads=threads)
        for way, prepare in ways.items():

            def pipeline(threads, models=models, engines=tuple(map(prepare, models))):  # noqa: B008
                detector = DetectorStage(models[0].spec, engines[0](threads))
                return Pipeline(detector, ClassifierStage(models[1].spec, engines[1](threads)))

            found[f"{title}, {way}"] = pipeline
    return found


def time_case(pipelines, ultralytics, frame, rounds):
    times = {name: [] for name in [*pipelines, *[ULTRALYTICS] * bool(ultralytics)]}
    for _ in range(rounds):
        for name, pipeline in pipelines.items():
            times[name] += take_turn(lambda pipeline=pipeline: pipeline(frame))
        if ultralytics:
            times[ULTRALYTICS] += ultralytics.take_turn()
    return {name: median(own) for name, own in times.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ultralytics", nargs=2, metavar=("PYTHON", "OPENVINO_MODEL"))
    parser.add_argument(
        "--data",
        nargs=2,
        metavar=("TRAIN", "VAL"),
        help="the stock conversion calibrates on TRAIN, and AP50 is scored on VAL's `coco` source",
    )
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--json", type=Path, help="also write the figures there")
    options = parser.parse_args()
    table, ap50 = {}, {}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        ultralytics = options.ultralytics and peers.Ultralytics(*options.ultralytics, scratch)
        makers = contenders(scratch, options.data and split(read_photos(options.data[:1]))[0])
        for threads in (2, 1):
            torch.set_num_threads(threads)
            cv2.setNumThreads(threads)
            pipelines = {name: make(threads) for name, make in makers.items()}
            if ultralytics:
                with cores(threads):  # it has no setting for threads
                    ultralytics.start(demo_frame(1280, 720))
            for case in (case for case in CASES if case[3] == threads):
                frame, title = demo_frame(*case[:3]), "{}x{}, ears {}, threads {}".format(*case)
                for name, pipeline in pipelines.items():
                    if (ears := len(pipeline(frame))) != case[2]:
                        print(f"{title}: {name} finds {ears} ears")
                if ultralytics:
                    ultralytics.show(frame)
                table[title] = time_case(pipelines, ultralytics, frame, options.rounds)
        cv2.setNumThreads(-1)
        torch.set_num_threads(2)
        if ultralytics:
            ultralytics.close()
        if options.data:
            photos = [photo for photo in read_photos(options.data[1:]) if photo.source == "coco"]
            for name in filter(lambda name: name.endswith(SCORED), makers):
                ap50[name] = evaluate(Pipeline(makers[name](2).detector), photos)["coco"].ap50
        commands = time_commands(scratch, options.ultralytics)

    print("| ms a frame |", " | ".join(table), "|\n| --- |" + " ---: |" * len(table))
    for name in next(iter(table.values())):
        print(f"| {name} |", " | ".join(f"{column[name]:.2f}" for column in table.values()), "|")
    for name, value in (commands | ap50).items():
        print(f"{name}: {value:.3f}")
    if options.json:
        options.json.write_text(
            json.dumps({"ms": table, "commands": commands, "ap50": ap50}, indent=1)
        )


if __name__ == "__main__":
    main()
