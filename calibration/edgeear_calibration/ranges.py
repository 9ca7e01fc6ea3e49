"""What calibration learns from photos. With these numbers, INT8 export needs no photos."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from edgeear_runtime.errors import ExportError
from edgeear_runtime.files import write_atomically
from edgeear_runtime.images import Pixels

_KEEP_FLOAT = "keep_float"


@dataclass(frozen=True)
class Ranges:
    values: Mapping[str, np.ndarray]  # under keys that are made of layers' names
    keep_float: tuple[str, ...] = ()  # layers that INT8 would harm

    def of(self, name: str) -> np.ndarray:
        if name not in self.values:
            raise ExportError(
                f"the recorded calibration has nothing for {name}; pass photos with --calibration"
            )
        return self.values[name]

    def save(self, path: Path) -> None:
        arrays = {**self.values, _KEEP_FLOAT: np.array(self.keep_float, str)}
        np.savez_compressed(content := io.BytesIO(), **arrays)  # type: ignore[arg-type]
        write_atomically(path, content.getvalue())

    @classmethod
    def load(cls, path: Path) -> "Ranges":
        with np.load(path) as file:
            values = dict(file)
        keep_float = tuple(values.pop(_KEEP_FLOAT).tolist())
        return cls(values, keep_float)


@dataclass(frozen=True)
class Samples:
    """Input tensors to calibrate on."""

    inputs: Sequence[Pixels]
    method: str = "minmax"  # how to choose a range from the values seen
    keep_float: tuple[str, ...] = ()


Calibration = Ranges | Samples
