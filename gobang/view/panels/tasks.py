"""The panel that lists the tasks of a stage, each with its stars."""

from __future__ import annotations

from functools import partial

from gobang.art.symbols import badge
from gobang.controller.learn.exercise import Exercise
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import Button, ButtonContent, Proportions

_ACROSS = 5
_MOST = 10
_TASK = Proportions(text=15, height=38, icon=34)


class TasksPanel(Panel):
    """A panel with a button that opens each task of the stage. It shows the ten that include the present one."""

    def __init__(self, screen: Screen[Exercise]) -> None:
        super().__init__(screen)
        exercise = screen.activity
        self._exercise = exercise
        first = exercise.task_index - exercise.task_index % _MOST
        self._buttons: dict[int, Button] = {}
        self.columnconfigure(tuple(range(_ACROSS)), weight=1, uniform="tasks")
        end = min(first + _MOST, len(exercise.course_stars()))
        for index in range(first, end):
            content = ButtonContent("", "plain" if index == exercise.task_index else "link")
            open_task = partial(screen.window.act, partial(exercise.open_task, index))
            button = Button(self, screen.style, content, open_task, _TASK)
            button.is_tab_stop = False
            row, column = divmod(index - first, _ACROSS)
            button.grid(row=row, column=column, sticky="ew")
            self._buttons[index] = button

    def is_needed(self) -> bool:
        return len(self._exercise.course_stars()) > 1

    def render(self) -> None:
        stars = self._exercise.course_stars()
        for index, button in self._buttons.items():
            button.change(icon=(badge, (index + 1, stars[index])))
