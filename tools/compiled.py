"""The checkout's engine, compiled into build/engine, where a stale file cannot hide its source.

A tool calls `use()` before it imports the engine. As a command, this is `gobang` with that engine:

    python -m tools.compiled engine
"""

from __future__ import annotations

import os
import subprocess
import sys
import zlib
from pathlib import Path

import gobang.engine.core

ROOT = Path(__file__).resolve().parent.parent


def use() -> None:
    """GOBANG_ENGINE may name a folder that the engine has been compiled into, as the release build leaves one."""
    folder = Path(os.environ.get("GOBANG_ENGINE") or _compiled())
    gobang.engine.core.__path__.insert(0, str(folder / "gobang" / "engine" / "core"))


def _compiled() -> Path:
    declarations = sorted((ROOT / "gobang" / "engine" / "core").glob("*.pxd"))
    sources = [ROOT / "setup.py", *declarations, *(path.with_suffix(".py") for path in declarations)]
    signature = zlib.crc32(b"".join(path.read_bytes() for path in sources))
    folder = ROOT / "build" / "engine" / f"{sys.platform}-{sys.implementation.cache_tag}-{signature:08x}"
    built = folder / "gobang" / "engine" / "core"
    if len(list(built.glob("*"))) <= len(declarations):  # One more module holds what they share.
        command = [sys.executable, "setup.py", "-q", "build_ext", "-b", folder, "-t", folder / "objects"]
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        if len(list(built.glob("*"))) <= len(declarations):
            raise RuntimeError("The engine did not compile. Is there a C compiler?")
    return folder


if __name__ == "__main__":
    from gobang.cli import main

    use()
    sys.exit(main())
