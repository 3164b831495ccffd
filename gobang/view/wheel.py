"""The mouse wheel, which each system reports in its own way."""

from __future__ import annotations

import sys
import tkinter as tk
from typing import Callable

from gobang.view.keys import SHIFT

_NOTCH = 1 if sys.platform == "darwin" else 120  # The `delta` of an event for one notch of the wheel.
_WHEEL_BUTTONS = {4: -1, 5: 1}  # X11 reports a notch up as button 4, and a notch down as button 5.


def bind_wheel(widget: tk.Misc, on_turn: Callable[[int, bool], object]) -> None:
    """Call `on_turn` with the whole notches that the wheel turns down over a widget, and whether Shift is held."""
    turned = 0.0  # A touchpad turns the wheel by less than a notch.

    def turn(event: tk.Event[tk.Misc]) -> None:
        nonlocal turned
        turned += _WHEEL_BUTTONS.get(event.num, -event.delta / _NOTCH)
        notches = int(turned)
        turned -= notches
        if notches:
            on_turn(notches, bool(int(event.state) & SHIFT))

    for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
        widget.bind(sequence, turn)
