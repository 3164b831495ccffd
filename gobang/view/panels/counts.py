"""The panel on which a player declares how many fifth moves are to be offered."""

from __future__ import annotations

from functools import partial

from gobang.controller.play.activity import Play
from gobang.model.actions import Declare
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import SMALL, Button, ButtonContent

_ACROSS = 5
_COUNT_OF_KEY_ZERO = 10


class CountsPanel(Panel):
    """A panel with a button for each number of fifth moves that may be declared. A digit chooses too; 0 means 10."""

    def __init__(self, screen: Screen[Play]) -> None:
        super().__init__(screen)
        self._play = screen.activity
        self._buttons: dict[int, Button] = {}
        self.columnconfigure(tuple(range(_ACROSS)), weight=1, uniform="counts")

    def is_needed(self) -> bool:
        return bool(self._play.declarable_counts()) and not self._play.question()

    def render(self) -> None:
        for count in self._play.declarable_counts():
            if count not in self._buttons:
                declare = partial(self._declare, count)
                button = Button(self, self.screen.style, ButtonContent(str(count)), declare, SMALL)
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
            self._declare(int(key) or _COUNT_OF_KEY_ZERO)
        return is_a_count

    def _declare(self, count: int) -> None:
        self.screen.window.act(partial(self._play.do, Declare(count)))
