"""The base class of all panels."""

from __future__ import annotations

import tkinter as tk
from typing import Any, Callable

from gobang.view.screens.screen import Screen

PANEL_WIDTH = 272


class Panel(tk.Frame):
    """One part of a board screen: a strip beside or under the board, which reads the activity at each render."""

    is_under_the_board = False
    may_stand_beside = False  # In a wide window, the panel stands to the left of the board and not under it.
    spare_room = 0  # The panel's weight when the column's spare height is shared out.

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen, background=screen["background"])
        self.screen = screen
        self.px = screen.px
        self.width = screen.px(PANEL_WIDTH - 16)
        self.condition: Callable[[], object] = lambda: True
        self.columnconfigure(0, weight=1)

    def when(self, condition: Callable[[], object]) -> Panel:
        """Show the panel only while `condition` holds, and return the panel."""
        self.condition = condition
        return self

    def is_needed(self) -> bool:
        """Return whether the panel has anything to show."""
        return True

    def render(self) -> None:
        """Bring the panel up to date with the activity."""

    def handle_key(self, key: str) -> bool:
        """Act on a key before the commands see it, and return whether the panel used it."""
        return False

    def focus_field(self, name: str, text: str) -> None:
        """If the panel holds the field called `name`, give that field the focus and put `text` back into it."""

    def unsent_text(self) -> dict[str, str]:
        """Return the text that is being typed in the panel, by the name of its field."""
        return {}
