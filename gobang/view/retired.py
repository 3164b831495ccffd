"""Widgets that have left the window, and are destroyed a moment later.

X11 addresses a key to the widget under the pointer, and Tk passes it on to the focus only while that widget exists.
So a screen that was destroyed at once would take with it the keys typed ahead of the next one.
"""

from __future__ import annotations

import gc
import sys
import tkinter as tk

_SWEEP_MS = 10
_QUICK_TO_COLLECT = 200_000  # blocks of memory; a large library has millions


class RetiredWidgets:
    """Each goes at its second sweep: after a slow screen, the first may run ahead of the waiting keys."""

    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._fresh: list[tk.Widget] = []
        self._stale: list[tk.Widget] = []
        self._timer = ""

    def add(self, widget: tk.Widget) -> None:
        """Take it out of the grid. A click that is still on its way to it does nothing."""
        self._root.focus_set()
        widget.grid_forget()
        _deafen(widget)
        self._fresh.append(widget)
        self._timer = self._timer or self._root.after(_SWEEP_MS, self._sweep)

    def stop(self) -> None:
        """The window is closing, and takes them with it."""
        if self._timer:
            self._root.after_cancel(self._timer)

    def _sweep(self) -> None:
        had_stale = bool(self._stale)
        while self._stale:
            self._stale.pop().destroy()
        self._stale, self._fresh = self._fresh, []
        if had_stale and sys.getallocatedblocks() < _QUICK_TO_COLLECT:
            gc.collect()  # A screen is full of cycles, and dozens would pile up before Python looked for them.
        self._timer = self._root.after(_SWEEP_MS, self._sweep) if self._stale else ""


def _deafen(widget: tk.Misc) -> None:
    widget.bindtags(("Retired",))
    for child in widget.winfo_children():
        _deafen(child)
