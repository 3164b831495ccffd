"""What the activity says or asks."""

from __future__ import annotations

from typing import Any

from gobang.controller.shell.board_activity import BoardActivity
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.card import Card
from gobang.view.widgets.updating import set_shown


class MessagePanel(Panel):
    """The card with the activity's banner, or its question."""

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen)
        screen.card = self._card = Card(self, screen, self.width)
        self._card.grid(sticky="ew")

    def render(self) -> None:
        activity: BoardActivity = self.screen.activity
        banner = activity.banner()
        set_shown(self, banner or activity.question())
        self._card.render(banner)
