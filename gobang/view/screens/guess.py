"""The screen for guessing a record's moves."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.records.guess import Guess
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, TitlePanel
from gobang.view.screens.board import BoardScreen


class GuessScreen(BoardScreen[Guess]):
    """The screen on which the user guesses a record's moves one by one, with no way to look ahead."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            TitlePanel(self, self.activity.title()),
            PlayersPanel(self),
            MovesPanel(self),
            MessagePanel(self),
            ButtonsPanel(self, "back"),
        ]
