"""The widget that draws a sheet. It draws only the cells in sight, in the largest text that fits."""

from __future__ import annotations

import tkinter as tk
from itertools import accumulate
from tkinter import ttk
from typing import Any, Callable

from gobang.art.theme import GREEN, RED, WHITE, mix
from gobang.controller.club.sheet import Cell, Sheet
from gobang.controller.shell.display import Tone
from gobang.model.text import shortened
from gobang.view.input_filter import Clickable
from gobang.view.screens.screen import Screen
from gobang.view.wheel import bind_wheel

_LONGEST_CELL = 32
_SMALLEST_TEXT = 12
_USUAL_TEXT = 16  # A long sheet scrolls, and its text is no smaller than this if its width allows.
_LARGEST_TEXT = 34
_ROW_HEIGHT = 1.9  # These two are measured in the height of the text.
_PADDING = 0.55
_TONES = {Tone.GOOD: GREEN, Tone.BAD: RED}
_STEPS = {"↑": (-1, 0), "↓": (1, 0), "←": (0, -1), "→": (0, 1)}


class _Cells(tk.Canvas, Clickable):
    """The canvas of a sheet. What a click means is up to `meaning_at`."""

    meaning_at: Callable[[int, int], object]

    def meaning(self, x: int, y: int) -> object:
        return self.meaning_at(x, y)


