"""A list of games, with a preview of the chosen one."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any

from gobang.controller.lists.game_list import GameList
from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen
from gobang.view.widgets.board import BoardCanvas
from gobang.view.widgets.card import Card
from gobang.view.widgets.updating import add_row, set_shown

_SIDE = 250
_BATCH = 100  # Rows are made as they are scrolled to, so that a list of thousands opens at once.


class ListScreen(Screen[GameList[Any]]):
    """The table, a search field, the chosen game's final position, and the list's buttons."""

    card: Card

    def build(self) -> None:
        px, games = self.px, self.activity
        self._listed: list[Any] | None = None
        self._rows = 0
        self._previewed = -1
        self.configure(padding=(px(12), px(8)))
        self.columnconfigure(0, weight=1)
        self.rowconfigure(2, weight=1)

        top = ttk.Frame(self, style="Table.TFrame")
        top.grid(row=0, columnspan=2, sticky="ew", pady=(0, px(8)))
        self.search = self.field(top, games.query, lambda text: self.window.act(partial(games.search, text)), width=22)
        if games.searchable:
            self.search.pack(side="right")
            self.label(top, _("Search"), on="Table", quiet=True).pack(side="right", padx=px(8))
        self.label(top, games.title(), on="Table", font=self.style.font(22, bold=True)).pack(side="left")
        if games.tabs():
            tabs = self.choice(self, games.tabs(), partial(getattr, games, "tab"), games.show)
            tabs.grid(row=1, columnspan=2, sticky="ew", pady=(0, px(8)))
        self._build_table().grid(row=2, column=0, sticky="nsew")

        side = ttk.Frame(self, style="Table.TFrame", width=px(_SIDE))
        side.grid(row=2, column=1, sticky="ns", padx=(px(12), 0))
        side.grid_propagate(False)
        side.columnconfigure(0, weight=1)
        side.rowconfigure(1, weight=1)
        self.preview = BoardCanvas(side, self.style, side=px(_SIDE - 30))
        self.preview.grid(row=0)
        self.facts = self.paragraph(side, px(_SIDE), on="Table", quiet=True, anchor="nw", width=1)
        self.facts.grid(row=1, sticky="nsew", pady=(px(8), 0))
        self.card = Card(side, self, px(_SIDE))
        self.card.grid(row=2, sticky="ew")
        self.bind("<Configure>", lambda event: self._fit_side(side, event.width, event.height))

        bottom = ttk.Frame(self, style="Table.TFrame")
        bottom.grid(row=3, columnspan=2, sticky="ew", pady=(px(8), 0))
        self.button(bottom, "choose", kind="Accent").pack(side="left", ipadx=px(30))
        for name in games.buttons:
            self.button(bottom, name).pack(side="left", padx=(px(6), 0), ipadx=px(6))
        self.button(bottom, "back").pack(side="right", ipadx=px(16))

    def render(self) -> None:
        super().render()
        games = self.activity
        if games.shown is not self._listed:
            self._listed, self._rows, self._previewed = games.shown, 0, -1
            for index, column in enumerate(games.columns()):
                arrow = {(index, False): " ↑", (index, True): " ↓"}.get(games.order or (-1, False), "")
                self.table.heading(index, text=column.title + arrow)
            self.table.delete(*self.table.get_children())
        if games.index != self._previewed:
            self._previewed = games.index
            self._add_rows(games.index + _BATCH)
            if games.shown:
                self.table.selection_set(games.index)
                self.table.focus(games.index)
                self.table.see(games.index) if games.index else self.table.yview_moveto(0)
            scene, facts = games.preview()
            self.preview.show(scene)
            self.facts.show(shortened(facts, 400))
        self.card.render()
        set_shown(self.facts, not games.question())

    def take_focus(self) -> None:
        self.table.focus_set()

    def handle_key(self, key: str, char: str) -> bool:
        games, focus = self.activity, self.window.focus()
        if games.question():
            return False
        index = {"Home": 0, "End": len(games.shown)}.get(key) if focus is self.table else None
        if focus is self.search and key in ("↑", "↓"):
            index = games.index + (1 if key == "↓" else -1)
        if index is not None:
            self.window.act(partial(games.select, index))
            return True
        typing = char.isprintable() and char.strip() and not key.startswith("Ctrl+")
        if games.searchable and focus is self.table and (typing or key == "Ctrl+F"):
            self.search.focus_set()
            self.search.insert("end", char if typing else "")
            return True
        return False

    def _build_table(self) -> ttk.Frame:
        frame, columns = ttk.Frame(self, style="Panel.TFrame"), self.activity.columns()
        frame.pack_propagate(False)
        self.table = ttk.Treeview(
            frame, style="Games.Treeview", show="headings", selectmode="browse", columns=list(range(len(columns)))
        )
        for index, column in enumerate(columns):
            width = self.px(8 * column.width + 6 if column.width else 60)
            self.table.heading(
                index, anchor="w", command=partial(self.window.act, partial(self.activity.sort_by, index))
            )
            self.table.column(index, width=width, minwidth=width, stretch=not column.width)
        bar = self.scrollbar(frame, self.table)
        bar.pack(side="right", fill="y")
        self.table.pack(fill="both", expand=True)

        def scrolled(first: float, last: float) -> None:
            bar.set(first, last)
            if float(last) > 0.9:
                self._add_rows(2 * self._rows)

        self.table.configure(yscrollcommand=scrolled)
        self.table.bind("<<TreeviewSelect>>", self._selected)
        self.table.bind("<Double-1>", self._double_click)
        return frame

    def _add_rows(self, count: int) -> None:
        for item in self.activity.shown[self._rows : count]:
            add_row(self.table, self._rows, [shortened(cell, 80) for cell in self.activity.cells(item)])
            self._rows += 1

    def _selected(self, event: tk.Event[ttk.Treeview]) -> None:
        for row in self.table.selection():
            if int(row) != self.activity.index:
                self.window.act(partial(self.activity.select, int(row)))

    def _double_click(self, event: tk.Event[ttk.Treeview]) -> str:
        if self.table.identify_row(event.y):
            self.window.command("choose")
        return "break"

    def _fit_side(self, side: ttk.Frame, width: int, height: int) -> None:
        board = max(self.px(150), min(int(width * 0.36), height - self.px(260)))
        room = max(board, self.px(_SIDE))
        side.configure(width=room)
        self.preview.configure(width=board, height=board)
        self.facts.wrap_at(room - self.px(10))
