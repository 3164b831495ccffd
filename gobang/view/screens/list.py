"""A list of games."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.drag_scrolling import DragScrolling
from gobang.view.screens.browser import BrowserScreen
from gobang.view.widgets.plate import Box
from gobang.view.widgets.updating import add_row

_BATCH = 100  # Rows are made as they are scrolled to, so that a list of thousands opens at once.
_MINIATURE = 46


class ListScreen(BrowserScreen):
    """A table that can be searched and sorted."""

    def build_rows(self) -> tk.Widget:
        games = self.activity
        self._rows = 0
        self._miniatures: dict[int, tk.PhotoImage] = {}  # of the rows that are in sight
        self.search = self.field(self.top, games.query, lambda text: self.window.act(partial(games.search, text)), 20)
        if games.searchable:
            self.search.pack(side="right")
            self.label(self.top, _("Search"), quiet=True).pack(side="right", padx=self.px(8))
        return self._build_table()

    def render_rows(self, are_new: bool) -> None:
        games = self.activity
        if are_new:
            self._rows = 0
            self._miniatures.clear()
            for index, column in enumerate(games.columns()):
                arrow = {(index, False): " ↑", (index, True): " ↓"}.get(games.order or (-1, False), "")
                self.table.heading(index, text=column.title + arrow)
            self.table.delete(*self.table.get_children())
        self._add_rows(games.index + _BATCH)
        if games.shown:
            self.table.selection_set(games.index)
            self.table.focus(games.index)
            self.table.see(games.index) if games.index else self.table.yview_moveto(0)
        self._draw_miniatures()

    def destroy(self) -> None:
        super().destroy()
        self._miniatures.clear()  # Not left to the garbage collector, which may run on another thread than Tk's.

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

    def _build_table(self) -> tk.Widget:
        frame, columns = Box(self, self.style, padding=6), self.activity.columns()
        frame.pack_propagate(False)
        self.table = ttk.Treeview(
            frame, style="Games.Treeview", show="headings", selectmode="browse", columns=list(range(len(columns)))
        )
        self.table.tag_configure("emphasised", foreground=self.style.theme.accent)
        if self.activity.has_pictures:
            self.table.configure(style="Tall.Games.Treeview", show=["tree", "headings"])
            self.table.column("#0", width=self.px(_MINIATURE + 8), stretch=False)
        digit = int(self.tk.call("font", "measure", self.style.font(13), "0"))
        for index, column in enumerate(columns):
            width = digit * column.width + self.px(6) if column.width else self.px(60)
            self.table.heading(
                index, anchor="w", command=partial(self.window.act, partial(self.activity.sort_by, index))
            )
            self.table.column(index, width=width, minwidth=width, stretch=not column.width)
        bar = self.scrollbar(frame, self.table)
        DragScrolling(self.table)
        bar.pack(side="right", fill="y")
        self.table.pack(fill="both", expand=True)

        def scrolled(first: float, last: float) -> None:
            bar.set(first, last)
            if float(last) > 0.9:
                self._add_rows(2 * self._rows)
            self._draw_miniatures()

        self.table.configure(yscrollcommand=scrolled)
        self.table.bind("<<TreeviewSelect>>", self._selected)
        self.table.bind("<Double-1>", self._double_click)
        frame.show_focus_of(self.table)
        return frame

    def _add_rows(self, count: int) -> None:
        for item in self.activity.shown[self._rows : count]:
            add_row(self.table, self._rows, [shortened(cell, 80) for cell in self.activity.cells(item)])
            if self.activity.is_emphasised(item):
                self.table.item(self._rows, tags="emphasised")
            self._rows += 1

    def _draw_miniatures(self) -> None:
        """Each is slow to make, so only the rows in sight have one."""
        games = self.activity
        if not games.has_pictures or games.shown is not self._listed:
            return
        top = int(self.table.yview()[0] * self._rows)
        in_sight = range(top, min(self._rows, top + self.table.winfo_height() // self.px(_MINIATURE) + 2))
        for row in self._miniatures.keys() - in_sight:
            self.table.item(row, image="")
            del self._miniatures[row]
        for row in in_sight - self._miniatures.keys():
            png = games.picture(games.shown[row], self.px(_MINIATURE), self.style.theme.panel)
            self._miniatures[row] = self.style.image(png)
            self.table.item(row, image=self._miniatures[row])

    def _selected(self, event: tk.Event[ttk.Treeview]) -> None:
        for row in self.table.selection():
            if int(row) != self.activity.index:
                self.window.act(partial(self.activity.select, int(row)))

    def _double_click(self, event: tk.Event[ttk.Treeview]) -> str:
        if self.table.identify_row(event.y):
            self.window.command("choose")
        return "break"
