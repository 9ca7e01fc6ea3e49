"""Compiles PyTorch models into a bundle, and proves that the bundle answers as they do."""

import edgeear_runtime  # noqa: F401 (turns off the libraries' telemetry before they load)
from edgeear_export.exporter import Exported, export
from edgeear_export.models import Model
from edgeear_export.options import ExportOptions

__all__ = ["ExportOptions", "Exported", "Model", "export"]
