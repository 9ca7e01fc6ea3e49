"""Weights as FP16 safetensors that describe themselves."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from edgeear.networks import KINDS, Classifier, Detector
from edgeear_runtime.errors import ModelError, first_line
from edgeear_runtime.files import write_atomically
from edgeear_runtime.preprocess import Size
from edgeear_runtime.stages import DetectorStage

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Description:
    arch: str
    labels: tuple[str, ...]
    terms: str
    context: float | None = None  # a classifier's crop height, in ear lengths
    training: Mapping[str, Any] = field(default_factory=dict)
    size: Size | None = None  # a recogniser's input


def whole_frame_stage(arch: str, labels: Sequence[str], size: Size | None) -> DetectorStage:
    """A recogniser has a `size`, which every frame is scaled to, up or down."""
    shapes = (size,) if size else DetectorStage.shapes
    return DetectorStage(model=arch, labels=tuple(labels), shapes=shapes, centred=bool(size))


def build_network(arch: str, classes: int) -> Detector | Classifier:
    networks = {name: build for kind in KINDS.values() for name, build in kind.items()}
    if arch not in networks:
        raise ModelError(f"{arch}: no such architecture; choose from {', '.join(networks)}")
    network = networks[arch](classes)
    network.arch = arch
    return network


def save_weights(path: Path, network: torch.nn.Module, description: Description) -> None:
    tensors = {}
    for name, tensor in network.state_dict().items():
        # Variances span more than FP16 can hold, and are too few to matter for the size.
        halve = tensor.is_floating_point() and not name.endswith("running_var")
        tensors[name] = (tensor.half() if halve else tensor).cpu().contiguous()
    header = json.dumps({"format_version": FORMAT_VERSION, **asdict(description)})
    write_atomically(path, save(tensors, {"edgeear": header}))


def describes_itself(path: Path) -> bool:
    try:
        with safe_open(path, "pt") as file:
            return "edgeear" in (file.metadata() or {})
    except (SafetensorError, OSError):
        return False


def load_weights(path: Path) -> tuple[Detector | Classifier, Description]:
    """The network in FP32, ready for inference, and what the file says of itself."""
    try:
        with safe_open(path, "pt") as file:
            description = _describe(path, file.metadata() or {})
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (SafetensorError, OSError) as error:
        raise ModelError(f"{path}: not a whole safetensors file ({first_line(error)})") from error
    if not all(tensor.isfinite().all() for tensor in tensors.values()):
        raise ModelError(f"{path}: some weights are infinite or not a number")
    network = build_network(description.arch, len(description.labels))
    try:
        network.load_state_dict(tensors)
    except RuntimeError as error:
        raise ModelError(f"{path}: the tensors are not those of {description.arch}") from error
    return network.eval(), description


def _describe(path: Path, metadata: Mapping[str, str]) -> Description:
    try:
        fields = json.loads(metadata["edgeear"])
        if (version := fields.pop("format_version")) > FORMAT_VERSION:
            raise ModelError(f"{path}: weights format {version} needs a newer edgeear")
        fields |= {key: tuple(value) for key, value in fields.items() if type(value) is list}
        return Description(**fields)
    except (KeyError, ValueError, TypeError, AttributeError) as error:
        raise ModelError(f"{path}: lacks the description that `edgeear train` writes") from error
