"""The screen of a win that the computer found."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.coach.finish import Finish
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, SubtitlePanel
from gobang.view.panels.steps import SliderPanel, StepsPanel
from gobang.view.screens.records import RecordScreen


class FinishScreen(RecordScreen[Finish]):
    """The screen for stepping through the computer's winning line, under a subtitle that says it was not played."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            SubtitlePanel(self, is_warning=True),
            PlayersPanel(self),
            MovesPanel(self, self.go_to),
            MessagePanel(self),
            SliderPanel(self, self.go_to),
            StepsPanel(self),
            ButtonsPanel(self, "play_from_here", "back"),
        ]
