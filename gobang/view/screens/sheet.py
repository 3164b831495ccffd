"""The screen of a sheet: the club's tables and lists."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Sequence

from gobang.controller.club.sheet import SheetActivity
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import LARGE, SMALL, Button, ButtonContent, Proportions
from gobang.view.widgets.card import Card
from gobang.view.widgets.sheet_canvas import SheetCanvas
from gobang.view.widgets.updating import set_shown, set_text

_LONGEST_TITLE = 40
_LONGEST_TITLE_BESIDE_TABS = 16
_BUTTON = Proportions(height=LARGE.height - 4, icon=16)
_ICONS = {"earlier_round": "backward", "later_round": "forward"}


class SheetScreen(Screen[SheetActivity]):
    """A screen with a title and any tabs, a sheet, its note, and a row of buttons."""

    card: Card

    def build(self) -> None:
        px = self.px
        activity = self.activity
        self.configure(padx=px(12), pady=px(4))
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        top = self.frame(self)
        top.grid(row=0, sticky="ew", pady=(0, px(6)))
        self._tabs: dict[str, Button] = {}
        tabs = self.frame(top)
        tabs.pack(side="right")
        for tab, title in activity.tabs().items():
            self._tabs[tab] = self.option(tabs, ButtonContent(title), SMALL, tab, lambda: activity.tab, activity.show)
        self.side_by_side(list(self._tabs.values()), gap=3)
        self._title = self.title(top, "")
        self._title.pack(side="left")
        self.table = SheetCanvas(self, self._press, activity.is_for_a_projector)
        self.table.grid(row=1, sticky="nsew")
        self._note = self.paragraph(self, px(720), quiet=True)
        self._note.grid(row=2, sticky="ew", pady=px(4))
        self.card = Card(self, self, px(460))
        self.card.grid(row=3, pady=px(4), ipadx=px(40))
        self._bottom = self.frame(self)
        self._bottom.grid(row=4, sticky="ew")
        self._rows: dict[Sequence[str], tk.Frame] = {}  # The left row of buttons for each tab that has been shown.
        self._left = self.frame(self._bottom)
        self._left.pack(side="left")
        back = self.button(self._bottom, "back", proportions=_BUTTON._replace(icon=0))
        if activity.main_button():
            main = self.button(
                self._bottom, activity.main_button(), kind="accent", proportions=LARGE._replace(height=_BUTTON.height)
            )
            main.pack(side="right", ipadx=px(8), padx=(px(6), 0))
        back.pack(side="right", ipadx=px(8))

    def render(self) -> None:
        activity = self.activity
        names = tuple(activity.buttons())
        if names not in self._rows:
            self._rows[names] = self._row_of(names)
        super().render()
        for each, row in self._rows.items():
            set_shown(row, each == names)
        for tab, title in activity.tabs().items():
            self._tabs[tab].change(text=title)
        set_text(self._title, shortened(activity.title(), _LONGEST_TITLE_BESIDE_TABS if self._tabs else _LONGEST_TITLE))
        self.table.show(activity.sheet, activity.tabs().get(activity.tab, ""))
        self._note.show(activity.sheet.note)
        self.card.render()
        set_shown(self._note, not activity.question())

    def take_focus(self) -> None:
        self.table.canvas.focus_set()

    def handle_key(self, key: str, char: str) -> bool:
        return self.window.focus() is self.table.canvas and not self.activity.question() and self.table.handle_key(key)

    def _row_of(self, names: Sequence[str]) -> tk.Frame:
        row = self.frame(self._left)
        row.grid(row=0)
        for name in names:
            icon = _ICONS.get(name, "")
            button = self.button(
                row, name, "" if icon else None, proportions=_BUTTON if icon else _BUTTON._replace(icon=0), icon=icon
            )
            button.pack(side="left", padx=(0, self.px(5)), ipadx=self.px(4) if icon else 0)
        return row

    def _press(self, row: int, column: int) -> None:
        self.window.act(partial(self.activity.press, row, column))
