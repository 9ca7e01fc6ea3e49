"""Compiles PyTorch models into a bundle, and proves that the bundle answers as they do."""

import edgeear_runtime  # noqa: F401 (turns off the libraries' telemetry before they load)
from edgeear_export.export_options import ExportOptions
from edgeear_export.exporter import Exported, export, export_stages
from edgeear_export.source_model import Model

__all__ = ["ExportOptions", "Exported", "Model", "export", "export_stages"]
