"""Text in which the game's terms are links."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any

from gobang.controller.text import terms
from gobang.view.screens.screen import Screen
from gobang.view.style import Font
from gobang.view.widgets.paragraph import broken

_MOST_WIDTHS_KEPT = 2000


class LinkedText(tk.Canvas):
    """A paragraph whose terms are underlined. A click on one explains it."""

    def __init__(self, parent: tk.Misc, screen: Screen[Any], length: int) -> None:
        super().__init__(parent, background=parent["background"], highlightthickness=0, width=1, height=1)
        self.configure(takefocus=False)
        self.text = ""
        self._screen = screen
        self._length = length
        self._font = screen.style.font()
        self._has_links = True
        self._widths: dict[tuple[Font, str], int] = {}
        self._links: dict[int, str] = {}  # The lesson of each underlined item.
        self.bind("<ButtonRelease-1>", self._follow)  # A tag's binding would bypass the input filter.
        self.tag_bind("link", "<Enter>", lambda event: self.configure(cursor="hand2"))
        self.tag_bind("link", "<Leave>", lambda event: self.configure(cursor=""))

    def show(self, text: str, font: Font | None = None, has_links: bool = True) -> None:
        wanted = text, font or self._font, has_links
        if wanted != (self.text, self._font, self._has_links):
            self.text, self._font, self._has_links = wanted
            self._lay_out()

    def wrap_at(self, length: int) -> None:
        if length != self._length:
            self._length = length
            self._lay_out()

    def height_of(self, text: str, font: Font) -> int:
        return len(self._lines(text, font)) * self._line_height(font)

    def _lines(self, text: str, font: Font) -> list[str]:
        def fits(line: str) -> bool:
            return self._width(font, line) <= self._length

        return broken(text, fits, terms.pattern().pattern).split("\n")

    def _lay_out(self) -> None:
        theme = self._screen.style.theme
        font = self._font
        line_height = self._line_height(font)
        lines = self._lines(self.text, font)
        self.delete("all")
        self._links.clear()
        for row, line in enumerate(lines):
            write = partial(self._write, line, row * line_height)
            done = 0
            for term in terms.pattern().finditer(line) if self._has_links else ():
                write(done, term.start(), fill=theme.text, font=font)
                underlined = (*font[:2], "underline")
                item = write(term.start(), term.end(), fill=theme.accent, font=underlined, tags="link")
                self._links[item] = terms.lesson_of(term[0])
                done = term.end()
            write(done, len(line), fill=theme.text, font=font)
        if int(self["height"]) != len(lines) * line_height:
            self.configure(height=len(lines) * line_height)

    def _write(self, line: str, y: int, start: int, end: int, **options: Any) -> int:
        return self.create_text(self._width(self._font, line[:start]), y, text=line[start:end], anchor="nw", **options)

    def _line_height(self, font: Font) -> int:
        return int(self.tk.call("font", "metrics", font, "-linespace"))

    def _width(self, font: Font, text: str) -> int:
        if len(self._widths) > _MOST_WIDTHS_KEPT:
            self._widths.clear()
        if (font, text) not in self._widths:
            self._widths[font, text] = int(self.tk.call("font", "measure", font, text))
        return self._widths[font, text]

    def _follow(self, event: object) -> None:
        window = self._screen.window
        for item in self._links.keys() & self.find_withtag("current"):
            window.act(partial(window.app.go, "explain", self._links[item]))
