"""Debian's aarch64 Python under QEMU, with the libraries that pip installs on a Raspberry Pi."""

import shutil
import sys

from tests.support.tools import need, succeed

QEMU = "qemu-aarch64-static"
# Debian 12 has glibc 2.36, and pip does not work the older tags out from the newest.
_PLATFORMS = [f"manylinux_2_{minor}_aarch64" for minor in range(17, 37)]
_PLATFORMS.append("manylinux2014_aarch64")


def unpack_python(folder):
    """Returns the root of a file system. apt keeps its state in `folder`, not in the system's."""
    need(shutil.which(QEMU) and shutil.which("apt-get"), "Debian with qemu-user-static")
    for part in ("lists/partial", "cache/archives/partial"):
        (folder / part).mkdir(parents=True)
    (folder / "status").touch()
    settings = {
        "APT::Architecture": "arm64",
        "APT::Architectures": "arm64",
        "Dir::State::lists": folder / "lists",
        "Dir::State::status": folder / "status",
        "Dir::Cache": folder / "cache",
        "Debug::NoLocking": "true",
    }
    apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items())]
    succeed(*apt, "update")
    succeed(*apt, "install", "--download-only", "--no-install-recommends", "python3", "libstdc++6")
    for package in folder.glob("cache/archives/*.deb"):
        succeed("dpkg", "--extract", package, folder / "root")
    return folder / "root"


def install(root, wheel):
    """Install a wheel and its dependencies where that Python looks for them."""
    version = (root / "usr/bin/python3").resolve().name.removeprefix("python")
    target = root / f"usr/local/lib/python{version}/dist-packages"
    platforms = [f"--platform={name}" for name in _PLATFORMS]
    options = ["--only-binary=:all:", "--no-compile", f"--python-version={version}", *platforms]
    succeed(sys.executable, "-m", "pip", "install", *options, "--target", target, wheel)


def python(root, cpu):
    """The start of a command line."""
    return [QEMU, "-cpu", cpu, "-L", root, root / "usr/bin/python3"]
