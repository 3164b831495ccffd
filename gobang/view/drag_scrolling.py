"""Scrolling a list or a page by dragging it. A finger on a touch screen reaches Tk only as the mouse."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from gobang.view.screens.screen import Screen

_SLACK = "2m"  # A press that moves no more than two millimetres is a click.


def add_scrolling(screen: Screen[Any], parent: tk.Misc, widget: tk.Text | ttk.Treeview) -> ttk.Scrollbar:
    """Make `widget` scroll by dragging, and return a scrollbar for it, which the caller places in `parent`."""
    bar = screen.scrollbar(parent, widget)
    DragScrolling(widget)
    return bar


class DragScrolling:
    """The bindings that make a widget's content follow a drag up or down. A drag sideways still selects text."""

    def __init__(self, widget: tk.Text | ttk.Treeview) -> None:
        self.is_scrolling: bool | None = None  # None until the mouse has moved further than the slack.
        self._widget = widget
        self._slack = widget.winfo_pixels(_SLACK)
        self._pressed_at = 0, 0
        self._view = 0.0, 1.0  # The widget's `yview` at the press: where its top and bottom lay in the content.
        widget.bind("<ButtonPress-1>", self._press, add=True)
        widget.bind("<B1-Motion>", self._move)
        widget.bind("<B1-Leave>", lambda event: "break" if self.is_scrolling else None)  # A Text would scroll itself.

    def _press(self, event: tk.Event[tk.Misc]) -> None:
        self.is_scrolling = None
        self._pressed_at = event.x, event.y
        self._view = self._widget.yview()

    def _move(self, event: tk.Event[tk.Misc]) -> str | None:
        pressed_x, pressed_y = self._pressed_at
        across, down = event.x - pressed_x, event.y - pressed_y
        if self.is_scrolling is None and max(abs(across), abs(down)) > self._slack:
            self.is_scrolling = abs(down) > abs(across)
        if self.is_scrolling:
            top, bottom = self._view
            self._widget.yview_moveto(top - down * (bottom - top) / self._widget.winfo_height())
        return None if self.is_scrolling is False else "break"
