"""The panel that draws a record's variations as a tree."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from gobang.art.theme import RED, SUGGESTION_COLOURS, WHITE
from gobang.controller.records.tree import TreeCell, TreeView
from gobang.controller.story.replay import Replay
from gobang.model.board import Colour
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.wheel import bind_wheel

_COLUMN = 42
_ROW = 22
_ROWS_UNDER_THE_BOARD = 5
_BLACK = "#1b1b1b"
_COLOURS = {Colour.BLACK: (_BLACK, WHITE), Colour.WHITE: (WHITE, _BLACK)}  # The fill and the ink of a cell.
_COMMENT = "#2f8cff"
_KEYS = {"←": "previous", "→": "next", "↑": "variation_before", "↓": "variation"}


class TreePanel(Panel):
    """A panel with the part of the tree that is in sight. A click goes to a move, and the wheel or a drag scrolls.

    While it has the focus, the arrows step through the tree even if Edit has given them to the pointer.
    """

    is_under_the_board = True
    may_stand_beside = True

    def __init__(self, screen: Screen[Replay]) -> None:
        super().__init__(screen)
        self._replay = screen.activity
        self._column_width = self.px(_COLUMN)
        self._row_height = self.px(_ROW)
        self._left = 0  # The first column in sight.
        self._top = -1  # The first row in sight.
        self._followed: object = None  # The place and the size for which the cursor was last brought into sight.
        self._items: dict[TreeCell, list[int]] = {}  # The canvas items of each cell in sight.
        self._drawn_from = self._left, self._top  # The first column and row for which those items were placed.
        self._view = TreeView([], {}, 1, range(1))
        self._grip = 0, 0, 0, 0  # The pixel of a press, and the first column and row at that time.
        theme = screen.style.theme
        canvas = tk.Canvas(self, width=1, height=_ROWS_UNDER_THE_BOARD * self._row_height, background=theme.board)
        canvas.configure(takefocus=True, cursor="hand2", highlightthickness=self.px(2))
        canvas.configure(highlightcolor=theme.accent, highlightbackground=theme.table)
        canvas.grid(sticky="nsew", padx=self.px(4), pady=self.px(2))
        self.rowconfigure(0, weight=1)
        self.canvas = canvas
        self._ring = canvas.create_rectangle(0, 0, 0, 0, outline=RED, width=self.px(3))
        canvas.bind("<Configure>", lambda event: self.render())
        canvas.bind("<ButtonPress-1>", self._press)
        canvas.bind("<B1-Motion>", self._drag)
        canvas.bind("<ButtonRelease-1>", self._release)
        bind_wheel(canvas, self._wheel)

    def render(self) -> None:
        if not self.condition():
            return
        ply = self._replay.ply
        columns, rows = self._room()
        place = ply, self._replay.turns[: ply + 1], columns, rows
        if place != self._followed:
            self._followed = place
            self._top = -((rows - 1) // 2)
            if not self._left <= ply < self._left + columns - 2:
                self._left = ply - columns // 3
            self._scroll_to(self._left, self._top)
        self._draw()

    def handle_key(self, key: str) -> bool:
        if self.screen.window.focus() is not self.canvas or self._replay.question():
            return False
        if key == "Esc":
            self.screen.take_focus()
        elif key in _KEYS:
            self.screen.window.command(_KEYS[key])
        return key == "Esc" or key in _KEYS

    def centre_of(self, column: int, row: int) -> tuple[int, int]:
        """Return the pixel in the middle of a cell."""
        x = (column - self._left + 0.5) * self._column_width
        y = (row - self._top + 0.5) * self._row_height
        return round(x) + self.px(2), round(y) + self.px(2)

    def _room(self) -> tuple[int, int]:
        """Return the number of whole columns and rows that fit."""
        return max(1, self.canvas.winfo_width() // self._column_width), max(
            1, self.canvas.winfo_height() // self._row_height
        )

    def _scroll_to(self, left: int, top: int) -> None:
        columns, rows = self._room()
        self._left = max(0, left)
        reach = self._replay.tree_view(range(self._left, self._left + columns + 1), range(0))
        self._left = max(0, min(self._left, reach.width - columns))
        self._top = max(reach.rows.start, min(top, reach.rows.stop - rows))

    def _draw(self) -> None:
        """Move the cells that stay in sight, and draw only the new ones."""
        canvas = self.canvas
        columns, rows = self._room()
        left, top = self._left, self._top
        before = self._view
        self._view = self._replay.tree_view(range(left, left + columns + 1), range(top, top + rows + 1))
        if (self._view, (left, top)) != (before, self._drawn_from):
            old_left, old_top = self._drawn_from
            self._drawn_from = left, top
            gone = self._items.keys() - set(self._view.cells)
            canvas.delete("fork", *(item for cell in gone for item in self._items.pop(cell)))
            canvas.move("all", (old_left - left) * self._column_width, (old_top - top) * self._row_height)
            for cell in self._view.cells:
                if cell not in self._items:
                    self._items[cell] = self._draw_the_cell(cell)
            for column, span in self._view.forks.items():
                self._draw_the_fork(column, span)
            canvas.tag_lower("link")
            canvas.tag_raise(self._ring)
        canvas.coords(self._ring, *self._box(self._replay.ply, 0, self.px(1)))

    def _draw_the_fork(self, column: int, span: range) -> None:
        x, y = self.centre_of(column - 1, 0)
        between = x + self._column_width // 2
        top = self.centre_of(column, span[0])[1]
        bottom = self.centre_of(column, span[-1])[1]
        ink = self.screen.style.theme.ink
        self.canvas.create_line([x, y, between, y, between, top, between, bottom], fill=ink, tags=("fork", "link"))

    def _draw_the_cell(self, cell: TreeCell) -> list[int]:
        """Draw a turn and its link to the one before, and return the canvas items.

        A folded corner at the right stands for a comment, and one at the left for a mark. An arrowhead stands for
        later moves that have no room.
        """
        canvas = self.canvas
        style = self.screen.style
        x, y = self.centre_of(cell.column, cell.row)
        left, top, right, bottom = self._box(cell.column, cell.row)
        link = self._column_width // 2 if cell.starts_a_side_line else self._column_width if cell.column else 0
        fill, ink = _COLOURS[cell.colour] if cell.colour else (style.theme.board, _BLACK)
        edge, thickness = (SUGGESTION_COLOURS["best"], 3) if cell.is_tried else (_BLACK, 1)
        items = [
            canvas.create_line(x - link, y, x, y, fill=style.theme.ink, width=1 if cell.row else 3, tags="link"),
            canvas.create_rectangle(left, top, right, bottom, fill=fill, outline=edge, width=thickness),
            canvas.create_text(x, y, text=cell.text, fill=ink, font=style.pixel_font(self.px(11), not cell.row)),
        ]
        side = self.px(8)
        if cell.has_comment:
            items.append(canvas.create_polygon(right - side, top, right, top, right, top + side, fill=_COMMENT))
        if cell.is_marked:
            items.append(canvas.create_polygon(left, top, left + side, top, left, top + side, fill=RED))
        if cell.goes_on:
            half = side // 2
            items.append(canvas.create_polygon(right, y - half, right + half, y, right, y + half, fill=style.theme.ink))
        return items

    def _box(self, column: int, row: int, margin: int = 0) -> tuple[int, int, int, int]:
        x, y = self.centre_of(column, row)
        across = self._column_width // 2 - self.px(6) + margin
        down = self._row_height // 2 - self.px(3) + margin
        return x - across, y - down, x + across, y + down

    def _wheel(self, notches: int, is_sideways: bool) -> None:
        all_rows_fit = len(self._view.rows) <= self._room()[1]
        if is_sideways or all_rows_fit:
            self._scroll_to(self._left + 2 * notches, self._top)
        else:
            self._scroll_to(self._left, self._top + 2 * notches)
        self._draw()

    def _press(self, event: tk.Event[tk.Misc]) -> None:
        self._grip = event.x, event.y, self._left, self._top

    def _drag(self, event: tk.Event[tk.Misc]) -> None:
        x, y, left, top = self._grip
        across = int((event.x - x) / self._column_width)
        down = int((event.y - y) / self._row_height)
        if (left - across, top - down) != (self._left, self._top):
            self._scroll_to(left - across, top - down)
            self._draw()

    def _release(self, event: tk.Event[tk.Misc]) -> None:
        x, y, _left, _top = self._grip
        was_dragged = abs(event.x - x) >= self._column_width or abs(event.y - y) >= self._row_height
        column = self._left + (x - self.px(2)) // self._column_width
        row = self._top + (y - self.px(2)) // self._row_height
        is_on_a_cell = any((cell.column, cell.row) == (column, row) for cell in self._view.cells)
        if is_on_a_cell and not was_dragged and not self._replay.question():
            self.screen.window.act(partial(self._replay.go_to_cell, column, row))
