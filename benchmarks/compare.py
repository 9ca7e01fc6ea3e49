"""Times edgeear beside every other way to run its models, and beside Ultralytics, in one run.

docs/performance.md says how to set up the Ultralytics side, which is optional.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median

import cv2
import peers
import torch
from crowds import crowd_frames
from processes import cores

from edgeear.catalog import DEFAULT_FINDER, PAIRS
from edgeear.models import load_classifier, load_detector
from edgeear_calibration.datasets import read_photos
from edgeear_calibration.demo import demo_frame
from edgeear_export import ExportOptions, export
from edgeear_export.gate.evidence import Evidence
from edgeear_export.scoring.evaluation import evaluate
from edgeear_export.source_model import in_order, source_pipeline
from edgeear_runtime import Pipeline
from edgeear_runtime.timing import take_turn

# Width, height, people and threads. The first is the headline, and each other changes one thing.
CASES = {
    "720p": (1280, 720, 1, 2),
    "nobody": (1280, 720, 0, 2),
    "10 people": (1280, 720, 10, 2),
    "640x480": (640, 480, 1, 2),
    "4K": (3840, 2160, 1, 2),
    "1 thread": (1280, 720, 1, 1),
}
# A detector, a classifier and a finder; and the other ways in which they are run.
LINE_UPS = {
    "default": (*PAIRS[0], DEFAULT_FINDER, ("stock", "ONNX Runtime", "torch.compile", "PyTorch")),
    "edge pair": (*PAIRS[1], None, ()),
    "papers' pair": (*PAIRS[2], None, ("stock", "PyTorch")),
    "papers' pair behind the finder": (*PAIRS[2], DEFAULT_FINDER, ("PyTorch",)),
}
WAYS = {"PyTorch": peers.eager, "torch.compile": peers.compiled, "ONNX Runtime": peers.onnxruntime}
SCORED = ("edgeear", "PyTorch", "stock")  # the other ways compute what PyTorch does
ULTRALYTICS = "Ultralytics YOLO26n INT8, detection alone"


def contenders(scratch, calibration):
    """For each name, a function from a thread count to a pipeline."""
    found = {}
    for title, (detector, classifier, finder, ways) in LINE_UPS.items():
        models = load_detector(detector, finder=finder), load_classifier(classifier)
        folder = export(*models, scratch / title, ExportOptions(precision="int8")).bundle.folder
        found[f"{title}, edgeear"] = lambda threads, f=folder: Pipeline.load(
            f, threads=threads, warm=False
        )
        evidence = Evidence(source_pipeline(*models), ExportOptions(calibration=[calibration]))
        for way in ways:
            engines = {
                model.stage: WAYS[way](model)
                if way in WAYS
                else peers.stock(model, evidence.calibration_inputs(model.stage))
                for model in in_order(*models)
            }
            found[f"{title}, {way}"] = partial(pipeline_of, engines)
    return found


def pipeline_of(engines, threads):
    return Pipeline([(stage, engine(threads)) for stage, engine in engines.items()])


def time_case(pipelines, ultralytics, frames, rounds):
    """Each round is on the next of `frames`. Returns the mean of the rounds' median times."""
    times = defaultdict(list)
    for frame in islice(cycle(frames), max(rounds, len(frames))):
        for name, pipeline in pipelines.items():
            times[name].append(median(take_turn(partial(pipeline, frame))))
        if ultralytics:
            ultralytics.show(frame)
            times[ULTRALYTICS].append(median(ultralytics.take_turn()))
    average = fmean if len(frames) > 1 else median
    return {name: average(own) for name, own in times.items()}


def time_cases(makers, ultralytics, crowds, rounds):
    table = {}
    for threads in (1, 2):
        torch.set_num_threads(threads)
        cv2.setNumThreads(threads)
        pipelines = {name: make(threads) for name, make in makers.items()}
        if ultralytics:
            with cores(threads):  # it has no setting for threads
                ultralytics.start(demo_frame(1280, 720))
        for title, case in CASES.items():
            if case[3] == threads:
                frame = demo_frame(*case[:3])
                for name, pipeline in pipelines.items():
                    if (ears := len(pipeline(frame))) != case[2]:
                        print(f"{title}: {name} finds {ears} ears")
                table[title] = time_case(pipelines, ultralytics, [frame], rounds)
    # torch.compile would compile again for each number of people.
    steady = {name: each for name, each in pipelines.items() if "compile" not in name}
    table["crowd"] = time_case(steady, ultralytics, crowds, rounds)
    return {title: table[title] for title in (*CASES, "crowd")}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", help="photos on which the stock conversion calibrates")
    parser.add_argument("val", help="its `coco` photos give the crowd frames, and AP50")
    parser.add_argument("--ultralytics", nargs=2, metavar=("PYTHON", "OPENVINO_MODEL"))
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--json", type=Path, help="also write the figures there")
    parser.add_argument("--pause", action="store_true", help="wait for Enter before timing")
    options = parser.parse_args()
    photos = [photo for photo in read_photos([options.val]) if photo.source == "coco"]
    crowds = [photo.read() for photo in crowd_frames(photos)[::2]]
    with tempfile.TemporaryDirectory() as folder, torch.compiler.config.patch(recompile_limit=64):
        scratch = Path(folder)
        makers = contenders(scratch, options.train)
        scored = [name for name in makers if name.endswith(SCORED)]
        ap50 = {name: evaluate(makers[name](2), photos)["coco"].ap50 for name in scored}
        for name in (name for name in makers if "compile" in name):
            for case in CASES.values():
                makers[name](2)(demo_frame(*case[:3]))
        if options.pause:
            input("Ready to time. Press Enter when the machine is quiet.")
        ultralytics = options.ultralytics and peers.Ultralytics(*options.ultralytics, scratch)
        table = time_cases(makers, ultralytics, crowds, options.rounds)
        if ultralytics:
            ultralytics.close()

    print("| ms a frame |", " | ".join(table), "| AP50 |")
    for name in table["720p"]:
        times = (f"{column[name]:.2f}" if name in column else "" for column in table.values())
        print(f"| {name} |", " | ".join(times), f"| {ap50[name]:.3f} |" if name in ap50 else "| |")
    if options.json:
        options.json.write_text(json.dumps({"ms": table, "ap50": ap50}, indent=1))


if __name__ == "__main__":
    main()
