"""A bundle: a manifest and the files that it lists, read and checked as one."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from edgeear_runtime.bundle import record
from edgeear_runtime.bundle.manifest import Manifest, parse_manifest
from edgeear_runtime.bundle.shipped import SHIPPED_BUNDLE, for_this_processor, shipped_folder
from edgeear_runtime.engines import Engine, EngineOptions, Network, Request, open_engine
from edgeear_runtime.engines.cache import CacheEntry, digest
from edgeear_runtime.errors import BundleError, EngineError, first_line
from edgeear_runtime.stages import Stage

__all__ = ["MANIFEST", "SHIPPED_BUNDLE", "Bundle", "read_manifest"]

MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Bundle:
    """Held in memory, so an engine runs the very bytes that were checked."""

    manifest: Manifest
    files: Mapping[str, bytes] = field(repr=False)
    folder: Path | None = None  # None until it is written

    @classmethod
    def of(cls, manifest: Manifest, files: Mapping[str, bytes]) -> Bundle:
        checksums = {name: _checksum(content) for name, content in sorted(files.items())}
        return cls(replace(manifest, checksums=checksums), files)

    @classmethod
    def read(cls, folder: str | os.PathLike[str] | None = None) -> Bundle:
        """Read the bundle in `folder`, or the one shipped in the package for this kind of CPU."""
        if folder is None:
            shipped = cls.read(shipped_folder())
            return replace(shipped, manifest=for_this_processor(shipped.manifest))
        folder = Path(folder)
        manifest = read_manifest(folder)
        files = {name: _read(folder / name) for name in manifest.checksums}
        for name, content in files.items():
            if _checksum(content) != manifest.checksums[name]:
                cause = "truncated or altered (wrong checksum)" if content else "the file is empty"
                raise BundleError(f"{folder / name}: {cause}; copy or export the bundle again")
        return cls(manifest, files, folder)

    def path(self, name: str) -> Path:
        return (self.folder or Path()) / name

    def file(self, name: str) -> bytes:
        if name not in self.files:
            raise BundleError(f"{self.path(MANIFEST)}: damaged: it does not list {name}")
        return self.files[name]

    def network(self, stage: Stage) -> Network:
        """What an engine for one of the bundle's stages is made from."""
        names = sorted(name for name in self.files if Path(name).stem == stage.name)
        return Network(
            stage.name,
            {Path(name).suffix: self.files[name] for name in names},
            " ".join(self.manifest.checksums[name] for name in names),
            stage.outputs,
            stage.precision,
            stage.bf16_rest,
            stage.input_shapes,
            partial(self.require_verified, stage),
            self.folder,
            self.manifest.versions,
        )

    def open(self, stage: Stage, options: EngineOptions) -> Engine:
        return open_engine(self.manifest.target, self.network(stage), options)

    def verify(self, options: EngineOptions) -> list[record.Check]:
        """Replay the recorded answers on this device, at every input shape."""
        checks = []
        for stage in self.manifest.stages:
            with closing(self.open(stage, options)) as engine:
                own = record.replay(self.file(record.FILE), stage, engine.request())
                checks += [replace(check, work=engine.work(check.shape)) for check in own]
                if all(check.passed for check in own):
                    self._pass_mark(stage, engine).write(b"")
        return checks

    def verify_once(self, stage: Stage, engine: Engine, request: Request) -> None:
        """`require_verified`, unless it has passed on this kind of device with these libraries."""
        mark = self._pass_mark(stage, engine)
        if next(mark.read(), None) is None:
            self.require_verified(stage, request)
            mark.write(b"")

    def require_verified(self, stage: Stage, request: Request) -> None:
        for check in record.replay(self.file(record.FILE), stage, request):
            if not check.passed:
                raise EngineError(
                    f"{self.path(record.FILE)}: the {stage.name} does not answer here as it did "
                    f"when exported: scores moved by up to {check.worst_change:.3f} and boxes by "
                    f"{check.box_change:.3f}; export it in a higher precision"
                )

    def _pass_mark(self, stage: Stage, engine: Engine) -> CacheEntry:
        settings = stage.sizes, stage.max_batch, stage.precision, stage.bf16_rest
        key = repr((self.manifest.checksums, settings, engine.identity))
        return CacheEntry(f"{stage.name}-{digest(key.encode())}", ".verified")


def read_manifest(folder: Path) -> Manifest:
    if not folder.exists():
        raise BundleError(f"{folder}: no such bundle")
    if not (folder / MANIFEST).exists():
        raise BundleError(f"{folder}: not a bundle, which is a folder that holds {MANIFEST}")
    return parse_manifest(_read(folder / MANIFEST), str(folder / MANIFEST))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BundleError(f"{path}: {first_line(error)}") from error


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
