"""The screen of Find this position."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.lists.explorer import MOST_ROWS, Explorer
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel, NextStepPanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.options import OptionsPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import TitlePanel
from gobang.view.panels.steps import StepsPanel
from gobang.view.screens.records import RecordScreen
from gobang.view.widgets.button import Proportions

_SOURCE_BUTTON = Proportions(text=13, height=30, margin=8)


class ExplorerScreen(RecordScreen[Explorer]):
    """The screen that shows what other games played from a position.

    All those moves are marked on the board, and the commonest have a row each.
    """

    def make_panels(self) -> Sequence[Panel]:
        explorer = self.activity
        return [
            TitlePanel(self, _("Find this position")),
            ButtonsPanel(self, "in_classics", "in_own_games", "in_file", "in_folder", proportions=_SOURCE_BUTTON),
            OptionsPanel(self, explorer.subtitle, explorer.options, lambda: MOST_ROWS),
            MovesPanel(self, self.go_to),
            NextStepPanel(self, "found_games"),
            StepsPanel(self, is_main=False),
            ButtonsPanel(self, "back"),
        ]
