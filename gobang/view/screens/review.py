"""The screen of the coach's review."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.coach.review import Review
from gobang.i18n import _
from gobang.view.panels.buttons import MORE, ButtonsPanel, NextStepPanel
from gobang.view.panels.graph import GraphPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, SubtitlePanel
from gobang.view.panels.steps import StepsPanel
from gobang.view.panels.story import StoryPanel
from gobang.view.screens.records import RecordScreen


class ReviewScreen(RecordScreen[Review]):
    """The screen of the coach's review of a game. A graph under the board takes the place of the slider."""

    def make_panels(self) -> Sequence[Panel]:
        review = self.activity
        self._next_mistake = NextStepPanel(self, "mistake")
        return [
            PlayersPanel(self).when(lambda: not self.has_room_for_more() and not review.shows_summary),
            SubtitlePanel(self),
            StoryPanel(self).when(lambda: review.shows_summary),
            MovesPanel(self, self.go_to).when(lambda: not review.shows_summary),
            MessagePanel(self),
            ButtonsPanel(self, "finish").when(lambda: self.commands.is_enabled("finish") and not review.remark),
            ButtonsPanel(self, "win", "try_again").when(lambda: review.remark),
            ButtonsPanel(self, "mistake_before", ("save_as", _("Save…"))).when(self.has_room_for_more),
            ButtonsPanel(self, ("make_puzzle", _("Make a puzzle"))).when(self.has_room_for_more),
            ButtonsPanel(self, "cancel").when(lambda: self.has_room_for_more() and review.is_working),
            self._next_mistake,
            StepsPanel(self, is_main=False),
            ButtonsPanel(self, MORE, "back"),
            GraphPanel(self, self.go_to),
        ]

    def render(self) -> None:
        text = _("To remember") if self.activity.is_at_the_last_remark() else _("Next mistake")
        self._next_mistake.buttons["mistake"].change(text=text)
        super().render()
