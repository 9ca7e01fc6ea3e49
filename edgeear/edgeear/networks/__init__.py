"""The networks, by name. Each entry takes the number of classes."""

from collections.abc import Callable, Mapping
from functools import partial

from edgeear.networks.classifier import Classifier
from edgeear.networks.detector import Detector
from edgeear.networks.edge import EdgeClassifier, EdgeDetector
from edgeear.networks.heads_first import OpenClassifier, OpenDetector, OpenFinder
from edgeear.networks.mobilenet import MobileNetClassifier
from edgeear.networks.tokens import TokenClassifier
from edgeear.networks.yolov5 import YoloMg, YoloV5s

FINDERS: dict[str, Callable[[int], Detector]] = {"open-finder": OpenFinder}
DETECTORS: dict[str, Callable[[int], Detector]] = {
    "open-detector": OpenDetector,
    "edge-detector": EdgeDetector,
    "yolov5s": YoloV5s,
    "yolov5s-mg": partial(YoloMg, attention="none", fusion=False),
    **{
        f"yolov5s-mg-{attention}{suffix}": partial(YoloMg, attention=attention, fusion=fusion)
        for fusion, suffix in ((False, ""), (True, "-f"))
        for attention in ("cbam", "se", "eca", "ca")
    },
}
CLASSIFIERS: dict[str, Callable[[int], Classifier]] = {
    "open-classifier": OpenClassifier,
    "edge-classifier": EdgeClassifier,
    "mobilenetv2": MobileNetClassifier,
    "vit": partial(TokenClassifier, patch=8, width=192, encoders=5),
    "mixer": partial(TokenClassifier, patch=16, width=512, mixers=8),
    "mixer-vit": partial(TokenClassifier, patch=8, width=192, mixers=4, encoders=4),
    "mobilenetv2-mixer": partial(TokenClassifier, width=256, mixers=7),
    "mobilenetv2-vit": partial(TokenClassifier, width=256, encoders=7),
}
KINDS: dict[str, Mapping[str, Callable[[int], Detector | Classifier]]] = {
    "finder": FINDERS,
    "detector": DETECTORS,
    "classifier": CLASSIFIERS,
}
