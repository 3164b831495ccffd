"""The learning path, on which the stages are chosen."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from functools import partial
from random import Random
from typing import Sequence

from gobang.art.symbols import milestone
from gobang.controller.learn.course import Course
from gobang.controller.learn.marks import Marks
from gobang.controller.learn.prizes import Prizes, way_to_the_next
from gobang.controller.learn.stage_course import StageCourse
from gobang.controller.learn.stages import PathStage, shipped_texts, stages
from gobang.controller.players.chooser import ask_who_if_unknown
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import DISABLED, Handler, Handlers
from gobang.controller.shell.tiles import Tile, Tiles
from gobang.engine.coach import puzzles
from gobang.engine.coach.stages import shipped_stages
from gobang.i18n import _
from gobang.model.rules import Rule

_DAILY_GRADE = 3


class LearningPath(Tiles):
    """The activity that shows the stages of the path as tiles. No stage is locked.

    The command Carry on opens the first new task, counting from the furthest stage that is under way.
    """

    screen = "path"
    help_topic = "lessons"
    per_page = 8

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rule = Rule.FREESTYLE
        self._texts = dict(shipped_texts())
        self._own: list[str] = []
        for text in app.store.own_puzzles.read():
            with suppress(ValueError):
                task = puzzles.from_text(text).id
                self._texts[task] = text
                self._own.append(task)
        self._marks = Marks(app)

    def title(self) -> str:
        return _("Lessons and puzzles")

    @property
    def total_stars(self) -> int:
        return self._marks.total

    def status(self) -> str:
        return way_to_the_next(self._marks.total)

    @property
    def has_homework(self) -> bool:
        return any(kept.puzzles for kept in self.app.store.homework.read())

    def due(self) -> list[str]:
        """Return the known puzzles that have come back for another try."""
        return [task for task in self._marks.due() if task in self._texts]

    def choose_rule(self, rule: Rule) -> None:
        self.rule = rule
        self._lay_out_stages()

    def commands(self) -> Handlers:
        current = next((tile for tile in self.tiles if tile.is_current), None)
        due = self.due()
        return {
            **super().commands(),
            "who": self.app.link("who"),
            "claim": self._marks.claim_command(),
            "prizes": Handler(lambda: self.app.visit(Prizes(self.app, self._marks))),
            "follow_path": Handler(current.choose) if current else DISABLED,
            "daily": Handler(lambda: self._open(_("Puzzle of the day"), [self._daily()])),
            "revise": Handler(partial(self._open, _("Try again"), due), bool(due)),
            "own_puzzles": Handler(partial(self._open, _("From my games"), self._own), bool(self._own)),
        }

    def enter(self) -> None:
        self._marks.reload()
        self._lay_out_stages()
        ask_who_if_unknown(self.app)

    def settings_changed(self) -> None:
        page = self.page
        self._lay_out_stages()  # The tiles' words may be in another language now.
        self.page = min(page, self.pages - 1)

    def _lay_out_stages(self) -> None:
        path = stages(self.rule)
        # A player who has skipped stages goes on from where they are, and comes back to those last.
        furthest = max((index for index, stage in enumerate(path) if self._is_under_way(stage)), default=0)
        ahead = path[furthest:] + path[:furthest]
        current = next((stage for stage in ahead if any(map(self._marks.is_new, stage.tasks))), None)
        self.lay_out([self._tile(path[index:], stage is current) for index, stage in enumerate(path)])

    def _is_under_way(self, stage: PathStage) -> bool:
        """Return whether a stage shows how far the player has come: it is no breather, and two of its tasks are solved.

        A single one may have been a puzzle of the day, or a lesson that a term led to.
        """
        solved = [task for task in stage.tasks if self._marks[task].stars > 0]
        return len(solved) > 1 and not stage.is_breather

    def _tile(self, ahead: Sequence[PathStage], is_current: bool) -> Tile:
        """Return the tile of the first of these stages."""
        stage = ahead[0]
        stars = [self._marks[task].stars for task in stage.tasks]
        solved = len(stars) - stars.count(0)
        if solved == len(stars):
            detail = "★" * (sum(stars) // len(stars))
        else:
            detail = _("{number} of {total}").format(number=solved, total=len(stars)) if solved else ""
        position = stage.lesson.picture()
        shape = tuple((point, position[point]) for point in stage.lesson.shape_points)

        def begin() -> None:
            StageCourse(self.app, self, self._marks, ahead).begin()

        return Tile(_(stage.title), detail, (milestone, (shape, solved == len(stars))), begin, is_current)

    def _daily(self) -> str:
        """Return the id of the puzzle of the day, which is the same for everybody.

        No puzzle comes twice until all the others of its grade have had their day.
        """
        fitting = [stage for stage in shipped_stages() if (stage.rule, stage.grade) == (Rule.FREESTYLE, _DAILY_GRADE)]
        tasks = [task for stage in fitting for task in stage.texts]
        Random(0).shuffle(tasks)
        return tasks[date.today().toordinal() % len(tasks)]

    def _open(self, title: str, tasks: Sequence[str]) -> None:
        Course(self.app, self, self._marks, title, tasks, lambda task: puzzles.parse(self._texts[task])).begin()
