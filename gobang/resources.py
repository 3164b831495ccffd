"""Finds and reads the shipped assets.

They lie inside the package in a wheel or the .exe, and beside it in a checkout.
"""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def read_asset(path: Path) -> bytes:
    """Return the bytes of a file under `ASSETS`.

    The one-file .exe unpacks only its icon and its sounds, and provides `sys.packed_file` to read the other assets.
    """
    packed_file = getattr(sys, "packed_file", None)
    if packed_file:
        name = path.relative_to(ASSETS).as_posix()
        data: bytes | None = packed_file(f"gobang/assets/{name}")
        if data:
            return data
    return path.read_bytes()
