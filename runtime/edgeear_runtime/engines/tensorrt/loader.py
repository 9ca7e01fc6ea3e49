"""Opens a TensorRT bundle: a stored engine if one fits this device, or else a new, verified one."""

from __future__ import annotations

import logging
import platform
from contextlib import ExitStack, closing
from pathlib import Path

from edgeear_runtime.engines import PREBUILT, EngineOptions, Network, require_device
from edgeear_runtime.engines.cache import CacheEntry, cache_folder, digest
from edgeear_runtime.engines.tensorrt import system
from edgeear_runtime.engines.tensorrt.builder import BuildOptions, build_plan, profiles_for
from edgeear_runtime.engines.tensorrt.trt_engine import TensorRtEngine, UnusablePlanError
from edgeear_runtime.errors import EngineError

log = logging.getLogger(__name__)


class _Loader:
    def __init__(self, network: Network, options: EngineOptions) -> None:
        self.network, self.options = network, options
        self.gpu = system.find_gpu()
        require_device(options.device, ["GPU"])
        self.trt = system.tensorrt_for(self.gpu)
        self.graph, self.name = network.file(".onnx"), str(network.path(".onnx"))
        self.profiles = profiles_for(network)
        machine = digest(f"{self.gpu.name} {platform.system()} {platform.machine()}".encode())[:8]
        device = "trt{}-sm{}{}-{}".format(self.trt.__version__, *self.gpu.capability, machine)
        stem = f"{network.name}-{digest(self.graph + repr(self.profiles).encode())}-{device}"
        prebuilt = network.folder / PREBUILT if network.folder else None
        self.plans = CacheEntry(stem, ".engine", prebuilt)
        self.timings = CacheEntry(f"timing-{device}", ".cache", prebuilt)

    def start(self, plan: bytes) -> TensorRtEngine:
        device = f"{self.gpu} {self.trt.__version__}"
        return TensorRtEngine(self.trt, plan, self.profiles, self.options.cuda, device)

    def stored(self) -> TensorRtEngine | None:
        for plan in self.plans.read():
            try:
                return self.start(plan)
            except UnusablePlanError as error:
                log.warning("%s: its stored engine is of no use: %s", self.name, error)
        return None

    def build(self, options: BuildOptions, prebuild: bool) -> tuple[TensorRtEngine, Path | None]:
        log.warning(
            "%s: building an engine for %s, which can take minutes", self.name, self.gpu.name
        )
        timings = next(self.timings.read(), b"")
        built = build_plan(self.trt, self.graph, self.name, self.profiles, options, timings)
        if built.timing_cache:
            self.timings.write(built.timing_cache, prebuild=prebuild)
        with ExitStack() as on_failure:
            engine = on_failure.enter_context(closing(self.start(built.plan)))
            # Only then is it stored, so every engine on disk has passed on this kind of device.
            self.network.check(engine.request())
            engine.close_requests()
            on_failure.pop_all()
        return engine, self.plans.write(built.plan, prebuild=prebuild)


def open_engine(network: Network, options: EngineOptions) -> TensorRtEngine:
    loader = _Loader(network, options)
    if engine := loader.stored():
        return engine
    if not options.build:
        raise EngineError(
            f"{loader.name}: no engine for TensorRT {loader.trt.__version__} on {loader.gpu.name}, "
            f"and building is forbidden; run `edgeear build {network.folder}` first"
        )
    engine, path = loader.build(BuildOptions(), prebuild=False)
    if path is None:
        log.warning("%s; it will be built again at every start", _nowhere(loader.name))
    return engine


def prebuild(network: Network, options: BuildOptions, cuda: str = EngineOptions.cuda) -> Path:
    """Build and verify an engine, whether or not there is one yet, and store it in its bundle."""
    loader = _Loader(network, EngineOptions(cuda=cuda))
    engine, path = loader.build(options, prebuild=True)
    engine.close()
    if path is None:
        raise EngineError(_nowhere(loader.name))
    return path


def _nowhere(name: str) -> str:
    return (
        f"{name}: its engine cannot be stored in {cache_folder()} (EDGEEAR_CACHE), which is "
        "read-only, full or too small (EDGEEAR_CACHE_MB)"
    )
