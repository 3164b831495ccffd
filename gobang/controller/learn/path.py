"""The path: the lessons, and then the stages of puzzles. Renju has a path of its own."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from functools import partial
from random import Random
from typing import Callable, NamedTuple, Sequence

from gobang.art.symbols import badge
from gobang.controller.learn.course import Course, Marks, learner, learner_chooser
from gobang.controller.learn.exercises import Problem
from gobang.controller.learn.lessons import LESSONS
from gobang.controller.players.chooser import Chooser
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.shell.tiles import Tile, Tiles
from gobang.controller.text import wording
from gobang.engine.coach import puzzles
from gobang.engine.coach.stages import Motif, shipped_stages
from gobang.i18n import N_, _
from gobang.model.rules import Rule

_THEMES = {
    Motif.FIVE: N_("Make five"),
    Motif.BLOCK: N_("Block the four"),
    Motif.OPEN_FOUR: N_("Open four"),
    Motif.DOUBLE_FOUR: N_("Two fours"),
    Motif.FOUR_THREE: N_("Four-three"),
    Motif.DOUBLE_THREE: N_("Double three"),
    Motif.FOURS: N_("Four after four"),
    Motif.THREATS: N_("Keep attacking"),
    Motif.DEFENCE: N_("The only defence"),
    Motif.TRAP: N_("Set a trap"),
}
_DAILY_GRADE = 3


class PathStage(NamedTuple):
    """A place on the path."""

    title: str  # not yet translated
    tasks: Sequence[str]
    problem: Callable[[str], Problem]


def steps(rule: Rule) -> list[PathStage]:
    lessons = {lesson.id: lesson for lesson in LESSONS if lesson.rule is rule}
    stages = [stage for stage in shipped_stages() if stage.rule is rule]
    first = PathStage(N_("Lessons"), list(lessons), lessons.__getitem__)
    return [first, *(PathStage(_THEMES[stage.theme], list(stage.texts), stage.puzzle) for stage in stages)]


class LearningPath(Tiles):
    """No step is locked. Carry on leads to the first task that is new, from the furthest step that is under way."""

    screen = "path"
    help_topic = "lessons"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rule = Rule.FREESTYLE
        self._texts = {task: text for stage in shipped_stages() for task, text in stage.texts.items()}
        self._own: list[str] = []
        for text in app.store.own_puzzles.read():
            with suppress(ValueError):
                task = puzzles.from_text(text).id
                self._texts[task] = text
                self._own.append(task)
        self._marks = Marks(app, learner(self.app))

    def title(self) -> str:
        return _("Lessons and puzzles")

    def status(self) -> str:
        tasks = [task for step in steps(self.rule) for task in step.tasks]
        stars = [self._marks[task].stars for task in tasks]
        solved = _("{solved} of {total} solved").format(solved=len(tasks) - stars.count(0), total=len(tasks))
        return wording.joined(solved, _("Stars: {stars}").format(stars=sum(stars)))

    def chooser(self) -> Chooser:
        return learner_chooser(self.app)

    def due(self) -> list[str]:
        return [task for task in self._marks.due() if task in self._texts]

    def choose_rule(self, rule: Rule) -> None:
        self.rule = rule
        self.enter()

    def commands(self) -> Handlers:
        current, due = next((tile for tile in self.tiles if tile.is_current), None), self.due()
        return {
            **super().commands(),
            "follow_path": Handler(current.choose if current else bool, current is not None),
            "daily": Handler(lambda: self._open(_("Puzzle of the day"), [self._daily()])),
            "revise": Handler(partial(self._open, _("Try again"), due), bool(due)),
            "own_puzzles": Handler(partial(self._open, _("From my games"), self._own), bool(self._own)),
        }

    def enter(self) -> None:
        if learner(self.app) != self._marks.player:
            self._marks = Marks(self.app, learner(self.app))
        path = steps(self.rule)
        # Whoever has skipped the easy steps goes on from where they are.
        begun = [index for index, step in enumerate(path) if self._is_under_way(step)]
        ahead = [*path[max(begun, default=0) :], *path]
        current = next((step for step in ahead if any(map(self._marks.is_new, step.tasks))), None)
        self.lay_out([self._tile(number, step, step is current) for number, step in enumerate(path, 1)])

    def settings_changed(self) -> None:
        page, player = self.page, self._marks.player
        self.enter()  # The tiles' words may be in another language now.
        if player == self._marks.player:
            self.page = min(page, self.pages - 1)

    def _is_under_way(self, step: PathStage) -> bool:
        """One task does not show it, since that may have been a puzzle of the day."""
        return sum(self._marks[task].stars > 0 for task in step.tasks) > 1

    def _tile(self, number: int, step: PathStage, is_current: bool) -> Tile:
        stars = [self._marks[task].stars for task in step.tasks]
        detail = _("{number} of {total}").format(number=len(stars) - stars.count(0), total=len(stars))
        earned = 0 if 0 in stars else sum(stars) // len(stars)
        begin = Course(self.app, self, self._marks, _(step.title), step.tasks, step.problem).begin
        return Tile(_(step.title), detail, (badge, (number, earned)), begin, is_current)

    def _daily(self) -> str:
        """The same for everybody, and none twice until all of its grade have had their day."""
        stages = [stage for stage in shipped_stages() if (stage.rule, stage.grade) == (Rule.FREESTYLE, _DAILY_GRADE)]
        tasks = [task for stage in stages for task in stage.texts]
        Random(0).shuffle(tasks)
        return tasks[date.today().toordinal() % len(tasks)]

    def _open(self, title: str, tasks: Sequence[str]) -> None:
        Course(self.app, self, self._marks, title, tasks, lambda task: puzzles.parse(self._texts[task])).begin()
