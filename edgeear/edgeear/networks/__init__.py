"""The networks, by name. Each entry takes the number of classes."""

from collections.abc import Callable
from functools import partial

from edgeear.networks.classifier import Classifier
from edgeear.networks.detector import Detector
from edgeear.networks.edge import EdgeClassifier, EdgeDetector
from edgeear.networks.mobilenet_vit import MobileNetVit
from edgeear.networks.yolo_mg import YoloMg

DETECTORS: dict[str, Callable[[int], Detector]] = {
    "edge-detector": EdgeDetector,
    "yolov5s-mg-cbam-f": partial(YoloMg, attention="cbam", fusion=True),
}
CLASSIFIERS: dict[str, Callable[[int], Classifier]] = {
    "edge-classifier": EdgeClassifier,
    "mobilenetv2-vit": MobileNetVit,
}
