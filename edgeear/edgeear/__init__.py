"""The command line, the PyTorch networks with their shipped weights, and training."""

from edgeear_runtime import __version__

__all__ = ["__version__"]
