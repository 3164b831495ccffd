"""The screen of a lesson or a puzzle."""

from __future__ import annotations

from typing import Callable, Sequence

from gobang.controller.learn.exercise import Exercise
from gobang.controller.learn.lesson_exercise import LessonExercise
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel, NextStepPanel
from gobang.view.panels.comment import CommentPanel
from gobang.view.panels.message import MessagePanel, SpacerPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, SubtitlePanel, TitlePanel
from gobang.view.panels.tasks import TasksPanel
from gobang.view.screens.board import BoardScreen
from gobang.view.widgets.button import SMALL, Button


class ExerciseScreen(BoardScreen[Exercise]):
    """The screen of a lesson or a puzzle. Its large button leads to a lesson's next phase, or to the next task."""

    def make_panels(self) -> Sequence[Panel]:
        exercise = self.activity
        self._next_phase = NextStepPanel(self, "go_on")
        return [
            SubtitlePanel(self),
            TitlePanel(self, exercise.title()),
            PlayersPanel(self, height=40, colours=[exercise.own_colour]).when(self._is_at_work),
            CommentPanel(self),
            MessagePanel(self),
            SpacerPanel(self),
            ButtonsPanel(self, "to_homework", proportions=SMALL).when(self._offers_homework),
            ButtonsPanel(self, "claim").when(self._once_solved("claim")),
            ButtonsPanel(self, "skip_ahead").when(self._once_solved("skip_ahead")),
            TasksPanel(self),
            NextStepPanel(self, "next_task").when(lambda: exercise.solved),
            self._next_phase.when(lambda: not exercise.solved and not self._is_at_work()),
            ButtonsPanel(self, "clue", ("next_task", _("Skip"))).when(self._is_at_work),
            ButtonsPanel(self, ("retry", _("Again")), "back"),
        ]

    def render(self) -> None:
        if isinstance(self.activity, LessonExercise):
            self._next_phase.buttons["go_on"].change(text=self.activity.next_phase_label())
        super().render()

    def subject_of(self, command: str, button: Button) -> object:
        return self.activity.clues_given if command == "clue" else super().subject_of(command, button)

    def _is_at_work(self) -> bool:
        """Return whether the user is looking for a move, and is not watching or done."""
        exercise = self.activity
        return not exercise.solved and not (isinstance(exercise, LessonExercise) and exercise.is_between_phases)

    def _once_solved(self, command: str) -> Callable[[], bool]:
        return lambda: self.activity.solved and self.commands.is_enabled(command)

    def _offers_homework(self) -> bool:
        """Return whether to show the button that adds the puzzle to homework.

        Only somebody who came by way of the teacher's sets sees the button. The menu has the command for everyone.
        """
        return self.window.app.has_opened_homework and self.commands.is_enabled("to_homework")
