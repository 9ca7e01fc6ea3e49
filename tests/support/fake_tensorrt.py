"""A strict stand-in for TensorRT that really computes: ONNX Runtime behind fake device memory.

It has only the names that edgeear calls, under their real classes' names, and `__slots__` refuses
any other. test_real_bindings.py checks each of them against the real bindings.
"""

import enum
import functools
import json
import math
import sys
import types

import numpy as np
import onnxruntime

from tests.support import fake_cuda
from tests.support.fake_cuda import require

__version__ = "10.3.0"
_state = types.SimpleNamespace(gpu=None, builds=0, error=0.0, caches=[])

NetworkDefinitionCreationFlag = enum.IntEnum("NetworkDefinitionCreationFlag", {"STRONGLY_TYPED": 3})
MemoryPoolType = enum.IntEnum("MemoryPoolType", ["WORKSPACE"])
BuilderFlag = enum.IntEnum("BuilderFlag", ["TF32"])
ExecutionContextAllocationStrategy = enum.IntEnum(
    "ExecutionContextAllocationStrategy", ["USER_MANAGED"]
)


def install(monkeypatch, cache):
    """Put the stand-ins in place of the real libraries. Returns their state, with the `gpu`."""
    from edgeear_runtime.engines.tensorrt import system

    gpu = fake_cuda.Device()
    vars(_state).update(gpu=gpu, builds=0, error=0.0, caches=[])
    for name, module in {
        "tensorrt": sys.modules[__name__],
        "cuda": types.SimpleNamespace(),
        "cuda.bindings": types.SimpleNamespace(driver=fake_cuda.Bindings(gpu)),
        "pycuda": types.SimpleNamespace(driver=fake_cuda.pycuda_driver(gpu)),
    }.items():
        monkeypatch.setitem(sys.modules, name, module)
    for name in ("cuda_bindings", "cuda_pycuda"):  # they hold the last test's device
        sys.modules.pop(f"edgeear_runtime.engines.tensorrt.{name}", None)
    monkeypatch.setattr(system, "find_gpu", lambda: system.Gpu("Orin", (8, 7), (12, 6)))
    monkeypatch.setattr(system, "installed", lambda package: None)
    monkeypatch.setenv("EDGEEAR_CACHE", str(cache))
    return _state


@functools.lru_cache(maxsize=4)
def _session(graph):
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.disable_quant_qdq", "1")
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    return onnxruntime.InferenceSession(graph, options)


@functools.lru_cache(maxsize=32)
def _output_shapes(graph, shape):
    session = _session(graph)
    outputs = session.run(None, {"pixels": np.zeros(shape, np.uint8)})
    return {info.name: o.shape for info, o in zip(session.get_outputs(), outputs, strict=True)}


class ILogger:
    Severity = enum.IntEnum("Severity", {"ERROR": 1, "WARNING": 2})


class IProgressMonitor:
    def phase_start(self, phase_name, parent_phase, num_steps): ...

    def step_complete(self, phase_name, step): ...

    def phase_finish(self, phase_name): ...


class ITensor:
    __slots__ = ("name",)


class INetworkDefinition:
    __slots__ = ("_graph",)

    def get_input(self, index):
        tensor = ITensor()
        tensor.name = _session(self._graph).get_inputs()[index].name
        return tensor


class ParserError:
    def desc(self):
        return "Failed to parse the ONNX model."

    def node_name(self):
        return ""

    def node_operator(self):
        return ""


class OnnxParser:
    __slots__ = ("_network", "num_errors")

    def __init__(self, network, logger):
        self._network, self.num_errors = network, 0

    def parse(self, model):
        try:
            _session(model)
        except Exception:
            self.num_errors = 1
        self._network._graph = model
        return not self.num_errors

    def get_error(self, index):
        return ParserError()


class IOptimizationProfile:
    __slots__ = ("_range",)

    def set_shape(self, input, min, opt, max):
        require(input == "pixels", "no such input")
        self._range = min, max


class ITimingCache:
    def serialize(self):
        return b"timings"


class IBuilderConfig:
    __slots__ = ("_profiles", "progress_monitor")

    def set_memory_pool_limit(self, pool, pool_size):
        require(pool_size >= 1 << 20, "the limit is in bytes")

    def clear_flag(self, flag):
        require(flag in BuilderFlag, "not a flag")

    def add_optimization_profile(self, profile):
        self._profiles.append(profile._range)

    def create_timing_cache(self, serialized_timing_cache):
        _state.caches.append(serialized_timing_cache)
        return ITimingCache()

    def set_timing_cache(self, cache, ignore_mismatch):
        return not ignore_mismatch


