"""The slider."""

from __future__ import annotations

import tkinter as tk
from typing import Callable

from gobang.art.painter import star
from gobang.art.stones import ring
from gobang.view.style import Style

_STAR_REACH = 0.7  # A click within this share of a star's radius goes to that star.


class Slider(tk.Canvas):
    """A slider for a whole number from 0 up to a limit, with stars that mark some values.

    A click or a drag goes straight to the value under the mouse. A click near a star goes to the star.
    """

    def __init__(self, parent: tk.Misc, style: Style, on_slide: Callable[[int], None]) -> None:
        background = parent["background"]
        theme = style.theme
        px = style.px
        super().__init__(parent, width=1, height=px(24), highlightthickness=0, background=background, cursor="hand2")
        self.configure(takefocus=False)
        self._margin = px(11)
        self._middle = px(12)
        self._value = 0
        self._limit = 1
        self._stars: tuple[int, ...] = ()
        self._star_colour = theme.text
        self._picture: tk.PhotoImage | None = style.picture(ring, theme.accent, px(20), px(20))
        self._track = self.create_line(0, 0, 0, 0, fill=theme.control, width=px(6), capstyle="round")
        self._passed = self.create_line(0, 0, 0, 0, fill=theme.accent, width=px(6), capstyle="round")
        self._knob = self.create_image(0, 0, image=self._picture)
        self.bind("<Configure>", lambda event: self._arrange())
        self.bind("<Button-1>", lambda event: on_slide(self._star_or_value_at(event.x)))
        self.bind("<B1-Motion>", lambda event: on_slide(self._value_at(event.x)))

    def show(self, value: int, limit: int, stars: tuple[int, ...] = ()) -> None:
        if (max(1, limit), stars) != (self._limit, self._stars):
            self._value = value
            self._limit = max(1, limit)
            self._stars = stars
            self._arrange()
        elif value != self._value:
            self._value = value
            self._move_knob()

    def destroy(self) -> None:
        super().destroy()
        self._picture = None  # Free the picture now: the garbage collector may run on another thread than Tk's.

    def _length(self) -> int:
        return max(1, self.winfo_width() - 2 * self._margin)

    def _value_at(self, x: int) -> int:
        return max(0, min(self._limit, round((x - self._margin) / self._length() * self._limit)))

    def _star_or_value_at(self, x: int) -> int:
        near = [value for value in self._stars if abs(self._x(value) - x) < self._margin * _STAR_REACH]
        return min(near, key=lambda value: abs(self._x(value) - x), default=self._value_at(x))

    def _x(self, value: int) -> int:
        return self._margin + self._length() * value // self._limit

    def _arrange(self) -> None:
        self.coords(self._track, self._margin, self._middle, self._x(self._limit), self._middle)
        self.delete("star")
        for value in self._stars:
            corners = list(star(self._x(value), self._middle, self._margin))
            self.create_polygon(corners, fill=self._star_colour, outline=self["background"], tags="star")
        self.tag_raise(self._knob)
        self._move_knob()

    def _move_knob(self) -> None:
        x, y = self._x(self._value), self._middle
        self.coords(self._passed, self._margin, y, x, y)
        self.coords(self._knob, x, y)
