"""ONNX Runtime on the CPU: for `onnx` bundles, and for checking graphs during export."""

from __future__ import annotations

from collections.abc import Sequence

from edgeear_runtime.bundle import Bundle
from edgeear_runtime.engines import EngineOptions, Shape
from edgeear_runtime.engines.host import HostInputs
from edgeear_runtime.errors import BundleError, EngineError, first_line
from edgeear_runtime.images import Floats, Pixels

try:
    import onnxruntime
except ImportError as error:
    raise EngineError("this bundle needs ONNX Runtime: `pip install onnxruntime`") from error


class OnnxEngine(HostInputs):
    def __init__(self, graph: bytes, threads: int | None = None, *, literal: bool = False) -> None:
        """With `literal`, Q/DQ pairs run as written, and not as this CPU's integer kernels."""
        super().__init__()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or 0
        options.log_severity_level = 3
        # Two sessions take turns, and the idle one's spinning threads would slow the other.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        if literal:
            options.add_session_config_entry("session.disable_quant_qdq", "1")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._name = self._session.get_inputs()[0].name

    def run(self, shape: Shape) -> Sequence[Floats]:
        return self.infer(self.input(shape))

    def infer(self, tensor: Pixels | Floats) -> Sequence[Floats]:
        return self._session.run(None, {self._name: tensor})


def open_engine(bundle: Bundle, role: str, options: EngineOptions) -> OnnxEngine:
    graph = bundle.file(f"{role}.onnx")
    try:
        return OnnxEngine(graph, options.threads)
    except Exception as error:  # ONNX Runtime's errors share no base class
        raise BundleError(f"{bundle.path(f'{role}.onnx')}: {first_line(error)}") from error
