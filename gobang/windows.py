"""What the .exe must do about Windows itself. Elsewhere these functions do nothing."""

from __future__ import annotations

import os
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Iterator


def can_load_extensions() -> bool:
    """Without update KB3063858, Windows 7 loads none of Python's compiled modules."""
    if sys.platform == "win32":
        try:
            import ctypes  # noqa: F401
        except ImportError:
            return False
    return True


def show_message(text: str, title: str) -> None:
    if sys.platform == "win32":
        import ctypes  # Not Tk, whose failure to load may be the message.

        ctypes.windll.user32.MessageBoxW(None, text, title, 0)


def show_in_notepad(text: str) -> None:
    """The one way to show a message that needs no compiled module."""
    if sys.platform == "win32":
        note = Path(os.environ.get("TEMP", "."), "Gobang.txt")  # The .exe's own folder vanishes at exit.
        with suppress(OSError):
            note.write_text(text, encoding="utf-8-sig")
            notepad = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32", "notepad.exe")
            os.spawnl(os.P_NOWAIT, notepad, "notepad", f'"{note}"')


@contextmanager
def own_libraries_hidden() -> Iterator[None]:
    """To start another program in. It would inherit our folder of DLLs, and keep that from being removed."""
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
    """Let Tk find its scripts. Tcl 8.6.9 reads their path in the system's code page, which may lack its characters.

    So the .exe names that folder relative to its own, and works in its own until Tk has read its scripts.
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
