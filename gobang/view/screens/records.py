"""A record that is replayed, guessed or finished by the computer."""

from __future__ import annotations

from functools import partial
from typing import Sequence, TypeVar

from gobang.controller.coach.finish import Finish
from gobang.controller.records.guess import Guess
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.records.replay import Replay
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.panels.comment import CommentPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import HeadingPanel, PlayersPanel
from gobang.view.panels.steps import SliderPanel, StepsPanel
from gobang.view.screens.board import BoardScreen

R = TypeVar("R", bound=RecordActivity)


class RecordScreen(BoardScreen[R]):
    """A board screen whose panels can move the record's cursor."""

    def go_to(self, ply: int) -> None:
        self.window.act(partial(self.activity.stepper.go_to, ply))

    def finish_panel(self) -> Panel:
        """It stands above the steps, so that it never appears under a pointer that is clicking Next."""
        return ButtonsPanel(self, "finish", main="finish", when=lambda: self.commands.is_enabled("finish"))

    def key_hint(self) -> str:
        return _("Ctrl+F shows the finish") if self.commands.is_enabled("finish") else ""


class ReplayScreen(RecordScreen[Replay]):
    """A record to step through."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            PlayersPanel(self),
            HeadingPanel(self),
            MovesPanel(self, self.go_to),
            CommentPanel(self),
            MessagePanel(self),
            self.finish_panel(),
            SliderPanel(self, self.go_to),
            StepsPanel(self),
            ButtonsPanel(self, "review", ("guess", _("Guess")), ("study", _("Study"))),
            ButtonsPanel(self, "play_from_here", "back"),
        ]


class FinishScreen(RecordScreen[Finish]):
    """The computer's winning line, under a heading that says that it was not played."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            PlayersPanel(self),
            HeadingPanel(self, is_warning=True),
            MovesPanel(self, self.go_to),
            MessagePanel(self),
            SliderPanel(self, self.go_to),
            StepsPanel(self),
            ButtonsPanel(self, "play_from_here", "back"),
        ]


class GuessScreen(BoardScreen[Guess]):
    """A record with no way to look ahead."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            PlayersPanel(self),
            HeadingPanel(self),
            MovesPanel(self),
            MessagePanel(self),
            ButtonsPanel(self, "back"),
        ]
