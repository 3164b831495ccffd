"""The Windows Python and the Wine prefix that installer/build_wine.sh leaves in build/wine."""

from __future__ import annotations

import subprocess
from contextlib import contextmanager
from typing import Iterator

from tools.drive.desktop import ROOT, WINE, Desktop, windows_path

PYTHON = ROOT / "build" / "wine" / "python" / "python.exe"
LIBRARIES = ";".join(map(windows_path, (PYTHON.parent, PYTHON.parent / "Library" / "bin")))


@contextmanager
def running(desktop: Desktop) -> Iterator[None]:
    """Wine stays up on this desktop, as Windows is up before any double click."""
    desktop.environment.update(WINE)
    quiet = {"env": desktop.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "-w"], **quiet)  # A build may still be using the prefix.
    subprocess.run(["wineserver", "-p"], check=True, **quiet)
    try:
        subprocess.run(["wine", "cmd", "/c", "exit"], check=True, **quiet)
        yield
    finally:
        for option in ("-k", "-w"):
            subprocess.run(["wineserver", option], **quiet)


def start_python(
    desktop: Desktop, *arguments: object, environment: dict[str, str] | None = None, **options
) -> subprocess.Popen:
    environment = {**(environment or {}), "WINEPATH": LIBRARIES}
    return desktop.start(["wine", PYTHON, *arguments], environment, cwd=ROOT, text=True, errors="replace", **options)


def python(desktop: Desktop, *arguments: object, environment: dict[str, str] | None = None) -> str:
    """What the Windows Python prints."""
    process = start_python(desktop, *arguments, environment=environment)
    output, errors = process.communicate()
    if process.returncode:
        raise RuntimeError(errors)
    return output
