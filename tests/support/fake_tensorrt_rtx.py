"""What TensorRT-RTX adds to the stand-in for TensorRT, as its documentation describes it.

A plan runs only on the GPUs that it was built for, which by default leave out Turing. A run can be
captured only with REQUIRE_USER_ALLOCATION. Kernels that the runtime cache lacks are compiled.
"""

import enum
import json
import sys

from tests.support import fake_tensorrt as base
from tests.support.fake_cuda import require
from tests.support.fake_tensorrt import (  # noqa: F401
    ExecutionContextAllocationStrategy,
    ILogger,
    IProgressMonitor,
    MemoryPoolType,
    NetworkDefinitionCreationFlag,
    OnnxParser,
    _state,
)

__version__ = "1.7.1"

BuilderFlag = enum.IntEnum("BuilderFlag", ["TF32", "REQUIRE_USER_ALLOCATION"])
ComputeCapability = enum.IntEnum("ComputeCapability", ["CURRENT"])
DynamicShapesKernelSpecializationStrategy = enum.IntEnum("Strategy", ["EAGER"])


def install(monkeypatch):
    """Call it after the other stand-in's `install`. The GPU is a Turing."""
    from edgeear_runtime.engines.tensorrt import system

    _state.compilations = 0
    monkeypatch.setitem(sys.modules, "tensorrt", None)
    monkeypatch.setitem(sys.modules, "tensorrt_rtx", sys.modules[__name__])
    monkeypatch.setattr(system, "find_gpu", lambda: system.Gpu("RTX 2080", (7, 5), (13, 0)))


class IBuilderConfig(base.IBuilderConfig):
    __slots__ = ("_for_this_gpu", "_user_allocation", "num_compute_capabilities")

    def clear_flag(self, flag):
        require(flag == BuilderFlag.TF32, "not that flag")

    def set_flag(self, flag):
        self._user_allocation = flag == BuilderFlag.REQUIRE_USER_ALLOCATION

    def set_compute_capability(self, compute_capability, index):
        require(index < self.num_compute_capabilities, "the number of capabilities is not set")
        self._for_this_gpu = compute_capability == ComputeCapability.CURRENT


class Builder(base.Builder):
    def create_builder_config(self):
        config = IBuilderConfig()
        config._profiles, config._for_this_gpu, config._user_allocation = [], False, False
        return config

    def build_serialized_network(self, network, config):
        header = json.dumps([config._for_this_gpu, config._user_allocation]).encode()
        return memoryview(header + b"\n" + super().build_serialized_network(network, config))


class IRuntimeCache(base._OnDevice):
    __slots__ = ("_kernels",)

    def serialize(self):
        return memoryview(json.dumps(self._kernels).encode())

    def deserialize(self, blob):
        self._kernels = json.loads(blob)
        return True


class IRuntimeConfig(base._OnDevice):
    __slots__ = ("_cache", "_strategy", "dynamic_shapes_kernel_specialization_strategy")

    def set_execution_context_allocation_strategy(self, strategy):
        self._strategy = strategy

    def create_runtime_cache(self):
        cache = IRuntimeCache()
        cache._kernels = []
        return cache

    def set_runtime_cache(self, cache):
        self._cache = cache
        return True


class IExecutionContext(base.IExecutionContext):
    __slots__ = ("_config",)

    def set_input_shape(self, name, shape):
        if list(shape) not in (kernels := self._config._cache._kernels):
            kernels.append(list(shape))
            _state.compilations += 1
        return super().set_input_shape(name, shape)

    def is_stream_capturable(self, stream):
        return self._engine._user_allocation


class ICudaEngine(base.ICudaEngine):
    __slots__ = ("_user_allocation",)
    _context = IExecutionContext

    def create_runtime_config(self):
        return IRuntimeConfig()

    def create_execution_context(self, runtime_config):
        context = super().create_execution_context(runtime_config._strategy)
        context._config = runtime_config
        return context


class Runtime(base.Runtime):
    __slots__ = ()
    _engine = ICudaEngine

    def deserialize_cuda_engine(self, serialized_engine):
        header, _, plan = serialized_engine.partition(b"\n")
        for_this_gpu, user_allocation = json.loads(header)
        if not for_this_gpu:
            self._logger.log(ILogger.Severity.ERROR, "The engine does not support SM 7.5")
            return None
        engine = super().deserialize_cuda_engine(plan)
        engine._user_allocation = user_allocation
        return engine
