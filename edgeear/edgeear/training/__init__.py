"""Training for detectors and classifiers."""
