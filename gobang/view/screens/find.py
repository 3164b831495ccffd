"""The screen of one position with a question about it."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.shell.board_activity import BoardActivity
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel, NextStepPanel
from gobang.view.panels.message import MessagePanel, SpacerPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, TitlePanel
from gobang.view.screens.board import BoardScreen


class FindScreen(BoardScreen[BoardActivity]):
    """The screen of one position that asks for a key moment's move, or shows all defences against a threat."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            TitlePanel(self, self.activity.title()),
            PlayersPanel(self),
            MessagePanel(self),
            SpacerPanel(self),
            NextStepPanel(self, "next", _("Next")),
            ButtonsPanel(self, "back"),
        ]
