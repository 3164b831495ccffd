"""What a term means, when the user has clicked it."""

from __future__ import annotations

from typing import Mapping

from gobang.art.scene import Scene
from gobang.controller.learn.course import Course
from gobang.controller.learn.exercise import Exercise
from gobang.controller.learn.lessons import LESSONS, SIZE
from gobang.controller.learn.marks import Marks
from gobang.controller.players.chooser import ask_who_if_unknown
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.rules import forbidden_points


class TermExplanation(Activity):
    """The activity that explains a term with its lesson's sentence and a small diagram. Enter or Esc returns."""

    screen = "explanation"
    help_topic = "lessons"
    may_cover_edits = True

    def __init__(self, app: App, lesson_id: str) -> None:
        super().__init__()
        self.app = app
        self._lesson = LESSONS[lesson_id]
        self._is_over_an_exercise = isinstance(app.activity, Exercise)

    def title(self) -> str:
        return _(self._lesson.title)

    def text(self) -> str:
        return _(self._lesson.meaning)

    def scene(self) -> Scene:
        stones = self._lesson.picture()
        forbidden = forbidden_points(stones, SIZE, self._lesson.rule, Colour.BLACK)
        return Scene(SIZE, stones, marked=self._lesson.shape_points, forbidden=forbidden)

    def commands(self) -> Handlers:
        return {"take_lesson": Handler(self._take_lesson, not self._is_over_an_exercise)}

    def keys(self) -> Mapping[str, str]:
        return {"back": "Esc Enter Space Backspace"}

    def _take_lesson(self) -> None:
        Course(self.app, self, Marks(self.app), self.title(), [self._lesson.id], LESSONS.__getitem__).begin()
        ask_who_if_unknown(self.app)
