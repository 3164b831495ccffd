"""Working out the scale of the text and the controls from the display, the window's size and the user's setting."""

from __future__ import annotations

import math
import tkinter as tk

SMALLEST = (760, 480)  # Every screen fits this, and it fits 800x600 with a task bar, a title and the menu bar.
_LARGE_TEXT = 1.5  # Large text is this many times the usual size in the same window.
_HEIGHT_FOR_LARGE_TEXT = 505  # A window has this height at a scale of 1.3 on a display of 1024x768.
# Text that outgrew the controls by more than this would not fit.
_MOST_ENLARGEMENT = 1.4
_MOST_ENLARGEMENT_IN_A_LOWER_WINDOW = 1.15
_SHARE_OF_GROWTH = 0.65  # The rest of a larger window goes to the board.
_STEPS = 10  # The scale grows in tenths, so that dragging a corner rebuilds the screen only now and then.
_USUAL_DPI = 96
_TALLEST_UNSCALED = 1200  # A display with more rows of pixels is scaled up, whatever DPI it reports.
_NEEDED_WIDTH, _NEEDED_HEIGHT = 800, 600  # The display that the smallest window needs at a scale of 1.
_LEAST_SCALE = 0.75


def screen_scale(root: tk.Tk) -> float:
    """Return the display's scale, from its DPI or its height, but no more than lets the smallest window fit."""
    width, height = root.winfo_screenwidth(), root.winfo_screenheight()
    wanted = max(1.0, root.winfo_fpixels("1i") / _USUAL_DPI, height / _TALLEST_UNSCALED)
    fitting = min(width / _NEEDED_WIDTH, height / _NEEDED_HEIGHT)
    return max(_LEAST_SCALE, min(wanted, fitting))


def window_scale(least: float, width: int, height: int, large_text: bool) -> float:
    """Return the scale for a window of this size. It starts at `least`, the display's scale, and grows in steps.

    >>> [window_scale(1.0, 1920, 1020, large) for large in (False, True)], window_scale(2.0, 1520, 960, True)
    ([1.7, 2.0], 2.0)
    """
    needed_height = _HEIGHT_FOR_LARGE_TEXT if large_text else SMALLEST[1]
    spare = max(0.0, min(width / SMALLEST[0], height / needed_height) / least - 1)
    growth = 1 + spare * (1 if large_text else _SHARE_OF_GROWTH)
    return least * math.floor(growth * _STEPS) / _STEPS


def enlargement(least: float, width: int, height: int) -> float:
    """Return by how much large text outgrows the controls in a window of this size, which grow too where they can.

    >>> [round(enlargement(1.0, *size), 2) for size in ((780, 490), (1004, 658), (1920, 1020))]
    [1.15, 1.38, 1.27]
    """
    usual, large = (window_scale(least, width, height, large_text) for large_text in (False, True))
    most = _MOST_ENLARGEMENT if height >= least * _HEIGHT_FOR_LARGE_TEXT else _MOST_ENLARGEMENT_IN_A_LOWER_WINDOW
    return min(most, _LARGE_TEXT * usual / large)
