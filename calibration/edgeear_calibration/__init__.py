"""Reading and sampling data sets, and quantisation."""

import edgeear_runtime  # noqa: F401 (turns off the libraries' telemetry before they load)
