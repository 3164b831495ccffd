"""The window's size and position, remembered between runs."""

from __future__ import annotations

import sys
import tkinter as tk
from typing import Any, Callable

from gobang.persistence.settings import Settings
from gobang.view import system
from gobang.view.scaling import SMALLEST

_USUAL = (1000, 730)
_FRAME = (20, 110)


class Placement:
    """Puts the window where it was, if that screen is still there."""

    def __init__(self, root: tk.Tk, px: Callable[[float], int], settings: Settings) -> None:
        self._root = root
        self._maximised = settings.maximised
        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        width, height, left, top = map(int, (settings.window or "0 0 0 0").split())
        # Enough of the title bar to drag it by must be on a screen that is still there.
        visible = width and all(system.is_on_screen(root, left + at, top + px(10)) for at in (px(40), px(200)))
        room = [length - px(frame) for length, frame in zip(screen, _FRAME)]
        if not visible:
            width, height = (min(px(usual), most) for usual, most in zip(_USUAL, room))
            left, top = max(0, (screen[0] - width) // 2 - px(4)), max(0, (room[1] - height) // 2)
        is_on_main_screen = 0 <= left + px(40) < screen[0] and 0 <= top + px(10) < screen[1]
        if is_on_main_screen:  # That screen may be smaller than it was.
            width, height = min(width, room[0]), min(height, room[1])
        width, height = max(width, px(SMALLEST[0])), max(height, px(SMALLEST[1]))
        if is_on_main_screen:
            left, top = max(0, min(left, room[0] - width)), max(0, min(top, room[1] - height))
        # As far as can be known before it is shown.
        self.size = (screen[0], room[1] + px(40)) if settings.maximised or settings.full_screen else (width, height)
        root.minsize(*map(px, SMALLEST))
        root.geometry(f"{width}x{height}+{left}+{top}")

    def show(self) -> None:
        self._root.deiconify()
        if self._maximised and sys.platform == "linux":
            self._root.attributes("-zoomed", True)
        elif self._maximised:
            self._root.state("zoomed")

    def settings(self) -> dict[str, Any]:
        """A maximised or full-screen window keeps the size that it had last time."""
        root = self._root
        maximised = bool(root.attributes("-zoomed")) if sys.platform == "linux" else root.state() == "zoomed"
        if maximised or root.attributes("-fullscreen") or root.state() != "normal":
            return {"maximised": maximised}
        return {"maximised": False, "window": root.geometry().replace("x", " ").replace("+", " ")}
