"""Widgets that have left the window, and are destroyed a moment later.

X11 addresses a key to the widget under the pointer, and Tk passes it on to the focus only while that widget exists.
So a screen that was destroyed at once would take with it the keys typed ahead of the next one.
"""

from __future__ import annotations

import tkinter as tk

_WAIT_MS = 50


class Leftovers:
    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._widgets: list[tk.Widget] = []
        self._timer = ""

    def add(self, widget: tk.Widget) -> None:
        """Take it out of the grid. A click that is still on its way to it does nothing."""
        self._root.focus_set()
        widget.grid_forget()
        _deafen(widget)
        self._widgets.append(widget)
        self._wait(twice=True)

    def clear(self) -> None:
        self._cancel()
        while self._widgets:
            self._widgets.pop().destroy()

    def _wait(self, twice: bool = False) -> None:
        """After a slow screen the first timer may run ahead of the waiting keys. The second comes after them."""
        self._cancel()
        self._timer = self._root.after(_WAIT_MS, self._wait if twice else self.clear)

    def _cancel(self) -> None:
        if self._timer:
            self._root.after_cancel(self._timer)
            self._timer = ""


def _deafen(widget: tk.Misc) -> None:
    widget.bindtags(("Leftover",))
    for child in widget.winfo_children():
        _deafen(child)
