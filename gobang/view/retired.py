"""Widgets that have left the window, and are destroyed a moment later.

X11 addresses a key to the widget under the mouse, and Tk passes it on to the focus only while that widget exists.
So a screen that was destroyed at once would take with it the keys typed ahead of the next one.
"""

from __future__ import annotations

import gc
import sys
import tkinter as tk

_SWEEP_MS = 10
_QUICK_TO_COLLECT = 200_000  # Garbage is collected only below this many blocks of memory. A large library has millions.


class RetiredWidgets:
    """The widgets that have left the window and wait to be destroyed.

    A timer sweeps them, and each is destroyed at its second sweep: after a slow screen, the first sweep may run ahead
    of the waiting keys.
    """

    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._fresh: list[tk.Widget] = []
        self._stale: list[tk.Widget] = []
        self._timer = ""

    def add(self, widget: tk.Widget) -> None:
        """Take a widget out of the grid, to be destroyed later. A click that is still on its way to it does nothing."""
        self._root.focus_set()
        widget.grid_forget()
        _remove_bindings(widget)
        self._fresh.append(widget)
        if not self._timer:
            self._timer = self._root.after(_SWEEP_MS, self._sweep)

    def stop(self) -> None:
        """Cancel the next sweep. The window is closing, and destroys the remaining widgets itself."""
        if self._timer:
            self._root.after_cancel(self._timer)

    def _sweep(self) -> None:
        had_stale = bool(self._stale)
        while self._stale:
            self._stale.pop().destroy()
        self._stale = self._fresh
        self._fresh = []
        if had_stale and sys.getallocatedblocks() < _QUICK_TO_COLLECT:
            gc.collect()  # A screen is full of cycles, and dozens would pile up before Python looked for them.
        self._timer = self._root.after(_SWEEP_MS, self._sweep) if self._stale else ""


def _remove_bindings(widget: tk.Misc) -> None:
    widget.bindtags(("Retired",))
    for child in widget.winfo_children():
        _remove_bindings(child)
