"""Moves what the main menu does not need into the archive of Python modules, which the one-file .exe does not unpack.

Each such file becomes a module that holds its bytes. installer/deferred_files.py takes them out when they are wanted.
"""

from __future__ import annotations

import re
from pathlib import Path

# Two players and the classics need none of these compiled modules, so the main job goes on though the disk is full.
_DEFERRED = re.compile(
    r"""
    (_cffi_backend|_miniaudio|_socket|select|pyexpat|unicodedata)\..*pyd
    | gobang/engine/core/.*\.pyd
    | gobang/assets/(?!icon\.ico|sounds/).*
    """,
    re.VERBOSE,
)


def split(files: list, folder: Path) -> tuple[list, list]:
    """Of PyInstaller's files, those to unpack at the start, and the modules for the others, written to `folder`."""
    unpacked, modules = [], []
    for entry in files:
        name = entry[0].replace("\\", "/")
        if _DEFERRED.fullmatch(name):
            # The module's name is the file's path, with a colon for each slash and dot.
            path = folder / f"deferred_{len(modules)}.py"
            path.write_text(f"DATA = {Path(entry[1]).read_bytes()!r}\n", encoding="ascii")
            modules.append((re.sub("[./]", ":", re.sub(r"\.cp\d+-\w+", "", name)), str(path), "PYMODULE"))
        else:
            unpacked.append(entry)
    return unpacked, modules
