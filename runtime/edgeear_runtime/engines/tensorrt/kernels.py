"""TensorRT-RTX compiles its kernels on the device, as contexts are made. This keeps them."""

from __future__ import annotations

from typing import Any

from edgeear_runtime.engines.cache import CacheEntry


class KernelCache:
    """Use it only while the CUDA context is current, and drop it after its engine's contexts."""

    def __init__(self, trt: Any, engine: Any, entry: CacheEntry) -> None:
        self._entry = entry
        self.config = engine.create_runtime_config()
        self.config.set_execution_context_allocation_strategy(
            trt.ExecutionContextAllocationStrategy.USER_MANAGED
        )
        # By default a slow kernel stands in at first, and a CUDA graph would keep that for good.
        self.config.dynamic_shapes_kernel_specialization_strategy = (
            trt.DynamicShapesKernelSpecializationStrategy.EAGER
        )
        self._cache = self.config.create_runtime_cache()
        stored = next(entry.read(), b"")
        # It refuses kernels that were compiled for another GPU or driver, and then stays empty.
        self._stored_size = len(stored) if stored and self._cache.deserialize(stored) else 0
        self.config.set_runtime_cache(self._cache)

    def store(self) -> None:
        """Write it, if kernels have been added."""
        content = bytes(self._cache.serialize() or b"")
        if len(content) > self._stored_size:
            self._entry.write(content)
            self._stored_size = len(content)
