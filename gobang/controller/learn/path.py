"""The learning path: a series of stages, first the lessons and then puzzles by theme. Renju has a path of its own."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from functools import partial
from random import Random
from typing import Callable, NamedTuple, Sequence

from gobang.art.symbols import badge
from gobang.controller.learn.course import Course, Marks
from gobang.controller.learn.exercises import Problem
from gobang.controller.learn.lessons import LESSONS
from gobang.controller.players.chooser import ask_who_if_unknown
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import DISABLED, Handler, Handlers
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
    """One stage of the path: its task ids, and a function that returns the lesson or puzzle for an id."""

    title: str  # The title is untranslated.
    tasks: Sequence[str]
    problem: Callable[[str], Problem]


def stages(rule: Rule) -> list[PathStage]:
    """Return the stages of a rule's path in order, starting with its lessons."""
    lessons = {lesson.id: lesson for lesson in LESSONS if lesson.rule is rule}
    path = [PathStage(N_("Lessons"), list(lessons), lessons.__getitem__)]
    for stage in shipped_stages():
        if stage.rule is rule:
            path.append(PathStage(_THEMES[stage.theme], list(stage.texts), stage.puzzle))
    return path


class LearningPath(Tiles):
    """The activity that shows the stages of the path as tiles. No stage is locked.

    The command Carry on opens the first new task, counting from the furthest stage that is under way.
    """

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
        self._marks = Marks(app)

    def title(self) -> str:
        return _("Lessons and puzzles")

    def status(self) -> str:
        tasks = [task for stage in stages(self.rule) for task in stage.tasks]
        stars = [self._marks[task].stars for task in tasks]
        solved = _("{solved} of {total} solved").format(solved=len(tasks) - stars.count(0), total=len(tasks))
        return wording.joined(solved, _("Stars: {stars}").format(stars=sum(stars)))

    def due(self) -> list[str]:
        """Return the known puzzles that have come back for another try."""
        return [task for task in self._marks.due() if task in self._texts]

    def choose_rule(self, rule: Rule) -> None:
        self.rule = rule
        self.enter()

    def commands(self) -> Handlers:
        current = next((tile for tile in self.tiles if tile.is_current), None)
        due = self.due()
        return {
            **super().commands(),
            "who": self.app.link("who"),
            "claim": self._marks.claim_command(),
            "follow_path": Handler(current.choose) if current else DISABLED,
            "daily": Handler(lambda: self._open(_("Puzzle of the day"), [self._daily()])),
            "revise": Handler(partial(self._open, _("Try again"), due), bool(due)),
            "own_puzzles": Handler(partial(self._open, _("From my games"), self._own), bool(self._own)),
        }

    def enter(self) -> None:
        self._marks.reload()
        self._lay_out_stages()
        ask_who_if_unknown(self.app)

    def _lay_out_stages(self) -> None:
        path = stages(self.rule)
        # A learner who has skipped the easy stages goes on from where they are, and comes back to those last.
        begun = [index for index, stage in enumerate(path) if self._is_under_way(stage)]
        furthest = max(begun, default=0)
        ahead = path[furthest:] + path[:furthest]
        current = next((stage for stage in ahead if any(map(self._marks.is_new, stage.tasks))), None)
        self.lay_out([self._tile(number, stage, stage is current) for number, stage in enumerate(path, 1)])

    def settings_changed(self) -> None:
        page = self.page
        self._lay_out_stages()  # The tiles' words may be in another language now.
        self.page = min(page, self.pages - 1)

    def _is_under_way(self, stage: PathStage) -> bool:
        """Return whether more than one of a stage's tasks is solved. A single one may have been a puzzle of the day."""
        solved = [task for task in stage.tasks if self._marks[task].stars > 0]
        return len(solved) > 1

    def _tile(self, number: int, stage: PathStage, is_current: bool) -> Tile:
        stars = [self._marks[task].stars for task in stage.tasks]
        detail = _("{number} of {total}").format(number=len(stars) - stars.count(0), total=len(stars))
        earned = 0 if 0 in stars else sum(stars) // len(stars)
        begin = Course(self.app, self, self._marks, _(stage.title), stage.tasks, stage.problem).begin
        return Tile(_(stage.title), detail, (badge, (number, earned)), begin, is_current)

    def _daily(self) -> str:
        """Return the id of the puzzle of the day, which is the same for everybody.

        No puzzle comes twice until all the others of its grade have had their day.
        """
        stages = [stage for stage in shipped_stages() if (stage.rule, stage.grade) == (Rule.FREESTYLE, _DAILY_GRADE)]
        tasks = [task for stage in stages for task in stage.texts]
        Random(0).shuffle(tasks)
        return tasks[date.today().toordinal() % len(tasks)]

    def _open(self, title: str, tasks: Sequence[str]) -> None:
        Course(self.app, self, self._marks, title, tasks, lambda task: puzzles.parse(self._texts[task])).begin()
