"""ONNX Runtime on the CPU: for `onnx` bundles, and for checking graphs during export."""

from __future__ import annotations

import numpy as np

from edgeear_runtime.engines import EngineOptions, Network, Outputs, require_device
from edgeear_runtime.engines.host import HostEngine
from edgeear_runtime.engines.processor import processor
from edgeear_runtime.errors import BundleError, EngineError, first_line

try:
    import onnxruntime
except ImportError as error:
    raise EngineError("this bundle needs ONNX Runtime: `pip install onnxruntime`") from error


class OnnxEngine(HostEngine):
    def __init__(self, graph: bytes, threads: int | None = None, *, literal: bool = False) -> None:
        """With `literal`, Q/DQ pairs run as written, and not as this CPU's integer kernels."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or 0
        options.log_severity_level = 4  # it would print each error as well as raise it
        # Two sessions take turns, and the idle one's spinning threads would slow the other.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        if literal:
            options.add_session_config_entry("session.disable_quant_qdq", "1")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self.identity = repr(("onnxruntime", onnxruntime.__version__, processor()))
        self._input = self._session.get_inputs()[0].name
        self._outputs = [output.name for output in self._session.get_outputs()]

    def infer(self, tensor: np.ndarray) -> Outputs:
        outputs = self._session.run(None, {self._input: tensor})
        return dict(zip(self._outputs, outputs, strict=True))


def open_engine(network: Network, options: EngineOptions) -> OnnxEngine:
    require_device(options.device, ["CPU"])
    graph = network.file(".onnx")
    try:
        return OnnxEngine(graph, options.threads)
    except Exception as error:  # ONNX Runtime's errors share no base class
        raise BundleError(f"{network.path('.onnx')}: {first_line(error)}") from error
