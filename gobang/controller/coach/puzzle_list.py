"""Choosing a lesson or a puzzle."""

from __future__ import annotations

from contextlib import suppress
from typing import Sequence

from gobang.art.scene import Scene
from gobang.controller.coach.exercises import Learning, Problem, Solving, goal
from gobang.controller.coach.lessons import LESSONS, Lesson
from gobang.controller.lists.game_list import Column, GameList
from gobang.controller.shell.app import App
from gobang.controller.text import wording
from gobang.engine.coach import puzzles
from gobang.engine.coach.puzzles import Puzzle
from gobang.engine.coach.stages import shipped_puzzles
from gobang.i18n import _
from gobang.model.board import DEFAULT_SIZE
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.persistence.progress import OWN, SOLVED

_LESSONS = "lessons"


class PuzzleList(GameList[int]):
    """The lessons, a page of puzzles for each grade, and those from one's own games."""

    help_topic = "lessons"
    searchable = False
    buttons = ()

    def __init__(self, app: App) -> None:
        """It opens at the first thing that is not solved, which for a newcomer is the first lesson."""
        super().__init__(app)
        self.tasks: list[Problem] = []
        app.store.drain()
        self._solved = set(app.store.progress.read(SOLVED))
        unsolved = (tab for tab in self.tabs() if any(task.id not in self._solved for task in self._tasks(tab)))
        self.show(next(unsolved, OWN))

    def title(self) -> str:
        return _("Lessons and puzzles")

    def tabs(self) -> dict[str, str]:
        grades = {str(grade): _("Grade {grade}").format(grade=grade) for grade in puzzles.GRADES}
        return {_LESSONS: _("Lessons"), **grades, OWN: _("My games")}

    def show(self, tab: str) -> None:
        super().show(tab)
        self.select(next((index for index, task in enumerate(self.tasks) if task.id not in self._solved), 0))

    def columns(self) -> Sequence[Column]:
        return Column("#", 4), Column(_("Task"), 0), Column(_("Rule"), 10), Column("", 8)

    def cells(self, item: int) -> Sequence[str]:
        task = self.tasks[item]
        return str(item + 1), goal(task), wording.rule(task.rule), _("Solved") if task.id in self._solved else ""

    def is_emphasised(self, item: int) -> bool:
        return self.tasks[item].id in self._solved

    def has_record(self) -> bool:
        return False

    def record(self) -> Record | None:
        return None

    def preview(self) -> tuple[Scene, str]:
        if not self.shown:
            return Scene(DEFAULT_SIZE, {}), _("Review your own games, and the wins that you missed appear here.")
        task = self.tasks[self.index]
        return Scene(task.size if isinstance(task, Puzzle) else DEFAULT_SIZE, task.stones), goal(task)

    def status(self) -> str:
        solved = sum(task.id in self._solved for task in self.tasks)
        return _("{solved} of {total} solved").format(solved=solved, total=len(self.tasks))

    def open(self) -> None:
        task = self.tasks[self.index]
        self.app.visit(Learning(self.app, self, task) if isinstance(task, Lesson) else Solving(self.app, self, task))

    def place_of_chosen(self) -> str:
        return wording.joined(self.tabs()[self.tab], f"#{self.index + 1}")

    def open_next(self) -> None:
        """After a page's last, back to the list at the next page."""
        self.app.return_to(self)
        if self.index + 1 < len(self.shown):
            self.select(self.index + 1)
            self.open()
        else:
            self.turn_page(1)

    def solve(self, task: Problem) -> None:
        store = self.app.store
        self._solved.add(task.id)
        store.submit(lambda: store.progress.add(SOLVED, task.id))
        self.app.cue("win")

    def _load(self) -> list[int]:
        self.tasks = self._tasks(self.tab)
        return list(range(len(self.tasks)))

    def _tasks(self, tab: str) -> list[Problem]:
        if tab == _LESSONS:
            return list(LESSONS)
        if tab != OWN:
            graded = [puzzle for puzzle in shipped_puzzles() if str(puzzle.grade) == tab]
            graded.sort(key=lambda puzzle: (puzzle.rule is Rule.RENJU, puzzle.kind is puzzles.Kind.DEFEND))
            return list(graded)
        own: list[Problem] = []
        for text in self.app.store.progress.read(OWN):
            with suppress(ValueError):
                own.append(puzzles.from_text(text))
        return own