class SheetCanvas(tk.Frame):
    """A sheet with its scrollbars. The arrows choose one of its buttons, or scroll a sheet that has none."""

    def __init__(self, screen: Screen[Any], on_press: Callable[[int, int], object], grows: bool) -> None:
        theme = screen.style.theme
        super().__init__(screen, background=theme.panel)
        self._style = screen.style
        self._on_press = on_press
        self._largest = _LARGEST_TEXT if grows else _USUAL_TEXT
        self._sheet = Sheet((), ())
        self._subject = ""
        self._chosen: tuple[int, int] | None = None  # The row and column of the button that Enter presses.
        self._pressed_at: tuple[int, int] | None = None
        self._top = 0  # The first row in sight.
        self._left = 0  # The number of columns that are scrolled out of sight.
        self._pixels = 1.0  # The height of the text.
        self._row_height = 1
        self._widths: list[int] = []
        self._boxes: dict[tuple[int, int], tuple[int, int, int, int]] = {}  # Where each cell in sight is.
        self.canvas = _Cells(self, width=1, height=1, background=theme.panel, highlightthickness=0, takefocus=True)
        self.canvas.meaning_at = self._meaning_at
        self.canvas.grid(row=0, column=0, sticky="nsew")
        self._down = ttk.Scrollbar(self, style="Panel.Vertical.TScrollbar", command=self._scroll_down, takefocus=False)
        self._down.grid(row=0, column=1, sticky="ns")
        self._across = ttk.Scrollbar(self, style="Panel.Horizontal.TScrollbar", orient="horizontal", takefocus=False)
        self._across.configure(command=self._scroll_across)
        self._across.grid(row=1, column=0, sticky="ew")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        self.canvas.bind("<Configure>", lambda event: self._lay_out())
        self.canvas.bind("<ButtonPress-1>", self._pressed)
        self.canvas.bind("<ButtonRelease-1>", self._released)
        for sequence in ("<FocusIn>", "<FocusOut>"):
            self.canvas.bind(sequence, lambda event: self._draw())
        bind_wheel(self.canvas, self._wheel)

    def show(self, sheet: Sheet, subject: str) -> None:
        """Show a sheet. It keeps its place unless its `subject` is another."""
        if subject != self._subject:
            self._subject = subject
            self._top = 0
            self._left = 0
            self._chosen = None
        if sheet is not self._sheet:
            self._sheet = sheet
            self._lay_out()

    def centre_of(self, row: int, column: int) -> tuple[int, int]:
        left, top, right, bottom = self._boxes[row, column]
        return (left + right) // 2, (top + bottom) // 2

    def handle_key(self, key: str) -> bool:
        """Act on a key, and return whether it was one for the sheet."""
        buttons = self._buttons()
        if key in ("Enter", "Space") and self._chosen and self._chosen in buttons:
            self._on_press(*self._chosen)
        elif key in _STEPS and buttons:
            self._choose(buttons, *_STEPS[key])
        elif key in _STEPS:
            self._top += _STEPS[key][0]
            self._left += _STEPS[key][1]
        elif key in ("PgUp", "PgDn"):
            self._top += self._rows_that_fit() * (1 if key == "PgDn" else -1)
        else:
            return False
        if self.winfo_exists():
            self._draw()
        return True

    def _buttons(self) -> list[tuple[int, int]]:
        rows = enumerate(self._sheet.rows)
        return [(row, column) for row, cells in rows for column, cell in enumerate(cells) if cell.action]

    def _choose(self, buttons: list[tuple[int, int]], down: int, across: int) -> None:
        """Choose the nearest button in a direction, and bring its row into sight."""
        if self._chosen:
            row, column = self._chosen
            ahead = [
                at for at in buttons if (at[0] - row) * down > 0 or (at[0] == row and (at[1] - column) * across > 0)
            ]
            self._chosen = min(ahead, key=lambda at: (abs(at[0] - row), abs(at[1] - column)), default=self._chosen)
        else:
            self._chosen = next((at for at in buttons if at[0] >= self._top), buttons[0])
        self._top = min(self._chosen[0], max(self._top, self._chosen[0] - self._rows_that_fit() + 1))

    def _lay_out(self) -> None:
        """Choose the size of the text and the widths of the columns, and draw."""
        style = self._style
        headings, rows = self._sheet[:2]
        probe = style.text_pixels(_USUAL_TEXT)
        font = style.pixel_font(probe, bold=True)
        needs = []  # The width of each column, in the height of the text.
        for column, heading in enumerate(headings):
            texts = {heading, *(shortened(row[column].text, _LONGEST_CELL) for row in rows)}
            longest = sorted(texts, key=lambda text: len(text.encode(errors="replace")))[-5:]
            needs.append(
                max(int(self.tk.call("font", "measure", font, text)) for text in longest) / probe + 2 * _PADDING
            )
        width = self.canvas.winfo_width()
        across = width / max(1.0, sum(needs))
        down = self.canvas.winfo_height() / (_ROW_HEIGHT * (len(rows) + 1))
        fitting = min(across, max(down, probe * 0.85), style.text_pixels(self._largest))
        self._pixels = int(max(style.text_pixels(_SMALLEST_TEXT), fitting))
        self._row_height = int(_ROW_HEIGHT * self._pixels)
        stretch = min(1.5, max(1.0, across / self._pixels))
        self._widths = [int(need * self._pixels * stretch) for need in needs]
        self._draw()

    def _rows_that_fit(self) -> int:
        return max(1, self.canvas.winfo_height() // self._row_height - 1)

    def _most_left(self) -> int:
        """Return how many columns must be scrolled out of sight for the last one to be seen whole."""
        overhang = sum(self._widths) - self.canvas.winfo_width()
        hidden = accumulate(self._widths[self._sheet.fixed_columns : -1], initial=0)
        return max(0, min(len(self._widths) - self._sheet.fixed_columns - 1, sum(each < overhang for each in hidden)))

    def _draw(self) -> None:
        headings, rows, _note, fixed = self._sheet
        canvas = self.canvas
        theme = self._style.theme
        count = self._rows_that_fit()
        most_left = self._most_left()
        self._top = max(0, min(self._top, len(rows) - count))
        self._left = max(0, min(self._left, most_left))
        self._down.set(self._top / max(1, len(rows)), (self._top + count) / max(count, len(rows)))
        self._across.set(self._left / (most_left + 1), (self._left + 1) / (most_left + 1))
        canvas.delete("all")
        self._boxes = {}
        in_sight = range(self._top, min(len(rows), self._top + count))
        for line, row in enumerate(in_sight, 1):
            if row % 2 == 0:
                stripe = 0, line * self._row_height, canvas.winfo_width(), (line + 1) * self._row_height
                canvas.create_rectangle(stripe, fill=mix(theme.panel, theme.table, 0.5), width=0)
        x = max(0, canvas.winfo_width() - sum(self._widths)) // 2
        for column in [*range(min(fixed, len(headings))), *range(fixed + self._left, len(headings))]:
            if x > canvas.winfo_width():
                break
            right = x + self._widths[column]
            self._draw_the_cell(Cell(headings[column]), (x, 0, right, self._row_height), theme.quiet)
            for line, row in enumerate(in_sight, 1):
                self._boxes[row, column] = x, line * self._row_height, right, (line + 1) * self._row_height
                self._draw_the_cell(rows[row][column], self._boxes[row, column], theme.text)
            x = right
        if (
            self._chosen in self._boxes
            and self._style.uses_keyboard
            and str(self.tk.call("focus", "-lastfor", canvas)) == str(canvas)
        ):
            canvas.create_rectangle(self._boxes[self._chosen], outline=theme.accent, width=self._style.edge)

    def _draw_the_cell(self, cell: Cell, box: tuple[int, int, int, int], ink: str) -> None:
        theme = self._style.theme
        left, top, right, bottom = box
        fill = _TONES.get(cell.tone)
        if fill:
            ink = WHITE
        elif cell.action:
            fill, ink = (theme.text, theme.table) if cell.is_lit else (theme.control, theme.text)
        if fill:
            gap = self._style.px(2)
            self.canvas.create_rectangle(left + gap, top + gap, right - gap, bottom - gap, fill=fill, width=0)
        x = (left + right) // 2 if cell.action else left + _PADDING * self._pixels
        self.canvas.create_text(
            x,
            (top + bottom) // 2,
            anchor="center" if cell.action else "w",
            text=shortened(cell.text, _LONGEST_CELL),
            fill=ink,
            font=self._style.pixel_font(self._pixels, bold=cell.is_lit),
        )

    def _cell_at(self, x: int, y: int) -> tuple[int, int] | None:
        return next((at for at, box in self._boxes.items() if box[0] <= x < box[2] and box[1] <= y < box[3]), None)

    def _meaning_at(self, x: int, y: int) -> object:
        at = self._cell_at(x, y)
        return at and [(cell.text, cell.is_lit) for cell in self._sheet.rows[at[0]]]

    def _released(self, event: tk.Event[tk.Misc]) -> None:
        at = self._cell_at(event.x, event.y)
        if at and at == self._pressed_at:
            self._on_press(*at)

    def _pressed(self, event: tk.Event[tk.Misc]) -> None:
        self._pressed_at = self._cell_at(event.x, event.y)

    def _wheel(self, notches: int, is_sideways: bool) -> None:
        if is_sideways or len(self._sheet.rows) <= self._rows_that_fit():
            self._left += notches
        else:
            self._top += 3 * notches
        self._draw()

    def _scroll_down(self, action: str, amount: str, unit: str = "") -> None:
        rows = len(self._sheet.rows)
        self._top = (
            round(float(amount) * rows) if action == "moveto" else self._top + int(amount) * self._rows_that_fit()
        )
        self._draw()

    def _scroll_across(self, action: str, amount: str, unit: str = "") -> None:
        self._left = round(float(amount) * (self._most_left() + 1)) if action == "moveto" else self._left + int(amount)
        self._draw()
