"""The numbers of fifth moves that a player may declare."""

from __future__ import annotations

from functools import partial

from gobang.controller.play.activity import Play
from gobang.model.actions import Declare
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import SMALL, Button, Face

_ACROSS = 5


class CountsPanel(Panel):
    """A button for each. A digit chooses too, and 0 stands for 10."""

    def __init__(self, screen: Screen[Play]) -> None:
        super().__init__(screen)
        self._play = screen.activity
        self._buttons: dict[int, Button] = {}
        self.columnconfigure(tuple(range(_ACROSS)), weight=1, uniform="counts")

    def is_needed(self) -> bool:
        return bool(self._play.counts()) and not self._play.question()

    def render(self) -> None:
        for count in self._play.counts():
            if count not in self._buttons:
                button = Button(self, self.screen.style, Face(str(count)), partial(self._declare, count), SMALL)
                row, column = divmod(count - 1, _ACROSS)
                button.grid(row=row, column=column, sticky="ew", padx=self.px(1), pady=self.px(1))
                self._buttons[count] = button

    def handle_key(self, key: str) -> bool:
        is_a_count = (
            self.is_needed()
            and key.isdecimal()
            and self.screen.window.focus() in (self.screen, *self._buttons.values())
        )
        if is_a_count:
            self._declare(int(key) or 10)
        return is_a_count

    def _declare(self, count: int) -> None:
        self.screen.window.act(partial(self._play.do, Declare(count)))
