"""The screen of a replay."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.story.replay import Replay
from gobang.i18n import _
from gobang.view.panels.analysis import analysis_panels
from gobang.view.panels.buttons import MORE, ButtonsPanel
from gobang.view.panels.comment import CommentPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, SubtitlePanel
from gobang.view.panels.steps import SliderPanel, StepsPanel
from gobang.view.panels.story import StoryPanel
from gobang.view.screens.records import RecordScreen
from gobang.view.widgets.button import SMALL


class ReplayScreen(RecordScreen[Replay]):
    """The screen for stepping through a record, with its captions, comments and analysis."""

    def make_panels(self) -> Sequence[Panel]:
        def has_room() -> bool:
            return not self.has_room_for_more() and not self.activity.is_analysing

        return [
            SubtitlePanel(self).when(lambda: has_room() and not self.activity.shows_end_card),
            PlayersPanel(self).when(lambda: not self.activity.is_analysing),
            StoryPanel(self).when(lambda: has_room() and self.activity.is_narrated()),
            *analysis_panels(self),
            MovesPanel(self, self.go_to).when(lambda: not self._offers("play_the_moment")),
            CommentPanel(self).when(has_room),
            MessagePanel(self),
            self.finish_panel().when(lambda: self._offers("finish") and not self.commands.is_enabled("next")),
            ButtonsPanel(self, "game_puzzle").when(lambda: self._offers("game_puzzle")),
            ButtonsPanel(self, "play_the_moment").when(lambda: self._offers("play_the_moment")),
            ButtonsPanel(self, ("find_move", _("Key moment: find the move"))).when(
                lambda: self.commands.is_enabled("find_move") and not self.has_room_for_more()
            ),
            ButtonsPanel(self, "review", ("guess", _("Guess")), ("study", _("Study"))).when(self.has_room_for_more),
            ButtonsPanel(self, "play_from_here", "captions").when(self.has_room_for_more),
            ButtonsPanel(self, "key_moment").when(lambda: self.has_room_for_more() and not self.activity.is_analysing),
            ButtonsPanel(self, "analysis", ("find_position", _("Find position")), proportions=SMALL).when(
                lambda: not has_room()
            ),
            SliderPanel(self, self.go_to, self.activity.key_moments),
            StepsPanel(self, label=self.activity.next_label),
            ButtonsPanel(self, ("autoplay", _("Auto")), MORE, "back"),
        ]

    def _offers(self, command: str) -> bool:
        has_room = not (self.shows_more or self.activity.is_analysing or self.activity.question())
        return has_room and self.commands.is_enabled(command)

    def key_hint(self) -> str:
        return _("Ctrl+H lets you find the move") if self.commands.is_enabled("find_move") else super().key_hint()
