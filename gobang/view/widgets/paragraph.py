"""A label of several lines. Tk breaks them at spaces or anywhere, so Chinese text is broken here instead."""

from __future__ import annotations

import re
import tkinter as tk
from typing import Any, Callable

_WORDS = (
    "排行榜|五子棋|转折点|[黑白对双一]方(?!向)|[悔和]棋|活[二三四]|眠三|冲四|禁手|连[珠五]|棋[盘子谱局]|"
    "电脑|对[手局]|获胜|提示|名字|回车|同意|请求|方向"
)
# What stays on one line: a word or one Chinese character, with the marks that open and close it.
_UNBROKEN = r"(?i)[（“《]*(?:(?:{phrases})[!-~]*|[!-~×]+|{words}|.)[，。、；：！？）”》…]* *"
_START_OF_CHINESE = "\u2e80"  # Chinese and its neighbours start here in Unicode.


def broken(text: str, fits: Callable[[str], bool], phrases: str = _WORDS) -> str:
    """Return the text with a newline wherever a line is full. Words and their punctuation stay together.

    So does whatever the pattern `phrases` matches.

    >>> broken("轮到黑方。“h8”有子", lambda line: len(line) <= 4).split()
    ['轮到', '黑方。', '“h8”', '有子']
    """
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in re.findall(_UNBROKEN.format(phrases=phrases, words=_WORDS), paragraph):
            if line and not fits((line + piece).rstrip()):
                lines.append(line.rstrip())
                line = ""
            while len(piece) > 1 and not line and not fits(piece.rstrip()):  # A name may be longer than a line.
                cut = next(at for at in range(len(piece) - 1, 0, -1) if at == 1 or fits(piece[:at]))
                lines.append(piece[:cut])
                piece = piece[cut:]
            line += piece
        lines.append(line)
    return "\n".join(lines)


def wrapped(widget: tk.Misc, text: str, font: object, length: int) -> str:
    """Return Chinese text broken into lines of at most `length` pixels, and other text unchanged, for Tk to wrap."""
    if max(text, default="") <= _START_OF_CHINESE:
        return text

    def fits(line: str) -> bool:
        return int(widget.tk.call("font", "measure", font, "-displayof", widget, line)) <= length

    return broken(text, fits)


class Paragraph(tk.Label):
    """A label whose text wraps at a width, and is laid out again only when the text or the width changes."""

    def __init__(self, parent: tk.Misc, length: int, **options: Any) -> None:
        super().__init__(parent, wraplength=length, **options)
        self._text = ""
        self._length = length

    def show(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self._lay_out()

    def wrap_at(self, length: int) -> None:
        if length != self._length:
            self._length = length
            self._lay_out()

    def _lay_out(self) -> None:
        self.configure(text=wrapped(self, self._text, self["font"], self._length), wraplength=self._length)
