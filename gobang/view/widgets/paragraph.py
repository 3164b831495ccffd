"""A label of several lines. Tk breaks them at spaces or anywhere, so Chinese text is broken here instead."""

from __future__ import annotations

import re
import tkinter as tk
from tkinter import ttk
from typing import Any, Callable

# What stays on one line: a word or one Chinese character, with the marks that open and close it.
_UNBROKEN = r"[（“《]*(?:[!-~×]+|.)[，。、；：！？）”》…]* *"


def broken(text: str, fits: Callable[[str], bool]) -> str:
    """The text with a newline wherever a line is full.

    >>> broken("轮到黑方。“h8”有子", lambda line: len(line) <= 4).split()
    ['轮到黑', '方。', '“h8”', '有子']
    """
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in re.findall(_UNBROKEN, paragraph):
            if line and not fits((line + piece).rstrip()):
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line)
    return "\n".join(lines)


class Paragraph(ttk.Label):
    """Text that wraps at a width, and is laid out again only when it changes."""

    def __init__(self, parent: tk.Misc, style: str, length: int, **options: Any) -> None:
        super().__init__(parent, style=style, wraplength=length, **options)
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
        text = self._text
        if max(text, default="") > "\u2e80":  # Chinese and its neighbours start here.
            font = self["font"] or ttk.Style(self).lookup(self["style"], "font")
            text = broken(
                text, lambda line: int(self.tk.call("font", "measure", font, "-displayof", self, line)) <= self._length
            )
        self.configure(text=text, wraplength=self._length)
