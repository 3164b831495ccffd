"""The screen of a lesson or a puzzle."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.learn.exercises import Exercise
from gobang.view.panels.buttons import ButtonsPanel, NextStepPanel
from gobang.view.panels.message import MessagePanel, SpacerPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, SubtitlePanel, TitlePanel
from gobang.view.panels.tasks import TasksPanel
from gobang.view.screens.board import BoardScreen
from gobang.view.widgets.button import SMALL


class ExerciseScreen(BoardScreen[Exercise]):
    """The screen of a lesson or a puzzle.

    Its large button leads to the next task after a right answer, and to another try after a wrong one.
    """

    def make_panels(self) -> Sequence[Panel]:
        exercise = self.activity
        return [
            SubtitlePanel(self),
            TitlePanel(self, exercise.title()),
            PlayersPanel(self, height=40, colours=[exercise.own_colour]),
            MessagePanel(self),
            SpacerPanel(self),
            ButtonsPanel(self, "to_homework", proportions=SMALL).when(self._offers_homework),
            ButtonsPanel(self, "claim").when(lambda: exercise.solved and self.commands.is_enabled("claim")),
            TasksPanel(self),
            NextStepPanel(self, "next_task").when(lambda: exercise.solved),
            NextStepPanel(self, "retry").when(self._has_failed),
            ButtonsPanel(self, "clue", "retry").when(lambda: not exercise.solved and not self._has_failed()),
            ButtonsPanel(self, "next_task", "back").when(lambda: not exercise.solved),
            ButtonsPanel(self, "retry", "back").when(lambda: exercise.solved),
        ]

    def _has_failed(self) -> bool:
        return self.commands.is_enabled("go_on") and not self.activity.solved

    def _offers_homework(self) -> bool:
        """Return whether to show the button that adds the puzzle to homework.

        Only somebody who came by way of Homework sees the button. The menu has the command for everyone.
        """
        return self.window.app.has_opened_homework and self.commands.is_enabled("to_homework")
