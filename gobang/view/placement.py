"""The window's size and position, remembered between runs."""

from __future__ import annotations

import sys
import tkinter as tk
from typing import Any, Callable

from gobang.persistence.settings import Settings
from gobang.view import system
from gobang.view.scaling import SMALLEST

_USUAL_SIZE = (1000, 730)
_FIRST_SHARE = 0.9  # On a large screen, the first window takes this share of the height.
_FRAME_WIDTH, _FRAME_HEIGHT = 20, 110  # The room that is left for the window's frame and the task bar.
# The part of the title bar that must be on a screen, so that the window can be dragged by it.
_GRIP_LEFT = 40
_GRIP_RIGHT = 200
_GRIP_TOP = 10


class Placement:
    """The window's size and position: those of the last run if that screen is still there, or else centred."""

    def __init__(self, root: tk.Tk, px: Callable[[float], int], settings: Settings) -> None:
        self._root = root
        self._maximised = settings.maximised
        screen_width, screen_height = root.winfo_screenwidth(), root.winfo_screenheight()
        room_width, room_height = screen_width - px(_FRAME_WIDTH), screen_height - px(_FRAME_HEIGHT)
        width, height, left, top = map(int, (settings.window or "0 0 0 0").split())
        grip_y = top + px(_GRIP_TOP)
        grip_ends = (left + px(_GRIP_LEFT), left + px(_GRIP_RIGHT))
        can_be_dragged = width and all(system.is_on_screen(root, x, grip_y) for x in grip_ends)
        if not can_be_dragged:
            usual_width, usual_height = map(px, _USUAL_SIZE)
            if _FIRST_SHARE * room_height > usual_height:
                usual_height = round(_FIRST_SHARE * room_height)
                usual_width = usual_height * SMALLEST[0] // SMALLEST[1]
            width, height = min(usual_width, room_width), min(usual_height, room_height)
            left = max(0, (screen_width - width) // 2 - px(4))
            top = max(0, (room_height - height) // 2)
        is_on_main_screen = 0 <= left + px(_GRIP_LEFT) < screen_width and 0 <= top + px(_GRIP_TOP) < screen_height
        if is_on_main_screen:  # That screen may be smaller than it was.
            width, height = min(width, room_width), min(height, room_height)
        width, height = max(width, px(SMALLEST[0])), max(height, px(SMALLEST[1]))
        if is_on_main_screen:
            left = max(0, min(left, room_width - width))
            top = max(0, min(top, room_height - height))
        fills_the_screen = settings.maximised or settings.full_screen
        # The window's size, as far as it can be known before the window is shown.
        self.size = (screen_width, room_height + px(40)) if fills_the_screen else (width, height)
        root.minsize(*map(px, SMALLEST))
        root.geometry(f"{width}x{height}+{left}+{top}")

    def show(self) -> None:
        self._root.deiconify()
        if self._maximised and sys.platform == "linux":
            self._root.attributes("-zoomed", True)
        elif self._maximised:
            self._root.state("zoomed")

    def settings(self) -> dict[str, Any]:
        """Return the settings that record where the window is now.

        A maximised, minimised or full-screen window leaves the stored size and position as they were.
        """
        root = self._root
        maximised = bool(root.attributes("-zoomed")) if sys.platform == "linux" else root.state() == "zoomed"
        if maximised or root.attributes("-fullscreen") or root.state() != "normal":
            return {"maximised": maximised}
        return {"maximised": False, "window": root.geometry().replace("x", " ").replace("+", " ")}
