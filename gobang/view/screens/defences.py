"""All defences of a position."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.coach.inquiries import Defences
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel, NextStepPanel
from gobang.view.panels.message import MessagePanel, SpacerPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, TitlePanel
from gobang.view.screens.board import BoardScreen


class DefencesScreen(BoardScreen[Defences]):
    """Rings mark the moves that may hold."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            TitlePanel(self, self.activity.heading()),
            PlayersPanel(self),
            MessagePanel(self),
            SpacerPanel(self),
            NextStepPanel(self, "next", _("Next")),
            ButtonsPanel(self, "back"),
        ]
