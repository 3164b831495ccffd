"""The Universal C Runtime, which Windows 7 may lack and the .exe therefore carries."""

from __future__ import annotations

import os
import re
import struct
import sys
from pathlib import Path

NEWEST_FOR_WINDOWS_7 = 20348  # the build number of a Windows SDK


def for_windows_7(binaries: list) -> list:
    """PyInstaller's binaries, with a runtime that may be handed out and that starts on Windows 7.

    conda-forge's Python brings one. With any other, PyInstaller would take this PC's own, so an SDK's is put in.
    """
    if Path(sys.base_prefix, "ucrtbase.dll").exists():
        return binaries
    kits = Path(os.environ.get("PROGRAMFILES(X86)") or os.environ["PROGRAMFILES"], "Windows Kits", "10", "Redist")
    runtime = redistributable(kits, "x64" if struct.calcsize("P") == 8 else "x86")
    others = [entry for entry in binaries if not re.match(r"(?i)api-ms-win-|ucrtbase\.", entry[0])]
    return others + [(path.name, str(path), "BINARY") for path in runtime]


def redistributable(kits: Path, architecture: str) -> list[Path]:
    """The runtime's files in the newest SDK that still supports Windows 7."""
    folders = {int(each.parts[-4].split(".")[2]): each for each in kits.glob(f"10.0.*/ucrt/DLLs/{architecture}")}
    suitable = [build for build in folders if build <= NEWEST_FOR_WINDOWS_7]
    if not suitable:
        sys.exit(f"{kits} has no Windows 10 SDK of version 10.0.{NEWEST_FOR_WINDOWS_7} or older. Install one.")
    return sorted(folders[max(suitable)].glob("*.dll"))
