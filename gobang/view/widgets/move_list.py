"""The list of moves and passes, two to a row."""

from __future__ import annotations

import tkinter as tk
from itertools import chain
from typing import Callable, Mapping, Sequence

from gobang.art.theme import SIGN_COLOURS, WHITE
from gobang.controller.text import wording
from gobang.model.board import Turn
from gobang.view.drag_scrolling import DragScrolling
from gobang.view.style import Style


class MoveList(tk.Text):
    """A read-only list of a game's turns, two to a row. It rewrites only the turns that changed."""

    def __init__(self, parent: tk.Misc, style: Style, on_click: Callable[[int], None] | None) -> None:
        theme = style.theme
        px = style.px
        super().__init__(
            parent,
            width=1,
            height=1,
            wrap="none",
            font=style.font(),
            background=parent["background"],
            foreground=theme.text,
            borderwidth=0,
            highlightthickness=0,
            takefocus=False,
            pady=0,
            spacing1=px(2),
            spacing3=px(2),
            tabs=(px(28), "right", px(36), "left", px(112), "left", px(140), "right", px(148), "left", px(224), "left"),
            cursor="hand2" if on_click else "arrow",
        )
        self.row_height = int(self.tk.call("font", "metrics", style.font(), "-linespace")) + 2 * px(2)
        self._turns: list[Turn] = []
        self._flags: Mapping[int, str] = {}
        self._current = 0
        self.tag_configure("number", foreground=theme.quiet, font=style.font(12))
        self.tag_configure("current", background=theme.control, foreground=theme.text)
        for sign, colour in SIGN_COLOURS.items():
            self.tag_configure(sign, background=colour, foreground=WHITE, font=style.font(13, bold=True))
        # Of a Text's own bindings it keeps only the wheel, so the user can neither edit it nor give it the keyboard.
        # Disabling it would do the same, but each change of state repaints every row.
        self.bindtags(tuple(tag for tag in self.bindtags() if tag != "Text"))
        for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
            self.bind(sequence, self.bind_class("Text", sequence))
        self.bind("<Configure>", lambda event: self._reveal())
        self._drag = DragScrolling(self)
        self.bind("<ButtonRelease-1>", lambda event: self._click(event.x, event.y, on_click))

    def show(self, turns: Sequence[Turn], current: int, flags: Mapping[int, str]) -> None:
        """Show the turns, highlighting the one numbered `current`. `flags` maps a turn's number to its sign."""
        if self._flags != flags:
            self._turns = []
            self._flags = dict(flags)
            self._rewrite(turns)
        elif self._turns != turns:
            self._rewrite(turns)
        elif current == self._current:
            return
        self._current = current
        self.tag_remove("current", "1.0", "end")
        if current:
            self.tag_add("current", *self.span(current))
        self._reveal()

    def _reveal(self) -> None:
        self.see(f"{max(1, (self._current + 1) // 2)}.0")

    def span(self, number: int) -> tuple[str, str]:
        """Return the Text indices at which a turn's text starts and ends. Turns are numbered from 1."""
        row = (number + 1) // 2
        is_first_in_row = number % 2 == 1
        if is_first_in_row:
            length = len(self._cell(number)) if number <= len(self._turns) else 0
            return f"{row}.0", f"{row}.{length}"
        return f"{row}.{len(self._cell(number - 1))}", f"{row}.end"

    def _cell(self, number: int) -> str:
        return "".join(text for text, _ in self._pieces(number))

    def _pieces(self, number: int) -> list[tuple[str, str]]:
        """Return a turn's text as pieces, each with its tag."""
        flag = self._flags.get(number)
        sign = [(" ", ""), (f" {flag} ", flag)] if flag else []
        name = wording.point_or_pass(self._turns[number - 1].point)
        return [(f"\t{number}", "number"), (f"\t{name}", ""), *sign, ("\t", "")]

    def _rewrite(self, turns: Sequence[Turn]) -> None:
        same = 0
        for old, new in zip(self._turns, turns):
            if old != new:
                break
            same += 1
        self.delete(self.span(same)[1] if same else "1.0", "end")
        self._turns = list(turns)
        for number in range(same + 1, len(turns) + 1):
            new_row = "\n" if number % 2 and number > 1 else ""
            self.insert("end", new_row, "", *chain.from_iterable(self._pieces(number)))

    def _click(self, x: int, y: int, on_click: Callable[[int], None] | None) -> None:
        index = self.index(f"@{x},{y}")
        number = 2 * int(index.split(".")[0]) - 1
        if on_click and self._turns and not self._drag.is_scrolling:
            if number < len(self._turns) and self.compare(index, ">=", self.span(number)[1]):
                number += 1
            on_click(number)
