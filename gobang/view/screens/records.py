"""A record that is replayed, guessed or finished by the computer."""

from __future__ import annotations

import sys
import tkinter as tk
from functools import partial
from typing import Sequence, TypeVar

from gobang.controller.coach.finish import Finish
from gobang.controller.records.guess import Guess
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.records.replay import Replay
from gobang.controller.shell.board_activity import BoardActivity
from gobang.i18n import _
from gobang.view.panels.analysis import analysis_panels
from gobang.view.panels.buttons import MORE, ButtonsPanel, NextStepPanel
from gobang.view.panels.comment import CommentPanel
from gobang.view.panels.message import MessagePanel, SpacerPanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import HeadingPanel, PlayersPanel, TitlePanel
from gobang.view.panels.steps import SliderPanel, StepsPanel
from gobang.view.panels.story import StoryPanel
from gobang.view.screens.board import BoardScreen
from gobang.view.widgets.button import SMALL

R = TypeVar("R", bound=RecordActivity)
_NOTCH = 1 if sys.platform == "darwin" else 120


class RecordScreen(BoardScreen[R]):
    """A board screen whose panels and wheel can move the record's cursor."""

    def build(self) -> None:
        super().build()
        self._turned = 0.0  # A touchpad turns the wheel by less than a notch.
        for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
            self.board.bind(sequence, self._wheel)

    def _wheel(self, event: tk.Event[tk.Misc]) -> None:
        self._turned += {4: -1, 5: 1}.get(event.num, -event.delta / _NOTCH)
        steps = int(self._turned)
        self._turned -= steps
        if steps and not self.activity.question():
            self.go_to(self.activity.ply + steps)

    def go_to(self, ply: int) -> None:
        self.window.act(partial(self.activity.stepper.go_to, ply))

    def finish_panel(self) -> Panel:
        """It stands above the steps, so that it never appears under a pointer that is clicking Next."""
        return NextStepPanel(self, "finish").when(
            lambda: (
                self.commands.is_enabled("finish")
                and not self.activity.question()
                and not self.commands.is_checked("analysis")
            )
        )

    def key_hint(self) -> str:
        return _("Ctrl+F shows the finish") if self.commands.is_enabled("finish") else ""


class ReplayScreen(RecordScreen[Replay]):
    """A record to step through."""

    def make_panels(self) -> Sequence[Panel]:
        analysis = self.activity.analysis

        def has_room() -> bool:
            return not self.has_room_for_more() and not analysis.is_on

        return [
            HeadingPanel(self).when(has_room),
            PlayersPanel(self).when(lambda: not analysis.is_on),
            StoryPanel(self).when(lambda: has_room() and self.activity.is_narrated()),
            *analysis_panels(self),
            MovesPanel(self, self.go_to),
            CommentPanel(self).when(has_room),
            MessagePanel(self),
            self.finish_panel(),
            ButtonsPanel(self, ("find_move", _("Key moment: find the move"))).when(
                lambda: self.commands.is_enabled("find_move") and not self.has_room_for_more()
            ),
            ButtonsPanel(self, "review", ("guess", _("Guess")), ("study", _("Study"))).when(self.has_room_for_more),
            ButtonsPanel(self, "play_from_here", "captions").when(self.has_room_for_more),
            ButtonsPanel(self, "key_moment").when(lambda: self.has_room_for_more() and not analysis.is_on),
            ButtonsPanel(self, "analysis", ("find_position", _("Find position")), shape=SMALL).when(
                lambda: not has_room()
            ),
            SliderPanel(self, self.go_to, self.activity.key_moments),
            StepsPanel(self),
            ButtonsPanel(self, ("autoplay", _("Auto")), MORE, "back"),
        ]

    def key_hint(self) -> str:
        return _("Ctrl+H lets you find the move") if self.commands.is_enabled("find_move") else super().key_hint()


class FindScreen(BoardScreen[BoardActivity]):
    """One position with a question about it: a key moment, or all defences."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            TitlePanel(self, self.activity.heading()),
            PlayersPanel(self),
            MessagePanel(self),
            SpacerPanel(self),
            NextStepPanel(self, "next", _("Next")),
            ButtonsPanel(self, "back"),
        ]


class FinishScreen(RecordScreen[Finish]):
    """The computer's winning line, under a heading that says that it was not played."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            HeadingPanel(self, is_warning=True),
            PlayersPanel(self),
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
            TitlePanel(self, self.activity.heading()),
            PlayersPanel(self),
            MovesPanel(self),
            MessagePanel(self),
            ButtonsPanel(self, "back"),
        ]
