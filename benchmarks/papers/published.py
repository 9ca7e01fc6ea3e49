"""The papers' own figures on EarVN1.0. None where their text gives none."""

# Tables 1, 2 and 4 at 1,000 epochs: parameters (M), GFLOPs, size (MB), mAP@0.5, CPU milliseconds.
DETECTORS = {
    "yolov5s": (6.76, 16.4, 13.7, 0.882, None),
    "yolov5s-mg": (2.06, 3.7, 4.34, 0.855, 87.7),
    "yolov5s-mg-cbam": (3.95, 6.7, 8.1, 0.883, None),
    "yolov5s-mg-se": (2.12, 3.9, 4.4, 0.859, None),
    "yolov5s-mg-eca": (2.02, 3.8, 4.3, 0.833, None),
    "yolov5s-mg-ca": (2.06, 3.8, 4.2, 0.855, None),
    "yolov5s-mg-cbam-f": (5.2, 8.3, 10.9, 0.919, 137.6),
    "yolov5s-mg-se-f": (2.89, 4.6, 6.03, 0.856, 103.4),
    "yolov5s-mg-eca-f": (2.89, 4.6, 6.03, 0.878, 113.4),
    "yolov5s-mg-ca-f": (2.8, 4.5, 5.9, 0.870, 117.4),
}
# The same, with accuracy. Parameters are worked out from the ratios that the text gives.
CLASSIFIERS = {
    "mobilenetv2": (2, None, None, 0.8555, None),
    "vit": (2, None, None, 0.9049, None),
    "mixer": (16, None, None, 0.8845, None),
    "mixer-vit": (None, None, None, 0.9180, None),
    "mobilenetv2-mixer": (None, None, None, 0.9634, None),
    "mobilenetv2-vit": (7.6, None, None, 0.9666, None),
}
