"""Moving the keyboard's focus between controls by where they lie."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Iterator

from gobang.view.widgets.button import Button

_CONTROLS = (Button, ttk.Entry, ttk.Treeview)
_DIRECTIONS = {"←": (0, -1), "→": (0, 1), "↑": (1, -1), "↓": (1, 1)}  # an axis, and which way along it


def controls(parent: tk.Misc) -> Iterator[tk.Widget]:
    """Those inside `parent` that are shown and enabled, in the order of Tab."""
    for child in parent.winfo_children():
        if child.winfo_manager():
            if isinstance(child, _CONTROLS) and not _is_disabled(child) and getattr(child, "is_tab_stop", True):
                yield child
            yield from controls(child)


def is_lost(widget: tk.Misc | None) -> bool:
    """Whether it is a control that has been hidden or disabled."""
    if not isinstance(widget, _CONTROLS):
        return False
    disabled = _is_disabled(widget)
    while widget.master and widget.winfo_manager():
        widget = widget.master
    return disabled or widget.master is not None


def cycle(widget: tk.Misc, parent: tk.Misc, step: int) -> None:
    """As Tab, but only inside `parent`, wherever the focus was."""
    inside = list(controls(parent))
    inside[(inside.index(widget) + step) % len(inside) if widget in inside else 0].focus_set()


def follow_arrow(widget: tk.Misc, parent: tk.Misc, key: str) -> bool:
    """Go to the nearest control of `parent` that way. False if it is no arrow, or one that `widget` itself uses.

    In another row it prefers a field after a field, and then the option that is chosen or the main button.
    """
    if key not in _DIRECTIONS:
        return False
    axis, way = _DIRECTIONS[key]
    if not (isinstance(widget, Button) or (isinstance(widget, ttk.Entry) and axis)):
        return False
    ahead = [other for other in controls(parent) if _gap(widget, other, axis) * way > 0]
    if not axis:  # Left and right stay in their row.
        ahead = [other for other in ahead if not _gap(widget, other, 1)]
    if ahead:
        nearest = min(ahead, key=lambda other: abs(_gap(widget, other, axis)))
        abreast = [other for other in ahead if not _gap(nearest, other, axis)]
        fields = [other for other in abreast if isinstance(other, ttk.Entry) and isinstance(widget, ttk.Entry)]
        chosen = [other for other in abreast if axis and _stands_out(other)]
        min(fields or chosen or abreast, key=lambda other: abs(_gap(widget, other, 1 - axis))).focus_set()
    return True


def pass_on_tab(text: tk.Text) -> None:
    """A Text would keep Tab for itself."""
    text.bind("<Tab>", "focus [tk_focusNext %W]; break")
    text.bind("<<PrevWindow>>", "focus [tk_focusPrev %W]; break")


def _stands_out(widget: tk.Misc) -> bool:
    return isinstance(widget, Button) and (widget.face.chosen or widget.face.kind == "accent")


def _is_disabled(widget: tk.Misc) -> bool:
    return isinstance(widget, Button) and not widget.face.enabled


def _gap(widget: tk.Misc, other: tk.Misc, axis: int) -> int:
    """Along an axis: positive if `other` lies after `widget`, negative if before, and 0 if they overlap."""
    (first, last), (other_first, other_last) = _extent(widget, axis), _extent(other, axis)
    return max(0, other_first - last) + min(0, other_last - first)


def _extent(widget: tk.Misc, axis: int) -> tuple[int, int]:
    start = widget.winfo_rooty() if axis else widget.winfo_rootx()
    return start, start + (widget.winfo_height() if axis else widget.winfo_width()) - 1
