"""A course: a series of tasks, which are lessons or puzzles."""

from __future__ import annotations

from typing import Callable, Sequence, Union

from gobang.controller.learn.lesson_exercise import LessonExercise
from gobang.controller.learn.lessons import Lesson
from gobang.controller.learn.marks import Marks
from gobang.controller.learn.puzzle_exercise import PuzzleExercise
from gobang.controller.players.roster import current_player
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handlers
from gobang.controller.text import wording
from gobang.engine.coach.puzzles import Puzzle
from gobang.i18n import _
from gobang.model.attempts import Attempt, HelpTaken
from gobang.model.stars import UNAIDED

Problem = Union[Lesson, Puzzle]


class Course:
    """A series of lessons or puzzles that are opened one after another.

    `tasks` are their ids, and `problem` returns the lesson or puzzle for an id. After the last, the user goes back to
    the activity `home`.
    """

    def __init__(
        self,
        app: App,
        home: Activity,
        marks: Marks,
        title: str,
        tasks: Sequence[str],
        problem: Callable[[str], Problem],
    ) -> None:
        self.tasks = tasks
        self.index = 0
        self._app = app
        self._home = home
        self._marks = marks
        self._title = title
        self._problem = problem

    def begin(self) -> None:
        """Open the first task that is new, or else the first that lacks a star, or else the first of all."""
        new = [index for index, task in enumerate(self.tasks) if self._marks.is_new(task)]
        imperfect = [index for index, stars in enumerate(self.stars()) if stars != UNAIDED]
        candidates = new or imperfect
        self.open(candidates[0] if candidates else 0)

    def open(self, index: int) -> None:
        """Go back to the home activity, and open the task at `index` if the course has one."""
        self._app.return_to(self._home)
        if index >= len(self.tasks):
            return
        problem = self._problem(self.tasks[index])
        self.index = index
        if isinstance(problem, Lesson):
            self._app.visit(LessonExercise(self._app, self, problem))
        else:
            self._app.visit(PuzzleExercise(self._app, self, problem))

    def place(self) -> str:
        """Return a subtitle with the player's name, the course's title and the number of the open task."""
        count = _("{number} of {total}").format(number=self.index + 1, total=len(self.tasks))
        return wording.joined(self._marks.player.name, self._title, count if len(self.tasks) > 1 else "")

    def commands(self) -> Handlers:
        """Return the commands that the course adds to those of its exercises."""
        return {"claim": self._marks.claim_command()}

    def follow_the_player(self) -> None:
        if self._marks.player != current_player(self._app):
            self._marks.reload()

    def task_title(self) -> str:
        """Return the title of the open task. Only a puzzle in a teacher's set has one."""
        return ""

    def stars(self) -> list[int]:
        return [self._marks[task].stars for task in self.tasks]

    def most_stars(self) -> int:
        """Return the most stars that the open task can earn now."""
        return self._marks.most_stars_now(self.tasks[self.index])

    def mark(self, stars: int, comes_back: bool) -> None:
        self._marks.put(self.tasks[self.index], stars, comes_back)

    def note_attempt(
        self, is_solved: bool = False, wrong_move: str = "", help_taken: HelpTaken = HelpTaken.NONE
    ) -> None:
        """Add to the record of how the player fares with the open puzzle, which their teacher may see."""
        task = self.tasks[self.index]
        progress = self._app.store.progress
        before = progress.attempts(self._marks.player).get(task, Attempt())
        after = before.after(is_solved, wrong_move, HelpTaken.ANSWER if task in self._marks.revealed else help_taken)
        if after != before:
            progress.put_attempt(self._marks.player, task, after)
