"""systemd's readiness and watchdog messages, as sd_notify(3) describes them."""

import os
import socket


def notify(message: str) -> None:
    """Does nothing unless systemd started this process with Type=notify."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            is_abstract = address.startswith("@")
            channel.sendto(message.encode(), "\0" + address[1:] if is_abstract else address)


def watchdog_seconds() -> float:
    """How long systemd waits for a sign of life; for ever without WatchdogSec=."""
    return float(os.environ.get("WATCHDOG_USEC", "inf")) / 1e6
