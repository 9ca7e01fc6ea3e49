"""What kind of CPU this is."""

from __future__ import annotations

import functools
import os
import platform
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple


class Processor(NamedTuple):
    name: str
    features: tuple[str, ...]  # as Linux names them; none on other systems


def is_arm() -> bool:
    return platform.machine().lower() in ("aarch64", "arm64")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@functools.cache
def processor() -> Processor:
    facts = {}
    with suppress(OSError), open("/proc/cpuinfo", errors="replace") as file:
        for line in takewhile(str.strip, file):  # the first core's
            key, _, value = line.partition(":")
            facts[key.strip()] = value.strip()
    if "CPU part" in facts:
        name = f"Arm, implementer {facts.get('CPU implementer')}, part {facts['CPU part']}"
    else:
        name = facts.get("model name") or platform.processor() or platform.machine()
    return Processor(name, tuple(facts.get("flags", facts.get("Features", "")).split()))
