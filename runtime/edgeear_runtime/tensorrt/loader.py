"""Opens a TensorRT bundle: a stored engine if one fits this device, or else a new, verified one."""

from __future__ import annotations

import logging
import platform
from contextlib import ExitStack, closing
from pathlib import Path

from edgeear_runtime.bundle import ENGINES, Bundle
from edgeear_runtime.engines import EngineOptions
from edgeear_runtime.errors import EngineError
from edgeear_runtime.store import Shelf, cache_folder, digest
from edgeear_runtime.tensorrt import system
from edgeear_runtime.tensorrt.builder import BuildOptions, build_plan, profiles_for
from edgeear_runtime.tensorrt.engine import TensorRtEngine, UnusablePlanError
from edgeear_runtime.verify import require_verified

log = logging.getLogger(__name__)


class _Loader:
    def __init__(self, bundle: Bundle, role: str, options: EngineOptions) -> None:
        self.bundle, self.role, self.options = bundle, role, options
        self.gpu = system.find_gpu()
        self.trt = system.import_tensorrt()
        self.graph, self.name = bundle.file(f"{role}.onnx"), str(bundle.path(f"{role}.onnx"))
        self.profiles = profiles_for(bundle.manifest.specs[role])
        machine = digest(f"{self.gpu.name} {platform.system()} {platform.machine()}".encode())[:8]
        device = "trt{}-sm{}{}-{}".format(self.trt.__version__, *self.gpu.capability, machine)
        stem = f"{role}-{digest(self.graph + repr(self.profiles).encode())}-{device}"
        folder = bundle.folder / ENGINES if bundle.folder else None
        self.plans = Shelf(folder, stem, ".engine")
        self.timings = Shelf(folder, f"timing-{device}", ".cache")

    def start(self, plan: bytes) -> TensorRtEngine:
        return TensorRtEngine(self.trt, plan, self.profiles, self.options.cuda)

    def stored(self) -> TensorRtEngine | None:
        for plan in self.plans.read():
            try:
                return self.start(plan)
            except UnusablePlanError as error:
                log.warning("%s: its stored engine is of no use: %s", self.name, error)
        return None

    def build(self, options: BuildOptions) -> tuple[TensorRtEngine, Path | None]:
        log.warning(
            "%s: building an engine for %s, which can take minutes", self.name, self.gpu.name
        )
        timings = next(self.timings.read(), b"")
        built = build_plan(self.trt, self.graph, self.name, self.profiles, options, timings)
        if built.timing_cache:
            self.timings.write(built.timing_cache)
        with ExitStack() as on_failure:
            engine = on_failure.enter_context(closing(self.start(built.plan)))
            # Only then is it stored, so every engine on disk has passed on this kind of device.
            require_verified(self.bundle, self.role, engine)
            on_failure.pop_all()
        return engine, self.plans.write(built.plan)


def open_engine(bundle: Bundle, role: str, options: EngineOptions) -> TensorRtEngine:
    loader = _Loader(bundle, role, options)
    if engine := loader.stored():
        return engine
    if not options.build:
        raise EngineError(
            f"{loader.name}: no engine for TensorRT {loader.trt.__version__} on {loader.gpu.name}, "
            f"and building is forbidden; run `edgeear build {bundle.folder}` first"
        )
    engine, path = loader.build(BuildOptions())
    if path is None:
        log.warning("%s; it will be built again at every start", _nowhere(loader.name))
    return engine


def build_bundle(
    bundle: Bundle, options: BuildOptions, cuda: str = EngineOptions.cuda
) -> list[Path]:
    """Build, verify and store the engines of a bundle, whether or not it has any yet."""
    if (target := bundle.manifest.target) != "trt":
        raise EngineError(f"{bundle.folder}: is for {target}, which runs with nothing to build")
    paths = []
    for role in bundle.manifest.specs:
        loader = _Loader(bundle, role, EngineOptions(cuda=cuda))
        engine, path = loader.build(options)
        engine.close()
        if path is None:
            raise EngineError(_nowhere(loader.name))
        paths.append(path)
    return paths


def _nowhere(name: str) -> str:
    return f"{name}: its engine fits neither in the bundle nor in {cache_folder()} (EDGEEAR_CACHE)"
