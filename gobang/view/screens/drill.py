"""The screen of a drill."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.learn.drill import Drill
from gobang.view.panels.buttons import ButtonsPanel, NextStepPanel
from gobang.view.panels.comment import CommentPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, TitlePanel
from gobang.view.screens.board import BoardScreen


class DrillScreen(BoardScreen[Drill]):
    """The screen on which the user finds a record's moves one by one, with no way to look ahead."""

    def make_panels(self) -> Sequence[Panel]:
        self._next_round = NextStepPanel(self, "next_round")
        return [
            TitlePanel(self, self.activity.title()),
            PlayersPanel(self),
            MovesPanel(self),
            CommentPanel(self),
            MessagePanel(self),
            self._next_round.when(lambda: self.commands.is_enabled("next_round")),
            ButtonsPanel(self, "back"),
        ]

    def render(self) -> None:
        self._next_round.buttons["next_round"].change(text=self.activity.next_round_label())
        super().render()
