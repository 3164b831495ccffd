"""The coach's review."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.coach.review import Review
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.panels.graph import GraphPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import HeadingPanel, PlayersPanel
from gobang.view.panels.steps import StepsPanel
from gobang.view.screens.records import RecordScreen


class ReviewScreen(RecordScreen[Review]):
    """The graph under the board does the slider's work."""

    def make_panels(self) -> Sequence[Panel]:
        review = self.activity
        return [
            PlayersPanel(self),
            HeadingPanel(self),
            MovesPanel(self, self.go_to),
            MessagePanel(self),
            self.finish_panel(),
            StepsPanel(self),
            ButtonsPanel(self, ("mistake_before", _("‹ Mistake")), "mistake"),
            ButtonsPanel(self, "win", "try_again"),
            ButtonsPanel(self, ("cancel", _("Cancel")), "back", when=lambda: review.is_working),
            ButtonsPanel(self, ("save_as", _("Save…")), "back", when=lambda: not review.is_working),
            GraphPanel(self, self.go_to),
        ]
