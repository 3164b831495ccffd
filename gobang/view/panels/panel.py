"""What every panel is."""

from __future__ import annotations

import tkinter as tk
from typing import Any, Callable

from gobang.view.screens.screen import Screen

PANEL_WIDTH = 272


class Panel(tk.Frame):
    """A strip of the column beside the board, or one under the board. It reads its screen's activity."""

    is_under_the_board = False
    spare_room = 0  # its share of what the other panels leave

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen, background=screen["background"])
        self.screen = screen
        self.px = screen.px
        self.width = screen.px(PANEL_WIDTH - 16)
        self.condition: Callable[[], object] = lambda: True
        self.columnconfigure(0, weight=1)

    def when(self, condition: Callable[[], object]) -> Panel:
        """Show it only while this holds."""
        self.condition = condition
        return self

    def is_needed(self) -> bool:
        """Whether it has anything to show."""
        return True

    def render(self) -> None:
        """Bring it up to date."""

    def handle_key(self, key: str) -> bool:
        """Returns whether it has used the key up."""
        return False

    def focus_field(self, name: str, text: str) -> None:
        """Take the focus if it holds the field of this name."""

    def unsent_text(self) -> dict[str, str]:
        return {}
