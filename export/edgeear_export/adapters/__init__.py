"""Makes models that were trained elsewhere look like ours: bytes in, boxes and scores out."""

from edgeear_export.adapters.classifiers import adapt_classifier
from edgeear_export.adapters.detectors import adapt_detector

__all__ = ["adapt_classifier", "adapt_detector"]
