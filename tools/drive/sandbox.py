"""Linux namespaces, which keep a tool's network and mounts apart from the machine's."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path

import ifaddr


def _unshare(*options: str) -> list[str]:
    return ["unshare", *options, *(["--map-root-user"] if os.geteuid() else [])]


def offline() -> list[str]:
    """What to put before a command, to give it a network that has only its own loopback.

    An Xvfb in there cannot see which displays are taken, so it also gets a socket folder of its own.
    """
    script = 'ip link set lo up && mkdir -p -m 1777 "$0" && mount -t tmpfs tmpfs "$0" && exec "$@"'
    return [*_unshare("--net", "--mount"), "sh", "-c", script, "/tmp/.X11-unix"]


def read_only(folder: Path) -> list[str]:
    """What to put before a command, so that it cannot write to this folder even as root."""
    return [*_unshare("--mount"), "sh", "-c", 'mount --bind -o ro "$0" "$0" && exec "$@"', str(folder)]


def small_disk(folder: Path, kibibytes: int) -> list[str]:
    """What to put before a command, so that it finds an empty disk of this size at `folder`."""
    script = f'mount -t tmpfs -o size={kibibytes}k tmpfs "$0" && exec "$@"'
    return [*_unshare("--mount"), "sh", "-c", script, str(folder)]


def beside(pid: int) -> list[str]:
    """What to put before a command, so that it sees the mounts that this process sees."""
    return ["nsenter", f"--target={pid}", "--mount", *(["--user", "--preserve-credentials"] if os.geteuid() else [])]


def allowed(prefix: list[str]) -> bool:
    return bool(shutil.which(prefix[0])) and subprocess.run([*prefix, "true"], capture_output=True).returncode == 0


def network() -> str:
    """The name of this process's network namespace."""
    return os.readlink("/proc/self/ns/net")


def has_only_loopback() -> bool:
    return all(adapter.name == "lo" for adapter in ifaddr.get_adapters())
