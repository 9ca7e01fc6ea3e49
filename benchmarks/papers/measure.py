"""Compiles and scores one trained network. Each function returns figures by name."""

import numpy as np

from edgeear.models import load_classifier, load_detector
from edgeear_calibration.datasets import read_photos
from edgeear_export import ExportOptions, export
from edgeear_export.scoring.evaluation import answer_labelled, score
from edgeear_export.scoring.metrics import balanced_accuracy
from edgeear_export.scoring.persons import gender_pairs
from edgeear_export.source_model import source_pipeline
from edgeear_runtime import Pipeline
from edgeear_runtime.errors import DataError, ExportError
from edgeear_runtime.preprocess import cut_ear, fit, letterbox
from edgeear_runtime.timing import time_engines


def models_of(run):
    """A bundle needs a detector, though a crop goes to the classifier whole."""
    if run.kind == "detector":
        return load_detector(run.weights), None
    return load_detector("edge-detector", shapes=((96, 128),)), load_classifier(run.weights)


def accuracy(run):
    """Export to INT8 or, if the gate refuses that, FP32; then score PyTorch and the bundle."""
    models, calibration = models_of(run), [run.data / "train"]
    try:
        export(*models, run.bundle, ExportOptions(precision="int8", calibration=calibration))
    except (ExportError, DataError):  # its answers change, or it gives too few to judge by
        options = ExportOptions(precision="fp32", calibration=calibration, gate=False)
        export(*models, run.bundle, options)
    scorer = _recognition if run.kind == "detector" else _gender
    with Pipeline.load(run.bundle) as compiled:
        return {
            "precision": compiled.chain.stages[-1].precision,
            "pytorch": scorer(source_pipeline(*models), run),
            "compiled": scorer(compiled, run),
        }


def _recognition(pipeline, run):
    known, topics = read_photos([run.data / "test"]), pipeline.chain.topics
    answers = answer_labelled(pipeline, known + run.unseen())
    return {
        "accuracy": score(answers[: len(known)], topics).ap50,
        **vars(score(answers, topics).naming),
    }


def _gender(pipeline, run):
    figures = {}
    for name, photos in (("accuracy", read_photos([run.data / "test"])), ("unseen", run.unseen())):
        if photos:
            pairs = gender_pairs(answer_labelled(pipeline, photos), pipeline.chain.topics)
            figures[name] = sum(truth == answer for truth, answer in pairs) / len(pairs)
            figures[f"{name}, balanced"] = balanced_accuracy(pairs)
    return figures


def latency(run):
    """The network alone, on one test photo."""
    frame = read_photos([run.data / "test"])[0].read()
    stage, source = source_pipeline(*models_of(run)).chain.engines[-1]
    _, compiled = Pipeline.load(run.bundle).chain.engines[-1]
    pixels = np.empty(stage.input_shapes()[0], np.uint8)
    if run.kind == "detector":
        letterbox(frame, fit(frame.shape[1::-1], stage.shapes, stage.centred), pixels[0])
    else:
        cut_ear(frame, (0, 0, *frame.shape[1::-1]), stage.context, pixels[0])
    pytorch_ms, compiled_ms = time_engines([source, compiled], pixels)
    return {"pytorch": pytorch_ms, "compiled": compiled_ms}
