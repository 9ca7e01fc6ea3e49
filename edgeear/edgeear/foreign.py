"""Opens models that `edgeear train` did not write. No file's code runs unless it is trusted."""

import importlib
import pickle
import re
import shlex
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx.external_data_helper import ExternalDataInfo, uses_external_data
from safetensors.torch import load_file
from torch import Tensor, nn

from edgeear.networks import CLASSIFIERS, DETECTORS, Classifier, Detector
from edgeear.weights_file import build_network
from edgeear_runtime.errors import EdgeEarError, ModelError, first_line

_FACTORY = re.compile(r"[\w.]{2,}:\w+")  # at least two letters, or it is a drive on Windows
# Where training scripts keep the weights in a checkpoint; an average of weights comes first.
_CHECKPOINT_KEYS = ("ema", "state_dict", "model_state_dict", "model", "net", "network")
_PREFIXES = re.compile(r"^(module\.|_orig_mod\.|model\.)+")


def is_factory(name: str) -> bool:
    return _FACTORY.fullmatch(name) is not None and not Path(name).exists()


def from_factory(name: str) -> nn.Module:
    """Call `package.module:factory`, which may be in the current folder."""
    module, _, factory = name.partition(":")
    sys.path.insert(0, "")
    try:
        network = getattr(importlib.import_module(module), factory)()
    except Exception as error:  # the user's code
        raise ModelError(f"{name}: {type(error).__name__}: {first_line(error)}") from error
    finally:
        sys.path.remove("")
    if not isinstance(network, nn.Module):
        raise ModelError(f"{name}: returns {type(network).__name__}, not a torch.nn.Module")
    return network


def from_file(path: Path, trust: bool) -> nn.Module | onnx.ModelProto:
    try:
        return _open(path, trust)
    except EdgeEarError:
        raise
    except Exception as error:  # each loader has its own errors, and a damaged file can give any
        raise ModelError(f"{path}: is damaged, or not a model ({first_line(error)})") from error


def _open(path: Path, trust: bool) -> nn.Module | onnx.ModelProto:
    if path.suffix.lower() == ".onnx":
        return _open_onnx(path)
    if path.suffix.lower() == ".safetensors":
        return _from_state(load_file(path), path)
    members = []
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            members = [Path(member).name for member in archive.namelist()]
    if "constants.pkl" in members or "archive_format" in members:
        if not trust:
            raise ModelError(
                f"{path}: TorchScript and torch.export files can run code when they are opened; "
                "if you trust this one, pass --trust"
            )
        if "archive_format" in members:
            return torch.export.load(path).module()
        return torch.jit.load(path, "cpu")
    if "data.pkl" in members:
        _refuse_yolo_checkpoint(path)
    try:
        content = torch.load(path, "cpu", weights_only=not trust)
    except pickle.UnpicklingError as error:
        if "GLOBAL" not in str(error):
            raise
        raise ModelError(
            f"{path}: is a pickle that would run code; save a plain state dict or, if you trust "
            "the file, pass --trust"
        ) from error
    while isinstance(content, Mapping) and (
        key := next((key for key in _CHECKPOINT_KEYS if content.get(key) is not None), None)
    ):
        content = content[key]
    return content.float() if isinstance(content, nn.Module) else _from_state(content, path)


def _open_onnx(path: Path) -> onnx.ModelProto:
    graph = onnx.load(path, load_external_data=False)
    if not graph.graph.node:
        raise ModelError(f"{path}: is damaged, or not a model (it has no nodes)")
    for tensor in filter(uses_external_data, graph.graph.initializer):
        if not (weights := path.parent / ExternalDataInfo(tensor).location).exists():
            raise ModelError(f"{path}: keeps its weights in {weights}, which is not there")
    onnx.load_external_data_for_model(graph, str(path.parent))
    return graph


def _refuse_yolo_checkpoint(path: Path) -> None:
    """Even trusted, these open only beside the code that trained them."""
    classes = torch.serialization.get_unsafe_globals_in_checkpoint(path)
    file, exported = shlex.quote(str(path)), shlex.quote(str(path.with_suffix(".onnx")))
    for package, command in (
        ("ultralytics.", f"yolo export model={file} format=onnx dynamic=True"),
        ("models.yolo.", f"python export.py --weights {file} --include onnx --dynamic"),
    ):
        if any(name.startswith(package) for name in classes):
            raise ModelError(
                f"{path}: is a YOLO checkpoint, which needs the code that trained it; run "
                f"`{command}` there, then pass --detector {exported}"
            )


def _from_state(content: Any, path: Path) -> Detector | Classifier:
    """The one of our networks whose tensors these are."""
    state = {_PREFIXES.sub("", str(name)): value for name, value in dict(content).items()}
    head: Tensor | None = state.get("heads.0.bias", state.get("head.bias"))
    if head is not None:
        is_detector = "heads.0.bias" in state
        for arch in DETECTORS if is_detector else CLASSIFIERS:
            network = build_network(arch, max(len(head) - 5, 1) if is_detector else len(head))
            shapes = {name: tensor.shape for name, tensor in network.state_dict().items()}
            if shapes == {name: tensor.shape for name, tensor in state.items()}:
                network.load_state_dict(state)
                return network.eval()
    raise ModelError(
        f"{path}: holds weights of no network in `edgeear models`; for your own network, pass "
        "package.module:factory, where the factory builds it and loads them"
    )
