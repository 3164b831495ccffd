"""The tasks of a stage, each with its stars."""

from __future__ import annotations

from functools import partial

from gobang.art.symbols import badge
from gobang.controller.learn.exercises import Exercise
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import Button, Face, Proportions

_ACROSS, _MOST = 5, 10


class TasksPanel(Panel):
    """Ten at a time. A click opens one."""

    def __init__(self, screen: Screen[Exercise]) -> None:
        super().__init__(screen)
        self._exercise = exercise = screen.activity
        first = exercise.task_index - exercise.task_index % _MOST
        self._buttons: dict[int, Button] = {}
        self.columnconfigure(tuple(range(_ACROSS)), weight=1, uniform="tasks")
        for index in range(len(exercise.course_stars()))[first : first + _MOST]:
            face = Face("", "plain" if index == exercise.task_index else "link")
            button = Button(
                self,
                screen.style,
                face,
                partial(screen.window.act, partial(exercise.open_task, index)),
                Proportions(15, 38, 34),
            )
            button.is_tab_stop = False
            button.grid(row=index % _MOST // _ACROSS, column=index % _ACROSS, sticky="ew")
            self._buttons[index] = button

    def is_needed(self) -> bool:
        return len(self._exercise.course_stars()) > 1

    def render(self) -> None:
        stars = self._exercise.course_stars()
        for index, button in self._buttons.items():
            button.change(icon=(badge, (index + 1, stars[index])))
