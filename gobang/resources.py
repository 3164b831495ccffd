"""The shipped assets. They lie inside the package in a wheel or the .exe, and beside it in a checkout."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def read_asset(path: Path) -> bytes:
    """The one-file .exe unpacks only its icon and its sounds. It has a function that reads the other assets."""
    packed_file = getattr(sys, "packed_file", None)
    data = packed_file(f"gobang/assets/{path.relative_to(ASSETS).as_posix()}") if packed_file else None
    return data or path.read_bytes()
