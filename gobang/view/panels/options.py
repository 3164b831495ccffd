"""The panel of moves that could be played: the lines of an analysis, or what was played in other games."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any, Callable, Sequence

from gobang.controller.shell.display import Option
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import Button, ButtonContent, Proportions
from gobang.view.widgets.updating import set_shown

_ROW = Proportions(text=14, height=27, is_bold=True)
_MARGIN = 8
_MOST_WORDS = 12


class OptionRow(Button):
    """A button for one possible move. It shows the move and its worth, and as many words of the detail as fit."""

    def __init__(self, parent: tk.Misc, screen: Screen[Any], command: Callable[[], object]) -> None:
        super().__init__(parent, screen.style, ButtonContent(" ", "card"), command, _ROW)

    @property
    def is_cut(self) -> bool:
        return self.text_of(self._text) != self.content.text

    def arrange(self) -> None:
        width, height = self.extent
        px = self.style.px
        self.fit_text(self._text, self.content.text, _ROW.text, True, width - px(2 * _MARGIN))
        left = px(2 * _MARGIN) + self.measure(self._text)[0]
        font = self.style.font(12)
        words = self.content.detail.split()[:_MOST_WORDS]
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
    """A panel with a subtitle and a row for each possible move.

    Empty rows keep their room, so that nothing shifts while the computer thinks. `point_at` is called with the index of
    the row that the mouse or the focus enters, and with None when it leaves.
    """

    def __init__(
        self,
        screen: Screen[Any],
        subtitle: Callable[[], str],
        options: Callable[[], Sequence[Option]],
        rows: Callable[[], int],
        point_at: Callable[[int | None], object] | None = None,
    ) -> None:
        super().__init__(screen)
        self._subtitle = subtitle
        self._list = options
        self._count = rows
        self._point_at = point_at
        self._title = screen.paragraph(self, self.width - self.px(8), quiet=True, width=1)
        self._title.grid(sticky="ew", padx=self.px(4))
        self.rows: list[OptionRow] = []

    def render(self) -> None:
        if not self.condition():
            return
        options = self._list()
        count = self._count()
        self._title.show(self._subtitle())
        while len(self.rows) < count:
            self._add_row(len(self.rows))
        for index, row in enumerate(self.rows):
            point, worth, detail = options[index] if index < len(options) else ("", "", "")
            row.change(text=f"{point}  {worth}".strip(), detail=detail, enabled=bool(point))
            set_shown(row, index < count)

    def _add_row(self, index: int) -> None:
        activity = self.screen.activity
        act = self.screen.window.act
        row = OptionRow(self, self.screen, partial(act, partial(activity.choose_option, index)))
        row.subject = lambda: activity.ply
        row.grid(row=1 + index, sticky="ew", pady=(self.px(2), 0))
        for sequence, pointed in (("<Enter>", index), ("<FocusIn>", index), ("<Leave>", None), ("<FocusOut>", None)):
            row.bind(sequence, partial(self._point, pointed), add=True)
        self.rows.append(row)

    def _point(self, index: int | None, event: object) -> None:
        if self.screen.activity is self.screen.window.app.activity and self.screen.window.app.running:
            if self._point_at:
                self._point_at(index)
            self.screen.render()
