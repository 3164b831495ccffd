"""Changing a widget only where it differs: configuring one repaints it, even when nothing changes."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk


def set_text(widget: tk.Label, text: str) -> None:
    if str(widget["text"]) != text:
        widget.configure(text=text)


def set_content(widget: tk.Text, text: str) -> bool:
    """Replace the text of a read-only Text if it differs, and return whether it did."""
    changed = widget.get("1.0", "end-1c") != text
    if changed:
        widget.configure(state="normal")
        widget.replace("1.0", "end", text)
        widget.configure(state="disabled")
    return changed


def set_shown(widget: tk.Widget, shown: object) -> None:
    """Show or hide a widget that was placed with `grid`."""
    if bool(shown) == bool(widget.winfo_manager()):
        return
    if shown:
        widget.grid()
    else:
        widget.grid_remove()


def add_row(table: ttk.Treeview, number: int, cells: list[str]) -> None:
    """Append a row to a table, with `number` as its id.

    This calls Tk directly, because Treeview.insert turns text such as a backslash into Tcl syntax.
    """
    table.tk.call(table, "insert", "", "end", "-id", number, "-values", cells)
