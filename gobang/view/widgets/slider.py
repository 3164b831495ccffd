"""The slider."""

from __future__ import annotations

import tkinter as tk
from typing import Callable

from gobang.art.stones import ring
from gobang.view.style import Style


class Slider(tk.Canvas):
    """A whole number from 0 up to a limit. A click or a drag goes straight to the pointer."""

    def __init__(self, parent: tk.Misc, style: Style, on_slide: Callable[[int], None]) -> None:
        background, theme, px = parent["background"], style.theme, style.px
        super().__init__(parent, width=1, height=px(24), highlightthickness=0, background=background, cursor="hand2")
        self.configure(takefocus=False)
        self._margin, self._middle = px(11), px(12)
        self._value, self._limit = 0, 1
        self._picture: tk.PhotoImage | None = style.picture(ring, theme.accent, px(20), px(20))
        self._track = self.create_line(0, 0, 0, 0, fill=theme.control, width=px(6), capstyle="round")
        self._passed = self.create_line(0, 0, 0, 0, fill=theme.accent, width=px(6), capstyle="round")
        self._knob = self.create_image(0, 0, image=self._picture)
        self.bind("<Configure>", lambda event: self._arrange())
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self.bind(sequence, lambda event: on_slide(self._value_at(event.x)))

    def show(self, value: int, limit: int) -> None:
        if (value, max(1, limit)) != (self._value, self._limit):
            self._value, self._limit = value, max(1, limit)
            self._arrange()

    def destroy(self) -> None:
        super().destroy()
        self._picture = None  # Not left to the garbage collector, which may run on another thread than Tk's.

    def _length(self) -> int:
        return max(1, self.winfo_width() - 2 * self._margin)

    def _value_at(self, x: int) -> int:
        return max(0, min(self._limit, round((x - self._margin) / self._length() * self._limit)))

    def _arrange(self) -> None:
        left, y, length = self._margin, self._middle, self._length()
        x = left + length * self._value // self._limit
        self.coords(self._track, left, y, left + length, y)
        self.coords(self._passed, left, y, x, y)
        self.coords(self._knob, x, y)
