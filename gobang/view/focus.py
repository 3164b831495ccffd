"""Moving the keyboard's focus between controls by where they lie."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Iterator

from gobang.view.widgets.button import Button

_CONTROLS = (Button, ttk.Entry, ttk.Treeview)
_HORIZONTAL, _VERTICAL = 0, 1
# The axis of each arrow key, and its direction along that axis.
_DIRECTIONS = {"←": (_HORIZONTAL, -1), "→": (_HORIZONTAL, 1), "↑": (_VERTICAL, -1), "↓": (_VERTICAL, 1)}


def controls(parent: tk.Misc) -> Iterator[tk.Widget]:
    """Yield the buttons, fields and tables inside `parent` that are shown and enabled, in the order of Tab."""
    for child in parent.winfo_children():
        if child.winfo_manager():
            if isinstance(child, _CONTROLS) and not _is_disabled(child) and getattr(child, "is_tab_stop", True):
                yield child
            yield from controls(child)


def is_lost(widget: tk.Misc | None) -> bool:
    """Return whether `widget` is a control that has been hidden or disabled, and so must give up the focus."""
    if not isinstance(widget, _CONTROLS):
        return False
    disabled = _is_disabled(widget)
    while widget.master and widget.winfo_manager():
        widget = widget.master
    return disabled or widget.master is not None


def cycle(widget: tk.Misc, parent: tk.Misc, step: int) -> None:
    """Move the focus `step` controls on from `widget`, going round inside `parent`.

    If `widget` is not one of those controls, the first of them takes the focus.
    """
    inside = list(controls(parent))
    index = (inside.index(widget) + step) % len(inside) if widget in inside else 0
    inside[index].focus_set()


def follow_arrow(widget: tk.Misc, parent: tk.Misc, key: str) -> bool:
    """Move the focus from `widget` to the nearest control of `parent` in the direction of an arrow key.

    Return False if the key is no arrow, or is one that `widget` itself uses. In another row, a field is preferred
    after a field, and then the chosen option or the main button.
    """
    if key not in _DIRECTIONS:
        return False
    axis, direction = _DIRECTIONS[key]
    is_vertical = axis == _VERTICAL
    is_field = isinstance(widget, ttk.Entry)
    if not (isinstance(widget, Button) or (is_field and is_vertical)):
        return False
    ahead = [other for other in controls(parent) if _gap(widget, other, axis) * direction > 0]
    if not is_vertical:  # Left and right stay in their row.
        ahead = [other for other in ahead if not _gap(widget, other, _VERTICAL)]
    if ahead:
        nearest = min(ahead, key=lambda other: abs(_gap(widget, other, axis)))
        abreast = [other for other in ahead if not _gap(nearest, other, axis)]
        fields = [other for other in abreast if is_field and isinstance(other, ttk.Entry)]
        chosen = [other for other in abreast if is_vertical and _stands_out(other)]
        other_axis = _HORIZONTAL if is_vertical else _VERTICAL
        target = min(fields or chosen or abreast, key=lambda other: abs(_gap(widget, other, other_axis)))
        target.focus_set()
    return True


def pass_on_tab(text: tk.Text) -> None:
    """Make Tab and Shift+Tab move the focus out of a Text, which would otherwise keep those keys for itself."""
    text.bind("<Tab>", "focus [tk_focusNext %W]; break")
    text.bind("<<PrevWindow>>", "focus [tk_focusPrev %W]; break")


def _stands_out(widget: tk.Misc) -> bool:
    return isinstance(widget, Button) and (widget.content.chosen or widget.content.kind == "accent")


def _is_disabled(widget: tk.Misc) -> bool:
    return isinstance(widget, Button) and not widget.content.enabled


def _gap(widget: tk.Misc, other: tk.Misc, axis: int) -> int:
    """Return the pixels from `widget` to `other` along an axis: negative if `other` is first, 0 if they overlap."""
    first, last = _extent(widget, axis)
    other_first, other_last = _extent(other, axis)
    return max(0, other_first - last) + min(0, other_last - first)


def _extent(widget: tk.Misc, axis: int) -> tuple[int, int]:
    """Return the first and the last pixel of the screen that `widget` covers along an axis."""
    if axis == _VERTICAL:
        top = widget.winfo_rooty()
        return top, top + widget.winfo_height() - 1
    left = widget.winfo_rootx()
    return left, left + widget.winfo_width() - 1
