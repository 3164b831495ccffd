"""Translating Tk's key events into the key names of the command table."""

from __future__ import annotations

import re
import sys

from gobang.model.text import half_width

SHIFT = 0x1
_CONTROL = 0x4
_COMMAND = 0x8 if sys.platform == "darwin" else 0
_ALT = {"win32": 0x20000, "darwin": 0x10}.get(sys.platform, 0x8)
_EDITING = ("A", "C", "H", "V", "X", "Y", "Z", "←", "→", "Backspace", "Delete")  # With Ctrl, these edit a field.
_NAMES = {
    "Return": "Enter",
    "Escape": "Esc",
    "BackSpace": "Backspace",
    "space": "Space",
    "ISO_Left_Tab": "Tab",
    "Prior": "PgUp",
    "Next": "PgDn",
    "Left": "←",
    "Right": "→",
    "Up": "↑",
    "Down": "↓",
}
_FUNCTION_KEYS = (
    r"F\d+|Prior|Next|End|Home|Left|Up|Right|Down|Insert|Delete|Tab|Return|BackSpace|Escape"
    r"|Select|Print|Execute|Help|Win_[LR]|App"
)


def has_control(state: int) -> bool:
    return bool(state & (_CONTROL | _COMMAND))


def is_text_in_disguise(keysym: str, char: str, state: int) -> bool:
    """Return whether a key event is typed text that Tk reports as a function key.

    Tk for Windows takes the code of a character from an input method for that of a key: `y` is F10, `.` Delete.

    >>> is_text_in_disguise("Delete", ".", 0), is_text_in_disguise("Delete", "\\x7f", 0)
    (True, False)
    """
    return _is_text(char, state) and bool(re.fullmatch(_FUNCTION_KEYS, keysym))


def _is_text(char: str, state: int) -> bool:
    return bool(char) and half_width(char).isprintable() and not state & _ALT and not has_control(state)


def key_name(keysym: str, char: str, state: int) -> str:
    """Return the command table's name for a key event, or "" for a key with Alt or a character outside ASCII.

    >>> key_name("KP_Enter", "\\r", 0), key_name("z", "\\x1a", 4), key_name("W", "W", 2)
    ('Enter', 'Ctrl+Z', 'W')
    """
    if state & _ALT:
        return ""
    if _is_text(char, state):  # Text is named by its character, whatever its keysym is.
        char = half_width(char)
        if char == " ":
            return "Space"
        return char.upper() if char.isascii() else ""
    if keysym.startswith("KP_"):
        keysym = keysym[len("KP_") :]
    name = _NAMES.get(keysym, keysym.upper() if len(keysym) == 1 else keysym)
    return f"Ctrl+{name}" if has_control(state) else name


def passes_through_a_field(key: str) -> bool:
    """Return whether a key runs its command even while a text field has the focus.

    >>> [passes_through_a_field(key) for key in ("Esc", "Ctrl+B", "Ctrl+F5", "Ctrl+V", "Ctrl+←", "F1", "R")]
    [True, True, True, False, False, False, False]
    """
    if key.startswith("Ctrl+"):
        return key[len("Ctrl+") :] not in _EDITING
    return key in ("Enter", "Esc")
