"""Scrolling a list or a page by dragging it. A finger on a touch screen reaches Tk only as the mouse."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

_SLACK = "2m"  # A press that moves no more than two millimetres is a click.


class DragScrolling:
    """Makes a widget's content follow a drag up or down. A drag sideways still selects text."""

    def __init__(self, widget: tk.Text | ttk.Treeview) -> None:
        self.is_scrolling: bool | None = None  # None while the pointer is within the slack of its press
        self._widget = widget
        self._slack = widget.winfo_pixels(_SLACK)
        self._pressed_at = 0, 0
        self._view = 0.0, 1.0  # the shares of the content that lay above the top and the bottom edge at the press
        widget.bind("<ButtonPress-1>", self._press, add=True)
        widget.bind("<B1-Motion>", self._move)
        widget.bind("<B1-Leave>", lambda event: "break" if self.is_scrolling else None)  # A Text would scroll itself.

    def _press(self, event: tk.Event[tk.Misc]) -> None:
        self.is_scrolling = None
        self._pressed_at = event.x, event.y
        self._view = self._widget.yview()

    def _move(self, event: tk.Event[tk.Misc]) -> str | None:
        across, down = event.x - self._pressed_at[0], event.y - self._pressed_at[1]
        if self.is_scrolling is None and max(abs(across), abs(down)) > self._slack:
            self.is_scrolling = abs(down) > abs(across)
        if self.is_scrolling:
            top, bottom = self._view
            self._widget.yview_moveto(top - down * (bottom - top) / self._widget.winfo_height())
        return None if self.is_scrolling is False else "break"
