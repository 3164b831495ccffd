"""How large the text and the controls are: by the screen, by the window, and by the user's setting."""

from __future__ import annotations

import math
import tkinter as tk

SMALLEST = (760, 480)  # Every screen fits this, and it fits 800x600 with a task bar, a title and the menu bar.
LARGER_TEXT = 1.1  # on top of the scale, so that the setting shows in the smallest window too
_SHARE_OF_GROWTH = 0.65  # The rest of a larger window goes to the board.
_STEPS = 10  # for each doubling, so that dragging a corner rebuilds the screen only now and then


def screen_scale(root: tk.Tk) -> float:
    """Follow the DPI, and a large screen that hides its DPI, as far as the smallest layout still fits."""
    width, height = root.winfo_screenwidth(), root.winfo_screenheight()
    wanted = max(1.0, root.winfo_fpixels("1i") / 96, height / 1200)
    return max(0.75, min(wanted, width / 800, height / 600))


def window_scale(least: float, width: int, height: int, large_text: bool) -> float:
    """From the screen's scale upwards.

    >>> [window_scale(1.0, 1920, 1020, large) for large in (False, True)], window_scale(2.0, 1520, 960, True)
    ([1.7, 2.1], 2.0)
    """
    spare = max(0.0, min(width / SMALLEST[0], height / SMALLEST[1]) / least - 1)
    growth = 1 + spare * (1 if large_text else _SHARE_OF_GROWTH)
    return least * math.floor(growth * _STEPS) / _STEPS
