"""The panel with the move list."""

from __future__ import annotations

import tkinter as tk
from typing import Any, Callable

from gobang.controller.shell.board_activity import BoardActivity
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.move_list import MoveList


class MovesPanel(Panel):
    """A panel with the move list, which fills the room that the other panels leave."""

    spare_room = 1

    def __init__(self, screen: Screen[Any], on_click: Callable[[int], None] | None = None) -> None:
        super().__init__(screen)
        self.grid_propagate(False)
        self.rowconfigure(0, weight=1)
        self.list = MoveList(self, screen.style, on_click)
        self.list.grid(row=0, column=0, sticky="nsew")
        screen.scrollbar(self, self.list).grid(row=0, column=1, sticky="ns")
        self.bind("<Configure>", self._keep_rows_whole)

    def render(self) -> None:
        activity: BoardActivity = self.screen.activity
        self.list.show(activity.turns, activity.ply, activity.flags())

    def _keep_rows_whole(self, event: tk.Event[tk.Misc]) -> None:
        self.list.grid(pady=(0, event.height % self.list.row_height))
