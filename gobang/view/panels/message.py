"""The panel for the activity's message or question, and the empty panel that takes up spare room."""

from __future__ import annotations

from typing import Any

from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.card import Card


class MessagePanel(Panel):
    """A panel with the card that shows the activity's message or its question."""

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen)
        self._card = Card(self, screen, self.width)
        screen.card = self._card
        self._card.grid(sticky="ew")

    def is_needed(self) -> bool:
        return bool(self.screen.activity.question() or self.screen.activity.message().text)

    def render(self) -> None:
        self._card.render(self.screen.activity.message())


class SpacerPanel(Panel):
    """An empty panel that takes the spare room, so that the panels after it stay at the bottom of the column."""

    spare_room = 1
