"""What every panel is."""

from __future__ import annotations

from tkinter import ttk
from typing import Any

from gobang.view.screens.screen import Screen

PANEL_WIDTH = 272


class Panel(ttk.Frame):
    """A strip of the column beside the board, or one under the board. It reads its screen's activity."""

    is_under_the_board = False
    takes_spare_room = False

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen, style="Table.TFrame" if self.is_under_the_board else "Panel.TFrame")
        self.screen = screen
        self.px = screen.px
        self.width = screen.px(PANEL_WIDTH - 24)
        self.columnconfigure(0, weight=1)

    def render(self) -> None:
        """Bring it up to date."""

    def handle_key(self, key: str) -> bool:
        """Returns whether it has used the key up."""
        return False

    def focus_field(self, name: str) -> None:
        """Go to its field, if it has one of this name."""
