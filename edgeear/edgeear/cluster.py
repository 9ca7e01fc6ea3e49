"""Spreads files over a Ray cluster with Ray Data. Needs the ray extra."""

import logging
import os
import pickle
import signal
import socket
import warnings
import zlib
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from edgeear_runtime import EdgeEarError, Pipeline, Result, SourceError
from edgeear_runtime.bundle import Bundle
from edgeear_runtime.errors import first_line
from edgeear_runtime.sources import Input, is_photo
from edgeear_runtime.visits import Doorkeeper, Visit, require_finder

_PHOTOS_A_TASK = 64  # enough that Ray's cost for a task is lost in the work
_RETRIES = 5  # Ray Data's own setting would retry for ever a file that crashes its worker
_CONNECT_SECONDS = 10
_NO_PICTURE = np.zeros((0, 0, 3), np.uint8)
_RAY_SETTINGS = {  # it reads them when imported
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_DATA_LOG_LEVEL": "CRITICAL",
    "RAY_DISABLE_FAILURE_SIGNAL_HANDLER": "1",  # or SIGTERM prints a stack trace
    # Even without `log_to_driver`, news of a lost node would land among the results.
    "RAY_DEDUP_LOGS": "1",
    "RAY_DEDUP_LOGS_SKIP_REGEX": "^",
}

_Item = Result | EdgeEarError


class ClusterError(EdgeEarError):
    """A Ray cluster cannot be reached, or cannot do the work."""


def run_on_cluster(
    address: str,
    inputs: Sequence[Input],
    *,
    bundle: str | os.PathLike[str] | None = None,
    visits: bool = False,
    on_error: Callable[[EdgeEarError], None] | None = None,
    on_result: Callable[[Result], None] | None = None,
    **options: Any,
) -> Generator[Result | Visit, None, None]:
    """What `Pipeline.stream` gives for files, in the same order, but without the images.

    Args:
        address: The cluster's HOST:PORT, or "auto" for the one that this machine is part of.
        inputs: From `find_inputs`. Every node must have the files at the same paths.
        bundle: Its folder on this machine, from where it is sent; by default the shipped one.
        visits: Give what `Pipeline.visits` does instead.
        on_error: As for `Pipeline.stream`.
        on_result: Gets each frame's result, also with `visits`.
        options: For `Pipeline.load`. `threads` is the CPUs of each task, by default 1.
    """
    if not (tasks := list(_tasks(inputs))):
        return
    job = _Job(Bundle.read(bundle), options | {"threads": options.get("threads") or 1}, os.getcwd())
    if visits:
        require_finder(job.bundle.manifest.stages)
    ended: list[Visit] = []
    door = Doorkeeper(ended.append)
    with closing(_outcomes(address, tasks, job)) as items:
        for item in items:
            if isinstance(item, EdgeEarError):
                if not on_error:
                    raise item
                on_error(item)
                continue
            if on_result:
                on_result(item)
            door.on_result(item)
            yield from ended if visits else [item]
            ended.clear()


def _tasks(inputs: Sequence[Input]) -> Iterator[list[Input]]:
    """A video stays whole, since its tracks run through it."""
    for item in inputs:
        if not isinstance(item, Path | SourceError):
            raise ClusterError(f"{item}: a cluster takes files, not cameras or URLs")
    for are_photos, group in groupby(inputs, is_photo):
        items, size = list(group), _PHOTOS_A_TASK if are_photos else 1
        yield from (items[first : first + size] for first in range(0, len(items), size))


@dataclass(frozen=True)
class _Job:
    bundle: Bundle
    options: dict[str, Any]
    folder: str  # what relative paths count from


def _outcomes(address: str, tasks: list[list[Input]], job: _Job) -> Generator[_Item, None, None]:
    """Each task's outcome is one row, so a task that is run again cannot give a line twice."""
    with _connected(address) as ray:
        needs = {"num_cpus": job.options["threads"]}
        if job.bundle.manifest.target == "trt":
            needs["num_gpus"] = 1
        _require_node(ray, needs["num_cpus"])
        context = ray.data.DataContext.get_current()
        context.execution_options.preserve_order = True
        context.enable_progress_bars = context.print_on_execution_start = False
        rows = [{"task": pickle.dumps(task)} for task in tasks]
        dataset = ray.data.from_items(rows, override_num_blocks=len(rows))
        with warnings.catch_warnings():
            warnings.simplefilter(
                "ignore"
            )  # Ray 2.64 drops `max_retries`, so the extra stops there
            dataset = dataset.map(_work, fn_args=[job], max_retries=_RETRIES, **needs)
        try:
            for batch in dataset.iter_batches(
                batch_size=None, batch_format="pyarrow", prefetch_batches=0
            ):
                for packed in batch["outcome"].to_pylist():
                    outcome = pickle.loads(zlib.decompress(packed))
                    if isinstance(outcome, EdgeEarError):
                        raise outcome
                    yield from outcome
        except ray.exceptions.RayError as error:
            cause = getattr(error, "cause", None) or error
            raise ClusterError(f"{address}: the cluster failed: {first_line(cause)}") from None


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    os.environ.update(_RAY_SETTINGS)
    import ray
    import ray.data

    on_sigterm = signal.getsignal(signal.SIGTERM)
    try:
        if address != "auto":
            _knock(address)
        ray.init(address, logging_level=logging.CRITICAL, log_to_driver=False)
    except (OSError, RuntimeError, ValueError) as error:
        raise ClusterError(f"{address}: cannot join a Ray cluster: {first_line(error)}") from None
    try:
        if signal.getsignal(signal.SIGTERM) is not on_sigterm:  # Ray has put in its own
            signal.signal(signal.SIGTERM, on_sigterm)
        yield ray
    finally:
        ray.shutdown()


def _knock(address: str) -> None:
    """Ray itself would try a wrong address for many minutes."""
    host, _, port = address.rpartition(":")
    if "://" in address or not host or not port.isdecimal() or int(port) > 65535:
        raise ValueError("give its head's HOST:PORT, or auto")
    socket.create_connection((host.strip("[]"), int(port)), _CONNECT_SECONDS).close()


def _require_node(ray: Any, cpus: int) -> None:
    """Ray would wait for ever for a node that is large enough."""
    sizes = [node["Resources"].get("CPU", 0) for node in ray.nodes() if node["Alive"]]
    if cpus > max(*sizes, 1):
        raise ClusterError(f"no node has {cpus} CPUs: ask for fewer threads")


_pipeline: Pipeline | None = None  # a Ray worker serves one job, and keeps this between its tasks


def _work(row: dict[str, bytes], job: _Job) -> dict[str, bytes]:
    outcome: list[_Item] | EdgeEarError
    try:
        outcome = _run(pickle.loads(row["task"]), job)
    except EdgeEarError as error:  # not of one file, but of the bundle or the node
        outcome = error
    return {"outcome": zlib.compress(pickle.dumps(outcome), 1)}


def _run(task: list[Input], job: _Job) -> list[_Item]:
    global _pipeline
    if _pipeline is None:
        cv2.setNumThreads(1)
        _pipeline = Pipeline.load(job.bundle, warm=False, **job.options)
    if any(isinstance(item, Path) and not item.is_absolute() for item in task):
        try:
            os.chdir(job.folder)
        except OSError as error:
            raise ClusterError(
                f"{job.folder}: on {socket.gethostname()}: {first_line(error)}"
            ) from None
    items: list[_Item] = []
    for result in _pipeline.stream(task, on_error=items.append):
        items.append(replace(result, picture=_NO_PICTURE))
    return items
