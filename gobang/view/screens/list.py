"""The screen of a list of games in a table."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.drag_scrolling import add_scrolling
from gobang.view.screens.browser import BrowserScreen
from gobang.view.widgets.plate import Box
from gobang.view.widgets.updating import add_row

_BATCH = 100  # Rows are made as they are scrolled to, so that a list of thousands opens at once.
_LOAD_MORE_AT = 0.9  # More rows are made once this share of those made so far has been scrolled into sight.
_LONGEST_CELL = 80
_MINIATURE = 46


class ListScreen(BrowserScreen):
    """The screen of a list as a table that can be searched and sorted."""

    def build_rows(self) -> tk.Widget:
        games = self.activity
        self._rows = 0
        self._miniatures: dict[int, tk.PhotoImage] = {}  # The pictures of the rows that are in sight, by row.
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
                arrow = ""
                if games.order:
                    sorted_column, is_descending = games.order
                    if index == sorted_column:
                        arrow = " ↓" if is_descending else " ↑"
                self.table.heading(index, text=column.title + arrow)
            self.table.delete(*self.table.get_children())
        self._add_rows(games.index + _BATCH)
        if games.shown:
            self.table.selection_set(games.index)
            self.table.focus(games.index)
            if games.index:
                self.table.see(games.index)
            else:
                self.table.yview_moveto(0)
        self._draw_miniatures()

    def destroy(self) -> None:
        super().destroy()
        self._miniatures.clear()  # Free the pictures now: the garbage collector may run on another thread than Tk's.

    def take_focus(self) -> None:
        self.table.focus_set()

    def handle_key(self, key: str, char: str) -> bool:
        games = self.activity
        focus = self.window.focus()
        if games.question():
            return False
        index = None
        if focus is self.table:
            index = {"Home": 0, "End": len(games.shown)}.get(key)
        elif focus is self.search:
            index = {"↑": games.index - 1, "↓": games.index + 1}.get(key)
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
        frame = Box(self, self.style, padding=6)
        columns = self.activity.columns()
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
            sort = partial(self.window.act, partial(self.activity.sort_by, index))
            self.table.heading(index, anchor="w", command=sort)
            self.table.column(index, width=width, minwidth=width, stretch=not column.width)
        bar = add_scrolling(self, frame, self.table)
        bar.pack(side="right", fill="y")
        self.table.pack(fill="both", expand=True)

        def scrolled(first: float, last: float) -> None:
            bar.set(first, last)
            if float(last) > _LOAD_MORE_AT:
                self._add_rows(2 * self._rows)
            self._draw_miniatures()

        self.table.configure(yscrollcommand=scrolled)
        self.table.bind("<<TreeviewSelect>>", self._selected)
        self.table.bind("<Double-1>", self._double_click)
        frame.show_focus_of(self.table)
        return frame

    def _add_rows(self, count: int) -> None:
        """Add rows to the table until it has `count` of them, or the list ends."""
        for item in self.activity.shown[self._rows : count]:
            cells = [shortened(cell, _LONGEST_CELL) for cell in self.activity.cells(item)]
            add_row(self.table, self._rows, cells)
            if self.activity.is_emphasised(item):
                self.table.item(self._rows, tags="emphasised")
            self._rows += 1

    def _draw_miniatures(self) -> None:
        """Give the rows in sight their small pictures, and drop the others. Each picture is slow to make."""
        games = self.activity
        if not games.has_pictures or games.shown is not self._listed:
            return
        top = int(self.table.yview()[0] * self._rows)
        rows_that_fit = self.table.winfo_height() // self.px(_MINIATURE) + 2
        in_sight = range(top, min(self._rows, top + rows_that_fit))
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
