"""A lesson or a puzzle."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.coach.exercises import Exercise
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import HeadingPanel, PlayersPanel
from gobang.view.screens.board import BoardScreen


class ExerciseScreen(BoardScreen[Exercise]):
    """The task, with a hint, another try and the next one."""

    def make_panels(self) -> Sequence[Panel]:
        return [
            PlayersPanel(self),
            HeadingPanel(self),
            MovesPanel(self),
            MessagePanel(self),
            ButtonsPanel(self, "clue", "retry"),
            ButtonsPanel(self, "next_task", "back"),
        ]
