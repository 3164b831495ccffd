"""What the activity says or asks."""

from __future__ import annotations

from typing import Any

from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.card import Card


class MessagePanel(Panel):
    """The card with the activity's message, or its question."""

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen)
        screen.card = self._card = Card(self, screen, self.width)
        self._card.grid(sticky="ew")

    def is_needed(self) -> bool:
        return bool(self.screen.activity.question() or self.screen.activity.message().text)

    def render(self) -> None:
        self._card.render(self.screen.activity.message())


class SpacerPanel(Panel):
    """It keeps the panels after it at the bottom of the column."""

    spare_room = 1
