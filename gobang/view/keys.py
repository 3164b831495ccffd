"""Tk's key events as the command table names them."""

from __future__ import annotations

import sys

from gobang.model.text import half_width

SHIFT = 0x1
_CONTROL = 0x4
_COMMAND = 0x8 if sys.platform == "darwin" else 0
_ALT = {"win32": 0x20000, "darwin": 0x10}.get(sys.platform, 0x8)
_EDITING = ("A", "C", "H", "V", "X", "Y", "Z", "←", "→", "Backspace", "Delete")  # with Ctrl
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


def key_name(keysym: str, char: str, state: int) -> str:
    """Empty for a key that means nothing to us.

    >>> key_name("KP_Enter", "\\r", 0), key_name("z", "\\x1a", 4), key_name("W", "W", 2)
    ('Enter', 'Ctrl+Z', 'W')
    """
    if state & _ALT:
        return ""
    control = state & (_CONTROL | _COMMAND)
    if (
        char
        and char > "\x7f"
        and keysym not in _NAMES
        and not control
        and (sys.platform != "darwin" or char < "\uf700")
    ):
        # Text from an input method can come with any keysym, an F-key's included.
        char = half_width(char)
        return "Space" if char == " " else char.upper() if char.isascii() else ""
    if keysym.startswith("KP_"):
        keysym = keysym[3:]
    name = _NAMES.get(keysym, keysym.upper() if len(keysym) == 1 else keysym)
    return f"Ctrl+{name}" if control else name


def passes_through_a_field(key: str) -> bool:
    """Whether it is a command even while text is being typed. No F-key is: an input method can send text as one.

    >>> [passes_through_a_field(key) for key in ("Esc", "Ctrl+B", "Ctrl+F5", "Ctrl+V", "Ctrl+←", "F1", "R")]
    [True, True, True, False, False, False, False]
    """
    return key in ("Enter", "Esc") or (key.startswith("Ctrl+") and key[5:] not in _EDITING)
