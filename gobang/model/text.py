"""Cleaning the names, titles and other text that people type."""

from __future__ import annotations

import re

MAX_NAME = 60
_FIRST_WIDE = "\u2e80"  # Chinese characters and their punctuation start here.
_WIDE_SPACE = 0x3000
_WIDE_OFFSET = 0xFEE0  # The distance from an ASCII character to its wide form.
_NARROW = {_WIDE_SPACE: ord(" "), **{code + _WIDE_OFFSET: code for code in range(ord("!"), ord("~") + 1)}}


def whole(text: str) -> str:
    """Return the text without any lone half of a surrogate pair.

    Tk 8.6 holds an emoji as two halves, and Backspace can remove just one.
    """
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


def printable(text: str) -> str:
    """Return the text as one line, with each run of control characters and white space as a single space.

    >>> printable("  Li\\n\\x1bMei ")
    'Li Mei'
    """
    spaced = "".join(" " if char < " " or "\x7f" <= char <= "\x9f" else char for char in whole(text))
    return " ".join(spaced.split())


def clean_name(text: str) -> str:
    return printable(text)[:MAX_NAME].rstrip()


def numbered_name(name: str, number: int) -> str:
    """Return the name for the first, the second or a later player who is called so."""
    suffix = f" ({number})" if number > 1 else ""
    return name[: MAX_NAME - len(suffix)].rstrip() + suffix


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def half_width(text: str) -> str:
    """Return the text with the wide letters, digits and signs of a Chinese input method turned into ASCII."""
    return text.translate(_NARROW)


def wrapped(text: str, width: int) -> list[str]:
    """Return the text in lines of at most `width` columns. A Chinese character takes two, and may start a line.

    >>> wrapped("Where should White go? 白棋应该下在哪里", 14)
    ['Where should', 'White go? 白棋', '应该下在哪里']
    """
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in re.findall(rf" ?(?:[!-\u2e7f]{{1,{width}}}|.)[，。、；：？！]?", printable(paragraph)):
            if _columns(line + word) > width:
                lines.append(line)
                line = ""
            line = (line + word).lstrip()
        lines.append(line)
    return lines


def _columns(text: str) -> int:
    return len(text) + sum(char >= _FIRST_WIDE for char in text)
