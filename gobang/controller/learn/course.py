"""Courses, and the stars that one player earns in them.

A task is a lesson or a puzzle, named by its id. A course is a series of tasks. A mark is what a player has achieved in
one task: its stars, and the date on which it comes back.
"""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import Callable, Sequence

from gobang.controller.learn.exercises import LessonExercise, Problem, PuzzleExercise
from gobang.controller.learn.lessons import Lesson
from gobang.controller.players.chooser import Chooser
from gobang.controller.players.roster import roster_of, take_seat, with_current_names
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.players import THE_GUEST, Player
from gobang.model.stars import UNAIDED, Mark


class Marks:
    """One player's marks, by task id.

    A puzzle that was not solved unaided comes back the next day, and until then cannot rise above one star.
    """

    def __init__(self, app: App, player: Player) -> None:
        self.player = player
        self._progress = app.store.progress
        self._marks = self._progress.marks(player)
        self.revealed = self._progress.revealed(player)  # The puzzles whose answers the player has seen in a set.

    def __getitem__(self, task: str) -> Mark:
        return self._marks.get(task, Mark())

    def is_new(self, task: str) -> bool:
        return self[task] == Mark()

    def due(self) -> list[str]:
        """Return the tasks that have come back for another try."""
        return [task for task, mark in self._marks.items() if mark.due and not self._must_wait(task)]

    def most_stars_now(self, task: str) -> int:
        return self[task].most_stars_while_waiting if self._must_wait(task) else UNAIDED

    def put(self, task: str, stars: int, comes_back: bool) -> None:
        """Record an attempt at a task: the stars that it earned, and whether the task comes back tomorrow."""
        mark = self[task].after(stars, comes_back, date.today())
        self._progress.marked_in_this_run.add(task)
        if mark != self[task]:
            self._marks[task] = mark
            self._progress.put_mark(self.player, task, mark)

    def reveal(self, tasks: Sequence[str]) -> None:
        """Record that the player has seen the answers to these tasks."""
        unseen = [task for task in tasks if task not in self.revealed]
        if unseen:
            self.revealed.update(unseen)
            self._progress.reveal(self.player, unseen)

    def _must_wait(self, task: str) -> bool:
        return self[task].must_wait(date.today(), task in self._progress.marked_in_this_run)


def learner(app: App) -> Player:
    """Return the player who earns the stars, or the guest if none is chosen."""
    return roster_of(app).by_name(with_current_names(app).learner_name) or THE_GUEST


def learner_chooser(app: App) -> Chooser:
    return Chooser(app, _("Who is learning?"), lambda: learner(app).name, partial(take_seat, app, "learner"))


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
        """Return a subtitle with the learner's name, the course's title and the number of the open task."""
        count = _("{number} of {total}").format(number=self.index + 1, total=len(self.tasks))
        return wording.joined(self._marks.player.name, self._title, count if len(self.tasks) > 1 else "")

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