class Builder:
    def __init__(self, logger):
        require(isinstance(logger, ILogger), "not a logger")

    def create_network(self, flags):
        require(flags == 1 << NetworkDefinitionCreationFlag.STRONGLY_TYPED, "not strongly typed")
        return INetworkDefinition()

    def create_builder_config(self):
        config = IBuilderConfig()
        config._profiles = []
        return config

    def create_optimization_profile(self):
        return IOptimizationProfile()

    def build_serialized_network(self, network, config):
        monitor = config.progress_monitor
        monitor.phase_start("building", None, 1)
        require(monitor.step_complete("building", 0), "the build was cancelled")
        monitor.phase_finish("building")
        _state.builds += 1
        header = json.dumps([__version__, config._profiles, _state.error]).encode()
        return memoryview(header + b"\n" + network._graph)


class _OnDevice:
    __slots__ = ("_gpu",)

    def __init__(self):
        self._gpu = _state.gpu
        self._gpu.in_context()
        self._gpu.objects.add(id(self))

    def __del__(self):
        self._gpu.in_context()  # if this fails, the object is reported as a leak
        self._gpu.objects.discard(id(self))


class Runtime(_OnDevice):
    __slots__ = ("_logger",)

    def __init__(self, logger):
        super().__init__()
        self._logger = logger

    def _engine(self):
        return ICudaEngine()

    def deserialize_cuda_engine(self, serialized_engine):
        header, _, graph = serialized_engine.partition(b"\n")
        version, profiles, error = json.loads(header)
        if version != __version__:
            self._logger.log(ILogger.Severity.ERROR, "The engine plan file is not compatible")
            return None
        engine = self._engine()
        engine._graph, engine._profiles, engine._error = graph, profiles, error
        # Not in the graph's order, which TensorRT does not promise to keep.
        engine._names = ["pixels", *(info.name for info in _session(graph).get_outputs())][::-1]
        engine.num_io_tensors, engine.device_memory_size_v2 = len(engine._names), 4096
        return engine


class ICudaEngine(_OnDevice):
    __slots__ = (
        "_error",
        "_graph",
        "_names",
        "_profiles",
        "device_memory_size_v2",
        "num_io_tensors",
    )

    def _context(self):
        return IExecutionContext()

    def get_tensor_name(self, index):
        return self._names[index]

    def create_execution_context(self, strategy):
        context = self._context()
        context._engine, context._addresses, context._profile = self, {}, 0
        context._shape = context._scratch = None
        context._has_run = False
        return context


class IExecutionContext(_OnDevice):
    __slots__ = ("_addresses", "_engine", "_has_run", "_profile", "_scratch", "_shape")

    def set_optimization_profile_async(self, profile_index, stream_handle):
        require(stream_handle in self._gpu.streams, "not a stream")
        self._profile = profile_index
        return profile_index < len(self._engine._profiles)

    def set_input_shape(self, name, shape):
        low, high = self._engine._profiles[self._profile]
        fits = name == "pixels" and all(
            a <= b <= c for a, b, c in zip(low, shape, high, strict=True)
        )
        self._shape = tuple(shape) if fits else None
        return fits

    def get_tensor_shape(self, name):
        return (
            self._shape
            if name == "pixels"
            else _output_shapes(self._engine._graph, self._shape)[name]
        )

    def set_device_memory(self, memory, size):
        require(size >= self._engine.device_memory_size_v2, "too little scratch memory")
        self._scratch = memory, size

    def set_tensor_address(self, name, memory):
        self._addresses[name] = memory
        return name in self._engine._names

    def execute_async_v3(self, stream_handle):
        gpu, engine = self._gpu, self._engine
        require(self._shape and self._scratch, "no input shape, or no scratch memory")
        require(set(self._addresses) == set(engine._names), "a tensor has no address")
        require(self._has_run or stream_handle not in gpu.capturing, "captured before any run")
        self._has_run = True
        shape, addresses, scratch = self._shape, dict(self._addresses), self._scratch
        session, error = _session(engine._graph), engine._error

        def work():
            gpu.span(gpu.memory, *scratch)
            pixels = gpu.span(gpu.memory, addresses["pixels"], math.prod(shape)).reshape(shape)
            outputs = session.run(None, {"pixels": pixels})
            for info, output in zip(session.get_outputs(), outputs, strict=True):
                target = gpu.span(gpu.memory, addresses[info.name], output.nbytes)
                target.view(np.float32)[:] = output.ravel() + error

        gpu.enqueue(stream_handle, work)
        return True
