"""Moves that could be played, one to a row: the lines of an analysis, or what was played in other games."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any, Callable, Sequence

from gobang.controller.shell.display import Option
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import Button, Face, Proportions
from gobang.view.widgets.updating import set_shown

_ROW = Proportions(14, 27, is_bold=True)
_MARGIN = 8


class OptionRow(Button):
    """The move and its worth, and then as many words of the detail as fit."""

    def __init__(self, parent: tk.Misc, screen: Screen[Any], command: Callable[[], object]) -> None:
        super().__init__(parent, screen.style, Face(" ", "card"), command, _ROW)

    @property
    def is_cut(self) -> bool:
        return self.text_of(self._text) != self.face.text

    def arrange(self) -> None:
        (width, height), px = self.extent, self.style.px
        self.fit_text(self._text, self.face.text, _ROW.text, True, width - px(2 * _MARGIN))
        left = px(2 * _MARGIN) + self.measure(self._text)[0]
        font, words = self.style.font(12), self.face.detail.split()[:12]
        while words and left + int(self.tk.call("font", "measure", font, " ".join(words))) > width - px(_MARGIN):
            words.pop()
        self.itemconfigure(self._detail, text=" ".join(words), font=font)
        for item, x in ((self._text, px(_MARGIN)), (self._detail, left)):
            self.itemconfigure(item, anchor="w")
            self.coords(item, x, height // 2)

    def _ask_for_room(self) -> None:
        if not self.extent[0]:
            self.configure(height=self.style.px(_ROW.height))


class OptionsPanel(Panel):
    """A subtitle over the rows. Empty rows keep their room, so that nothing shifts while the computer thinks."""

    def __init__(
        self,
        screen: Screen[Any],
        subtitle: Callable[[], str],
        options: Callable[[], Sequence[Option]],
        rows: Callable[[], int],
        point_at: Callable[[int | None], object] = bool,
    ) -> None:
        super().__init__(screen)
        self._subtitle, self._list, self._count, self._point_at = subtitle, options, rows, point_at
        self._title = screen.paragraph(self, self.width - self.px(8), quiet=True, width=1)
        self._title.grid(sticky="ew", padx=self.px(4))
        self.rows: list[OptionRow] = []

    def render(self) -> None:
        if not self.condition():
            return
        options, count = self._list(), self._count()
        self._title.show(self._subtitle())
        while len(self.rows) < count:
            self._add_row(len(self.rows))
        for index, row in enumerate(self.rows):
            point, worth, detail = options[index] if index < len(options) else ("", "", "")
            row.change(text=f"{point}  {worth}".strip(), detail=detail, enabled=bool(point))
            set_shown(row, index < count)

    def _add_row(self, index: int) -> None:
        activity, act = self.screen.activity, self.screen.window.act
        row = OptionRow(self, self.screen, partial(act, partial(activity.choose_option, index)))
        row.subject = lambda: activity.ply
        row.grid(row=1 + index, sticky="ew", pady=(self.px(2), 0))
        for sequence, pointed in (("<Enter>", index), ("<FocusIn>", index), ("<Leave>", None), ("<FocusOut>", None)):
            row.bind(sequence, partial(self._point, pointed), add=True)
        self.rows.append(row)

    def _point(self, index: int | None, event: object) -> None:
        if self.screen.activity is self.screen.window.app.activity and self.screen.window.app.running:
            self._point_at(index)
            self.screen.render()
