"""Workarounds that the .exe needs on Windows. On other systems these functions do nothing."""

from __future__ import annotations

import os
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Iterator


def can_load_extensions() -> bool:
    """Return whether Python's compiled modules load. On Windows 7 none does without update KB3063858."""
    if sys.platform == "win32":
        try:
            import ctypes  # noqa: F401
        except ImportError:
            return False
    return True


def show_message(text: str, title: str) -> None:
    """Show a native message box, and wait until it is closed."""
    if sys.platform == "win32":
        import ctypes  # Tk is not used, because the message may be that Tk failed to load.

        ctypes.windll.user32.MessageBoxW(None, text, title, 0)


def show_in_notepad(text: str) -> None:
    """Show a message in Notepad, which is the only way that needs no compiled module."""
    if sys.platform == "win32":
        note = Path(os.environ.get("TEMP", "."), "Gobang.txt")  # The .exe's own folder vanishes at exit.
        with suppress(OSError):
            note.write_text(text, encoding="utf-8-sig")
            notepad = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32", "notepad.exe")
            os.spawnl(os.P_NOWAIT, notepad, "notepad", f'"{note}"')


@contextmanager
def own_libraries_hidden() -> Iterator[None]:
    """Take the .exe's folder off the DLL search path while the block starts another program.

    That program would otherwise inherit our folder of DLLs, and keep the folder from being removed.
    """
    folder = getattr(sys, "_MEIPASS", None)
    if folder:
        _set_dll_directory(None)
    try:
        yield
    finally:
        if folder:
            _set_dll_directory(folder)


@contextmanager
def tcl_within_reach() -> Iterator[None]:
    """Let Tk find its scripts while the block starts it, whatever characters their path has.

    Tcl 8.6.9 reads the path in the system's code page, which may lack some of its characters. So the .exe names the
    scripts' folders relative to its own folder, and makes that the working directory until the block ends.
    """
    folder = getattr(sys, "_MEIPASS", None)
    if not folder:
        yield
        return
    before = Path.cwd()
    for variable in ("TCL_LIBRARY", "TK_LIBRARY"):
        os.environ[variable] = Path(os.environ[variable]).name
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(before)


def _set_dll_directory(folder: str | None) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(folder)
