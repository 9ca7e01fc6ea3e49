"""manifest.json: what a bundle holds and how to run it."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from dataclasses import fields as fields_of
from typing import Any, get_args, get_origin, get_type_hints

from edgeear_runtime.bundle.migrations import FORMAT_VERSION, migrate_manifest
from edgeear_runtime.engines import TARGETS
from edgeear_runtime.errors import BundleError, first_line
from edgeear_runtime.stages import KINDS, Stage

_PLAIN_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]*")


@dataclass(frozen=True)
class Manifest:
    target: str
    stages: tuple[Stage, ...]  # in the order in which they run
    checksums: Mapping[str, str] = field(default_factory=dict)  # file name to SHA-256
    versions: Mapping[str, str] = field(default_factory=dict)  # of the libraries that exported it
    gate: Mapping[str, Any] = field(default_factory=dict)  # agreement with the source models

    def __post_init__(self) -> None:
        names = [stage.name for stage in self.stages]
        if not names or len(set(names)) < len(names):
            raise ValueError("a bundle needs at least one stage, and a different name for each")

    def to_json(self) -> bytes:
        stages = [
            {"kind": stage.kind, **asdict(stage), "outputs": stage.outputs} for stage in self.stages
        ]
        fields = {"format_version": FORMAT_VERSION, **asdict(self), "stages": stages}
        return f"{json.dumps(fields, indent=1)}\n".encode()


def parse_manifest(content: bytes, name: str) -> Manifest:
    """`name` says in an error which file this is."""
    if not content:
        raise BundleError(f"{name}: the file is empty")
    try:
        fields = json.loads(content)
        version = _typed(fields["format_version"], int, "format_version")
        if version > FORMAT_VERSION:
            raise BundleError(
                f"{name}: format version {version} is newer than this edgeear reads "
                f"({FORMAT_VERSION}); upgrade edgeear"
            )
        fields = migrate_manifest(fields, version)
        if fields["target"] not in TARGETS:
            raise ValueError(f"unknown target {fields['target']!r}")
        for file, checksum in _typed(fields["checksums"], dict, "checksums").items():
            if not _PLAIN_NAME.fullmatch(file) or not isinstance(checksum, str):
                raise ValueError(f"{file!r} is not a file in the bundle's folder with a checksum")
        return Manifest(
            fields["target"],
            tuple(map(_stage, _typed(fields["stages"], list, "stages"))),
            fields["checksums"],
            _typed(fields["versions"], dict, "versions"),
            _typed(fields["gate"], dict, "gate"),
        )
    except KeyError as error:
        raise BundleError(f"{name}: damaged: {error} is missing") from error
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise BundleError(f"{name}: damaged: {first_line(error)}") from error


def _stage(fields: Any) -> Stage:
    """Every field must be there: a default that changed would change a stored bundle's answers."""
    if fields["kind"] not in KINDS:
        raise ValueError(f"this edgeear has no stage of the kind {fields['kind']!r}")
    kind = KINDS[fields["kind"]]
    hints = get_type_hints(kind)
    return kind(**{f.name: _typed(fields[f.name], hints[f.name], f.name) for f in fields_of(kind)})


def _typed(value: Any, hint: Any, name: str) -> Any:
    """`value` as the type `hint`, with JSON's lists turned into the tuples that it names."""
    if get_origin(hint) is tuple and isinstance(value, list):
        parts = get_args(hint)
        parts = parts[:1] * len(value) if parts[-1] is ... else parts
        if len(parts) == len(value):
            return tuple(_typed(item, part, name) for item, part in zip(value, parts, strict=True))
    elif type(value) is hint or (hint is float and type(value) is int):
        return value
    raise ValueError(f"{name} cannot be {value!r:.40}")
