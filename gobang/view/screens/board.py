"""The base of the screens that show a board with panels."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Sequence, TypeVar

from gobang.controller.shell.board_activity import BoardActivity
from gobang.model.board import Point
from gobang.view.panels.panel import PANEL_WIDTH, Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.board import BoardCanvas
from gobang.view.widgets.button import Button
from gobang.view.widgets.updating import set_shown

B = TypeVar("B", bound=BoardActivity)
_LEAST_ROOM_BESIDE = 170


class BoardScreen(Screen[B]):
    """A screen with a board and the panels that a subclass lists. It passes rendering and keys on to the panels."""

    shows_more = False  # Whether the More button has opened its further rows of buttons.

    def make_panels(self) -> Sequence[Panel]:
        """Return the screen's panels from the top of the column down, which is also the order of Tab."""
        raise NotImplementedError

    def build(self) -> None:
        px = self.px
        settings = self.window.app.settings
        self.configure(takefocus=True)  # The screen takes the focus on behalf of the board.
        self.board = BoardCanvas(
            self, self.style, self.activity.shows_coordinates, self._click, squares=settings.in_squares
        )
        column = self.frame(self, width=px(PANEL_WIDTH), padx=px(8))
        self._column = column
        column.grid_propagate(False)
        column.columnconfigure(0, weight=1)
        self.columnconfigure(1, weight=1)
        self.rowconfigure(0, weight=1)
        self.board.grid(row=0, column=1, sticky="nsew", padx=(px(4), 0), pady=(px(3), 0))
        self.panels = self.make_panels()
        self._shares: dict[int, bool] = {}  # By row: whether a panel that takes spare room was last shown.
        column.grid(row=0, column=2, rowspan=1 + len(self.panels), sticky="ns", pady=(px(8), 0))
        for row, panel in enumerate(self.panels):
            if panel.is_under_the_board:
                panel.grid(row=1 + row, column=1, sticky="ew")
            else:
                panel.grid(in_=column, row=row, sticky="nsew", pady=(0, px(5)))
        self._arrangement: object = None
        self._extent = 0, 0
        self.bind("<Configure>", self._resized, add=True)

    def render(self) -> None:
        super().render()
        scene = self.activity.scene()
        if not self.style.uses_keyboard:
            scene = scene._replace(pointer=None)
        self.board.show(scene, self.activity.headline())
        for row, panel in enumerate(self.panels):
            is_shown = bool(panel.condition() and panel.is_needed())
            set_shown(panel, is_shown)
            if panel.spare_room and self._shares.get(row) != is_shown:  # A hidden row would still take its share.
                self._shares[row] = is_shown
                self._column.rowconfigure(row, weight=panel.spare_room if is_shown else 0)
            panel.render()
        self._keep_together()

    def toggle_more(self) -> None:
        self.shows_more = not self.shows_more
        self.render()

    def has_room_for_more(self) -> bool:
        """Return whether the rows that More opens are to be shown: More is open, and no question needs their room."""
        return self.shows_more and not self.activity.question()

    def handle_key(self, key: str, char: str) -> bool:
        if any(panel.handle_key(key) for panel in self.panels):
            return True
        if key == "Esc" and isinstance(self.window.focus(), Button) and not self.activity.question():
            self.take_focus()
            return True
        return False

    def focus_field(self, name: str, text: str = "") -> None:
        for panel in self.panels:
            panel.focus_field(name, text)

    def unsent_text(self) -> dict[str, str]:
        return {name: text for panel in self.panels for name, text in panel.unsent_text().items()}

    def _resized(self, event: tk.Event[tk.Misc]) -> None:
        self._extent = event.width, event.height
        self._keep_together()

    def _keep_together(self) -> None:
        """Give a wide window's spare room to a panel that may stand beside the board, or else put it at the sides."""
        width, height = self._extent
        spare = max(0, width - height - self.px(PANEL_WIDTH + 4))
        movable = next((panel for panel in self.panels if panel.may_stand_beside and panel.condition()), None)
        if (spare, movable) == self._arrangement:
            return
        self._arrangement = spare, movable
        is_beside = movable is not None and spare >= self.px(_LEAST_ROOM_BESIDE)
        self.configure(padx=0 if is_beside else spare // 2)
        self.columnconfigure(0, minsize=spare if is_beside else 0)
        if movable and is_beside:
            movable.grid(row=0, column=0, rowspan=1 + len(self.panels), sticky="nsew")
        elif movable:
            movable.grid(row=1 + self.panels.index(movable), column=1, rowspan=1, sticky="ew")

    def _click(self, point: Point) -> None:
        if not self.activity.question():
            self.take_focus()
        self.window.act(partial(self.activity.click, point))
