"""Compiles and scores one trained network. Each function returns figures by name."""

from edgeear.models import load_classifier, load_detector
from edgeear_calibration.datasets import read_photos
from edgeear_calibration.sampling import classifier_input, detector_input
from edgeear_export import ExportOptions, export
from edgeear_export.scoring.evaluation import answer_labelled, gender_pairs, score
from edgeear_export.scoring.metrics import balanced_accuracy
from edgeear_export.source_model import source_pipeline
from edgeear_runtime import Pipeline
from edgeear_runtime.errors import ExportError
from edgeear_runtime.timing import time_engines


def models_of(run):
    if run.kind == "detector":
        return load_detector(run.weights), None
    return load_detector(), load_classifier(run.weights)


def accuracy(run):
    """Export to INT8 or, if the gate refuses that, FP32; then score PyTorch and the bundle."""
    models, calibration = models_of(run), [run.data / "train"]
    try:
        export(*models, run.bundle, ExportOptions(precision="int8", calibration=calibration))
    except ExportError:
        export(*models, run.bundle, ExportOptions(precision="fp32", calibration=calibration))
    scorer = _recognition if run.kind == "detector" else _gender
    with Pipeline.load(run.bundle) as compiled:
        return {
            "precision": getattr(compiled, run.kind).spec.precision,
            "pytorch": scorer(source_pipeline(*models), run),
            "compiled": scorer(compiled, run),
        }


def _recognition(pipeline, run):
    known = read_photos([run.data / "test"])
    answers = answer_labelled(pipeline, known + run.unseen())
    spec = pipeline.detector.spec
    return {
        "accuracy": score(answers[: len(known)], spec, ()).ap50,
        **vars(score(answers, spec, ()).naming),
    }


def _gender(pipeline, run):
    figures = {}
    for name, photos in (("accuracy", read_photos([run.data / "test"])), ("unseen", run.unseen())):
        if photos:
            pairs = gender_pairs(answer_labelled(pipeline, photos), pipeline.classifier.spec.labels)
            figures[name] = sum(truth == answer for truth, answer in pairs) / len(pairs)
            figures[f"{name}, balanced"] = balanced_accuracy(pairs)
    return figures


def latency(run):
    """The network alone, on one test photo."""
    frame = read_photos([run.data / "test"])[0].read()
    source = getattr(source_pipeline(*models_of(run)), run.kind)
    compiled = getattr(Pipeline.load(run.bundle), run.kind)
    if run.kind == "detector":
        pixels = detector_input(frame, source.spec)
    else:
        pixels = classifier_input(frame, (0, 0, *frame.shape[1::-1]), source.spec)
    pytorch_ms, compiled_ms = time_engines([source.engine, compiled.engine], pixels)
    return {"pytorch": pytorch_ms, "compiled": compiled_ms}
