"""A board with its panels."""

from __future__ import annotations

from functools import partial
from tkinter import ttk
from typing import Sequence, TypeVar

from gobang.controller.shell.board_activity import BoardActivity
from gobang.model.board import Point
from gobang.view.panels.panel import PANEL_WIDTH, Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.board import BoardCanvas

B = TypeVar("B", bound=BoardActivity)


class BoardScreen(Screen[B]):
    """Lays out the board and the panels that a subclass lists, and passes rendering and keys on to them."""

    def make_panels(self) -> Sequence[Panel]:
        """From the top of the column down, which is also the order of Tab."""
        raise NotImplementedError

    def build(self) -> None:
        px, settings = self.px, self.window.app.settings
        self.configure(takefocus=True)  # It stands for the board.
        self.board = BoardCanvas(self, self.style, settings.coordinates, self._click, squares=settings.in_squares)
        column = ttk.Frame(self, style="Panel.TFrame", width=px(PANEL_WIDTH), padding=(px(12), px(8), px(12), px(3)))
        column.grid_propagate(False)
        column.columnconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, weight=1)
        self.board.grid(row=0, column=0, sticky="nsew", padx=px(4), pady=px(2))
        self.panels = self.make_panels()
        column.grid(row=0, column=1, rowspan=1 + len(self.panels), sticky="ns")
        for row, panel in enumerate(self.panels):
            if panel.is_under_the_board:
                panel.grid(row=1 + row, column=0, sticky="ew")
            else:
                panel.grid(in_=column, row=row, sticky="nsew", pady=(0, px(5)))
                column.rowconfigure(row, weight=int(panel.takes_spare_room))

    def render(self) -> None:
        super().render()
        self.board.show(self.activity.scene())
        for panel in self.panels:
            panel.render()

    def handle_key(self, key: str, char: str) -> bool:
        if any(panel.handle_key(key) for panel in self.panels):
            return True
        if key == "Esc" and isinstance(self.window.focus(), ttk.Button) and not self.activity.question():
            self.take_focus()
            return True
        return False

    def focus_field(self, name: str) -> None:
        for panel in self.panels:
            panel.focus_field(name)

    def _click(self, point: Point) -> None:
        if not self.activity.question():
            self.take_focus()
        self.window.act(partial(self.activity.click, point))
