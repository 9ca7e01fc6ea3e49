"""Weights as FP16 safetensors that describe themselves."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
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

log = logging.getLogger(__name__)

# Format 2 adds `min_score`. Weights without one are written as format 1, which any edgeear opens.
FORMAT_VERSION = 2


@dataclass(frozen=True)
class Description:
    arch: str
    labels: tuple[str, ...]
    terms: str
    context: float | None = None  # a classifier's crop height, in ear lengths
    training: Mapping[str, Any] = field(default_factory=dict)
    size: Size | None = None  # a recogniser's input
    min_score: float | None = None  # a recogniser gives no name below this


def whole_frame_stage(arch: str, labels: Sequence[str], size: Size | None) -> DetectorStage:
    """A recogniser has a `size`, which every frame is scaled to, up or down."""
    shapes = (size,) if size else DetectorStage.shapes
    return DetectorStage(model=arch, labels=tuple(labels), shapes=shapes, centred=bool(size))


def with_threshold(stage: DetectorStage, name: str, about: Description) -> DetectorStage:
    """`stage` with the threshold that its weights state."""
    if about.min_score is not None:
        return replace(stage, min_score=about.min_score)
    if about.size and len(stage.labels) > 1:
        log.warning(
            "%s: has no threshold, so it will name strangers; give it one with "
            "`edgeear train detector --init %s --strangers FOLDER`",
            name,
            name,
        )
    return stage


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
    header = {"format_version": FORMAT_VERSION, **asdict(description)}
    if description.min_score is None:
        header["format_version"] = 1
        del header["min_score"]
    write_atomically(path, save(tensors, {"edgeear": json.dumps(header)}))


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
        if not 0 <= (fields.get("min_score") or 0) <= 1:
            raise ModelError(f"{path}: its threshold is not from 0 to 1")
        return Description(**fields)
    except (KeyError, ValueError, TypeError, AttributeError) as error:
        raise ModelError(f"{path}: lacks the description that `edgeear train` writes") from error
