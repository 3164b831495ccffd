"""The stages of the path, in order. Renju has a path of its own.

Each lesson begins a short stage, with a few of the easiest puzzles on its idea. The other puzzles follow.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from gobang.controller.learn.course import Problem
from gobang.controller.learn.lessons import LESSONS, Lesson
from gobang.engine.coach import puzzles
from gobang.engine.coach.stages import Motif, shipped_stages
from gobang.i18n import N_
from gobang.model.rules import Rule

_PUZZLES_AFTER_A_LESSON = 2
_THEMES = {  # The title of each theme's stages, and the lesson that teaches it.
    Motif.FIVE: (N_("Make five"), "five"),
    Motif.BLOCK: (N_("Block the four"), "four"),
    Motif.OPEN_FOUR: (N_("Open four"), "open-four"),
    Motif.DOUBLE_FOUR: (N_("Two fours"), "double-four"),
    Motif.FOUR_THREE: (N_("Four-three"), "four-three"),
    Motif.DOUBLE_THREE: (N_("Double three"), "double-three"),
    Motif.FOURS: (N_("Four after four"), "fours"),
    Motif.THREATS: (N_("Keep attacking"), "attack"),
    Motif.DEFENCE: (N_("The only defence"), "split"),
    Motif.TRAP: (N_("Set a trap"), "trap"),
}
_EASY_THEMES = (Motif.FIVE, Motif.BLOCK, Motif.OPEN_FOUR)


class PathStage(NamedTuple):
    """One stage of the path."""

    title: str  # The title is untranslated.
    tasks: list[str]
    lesson: Lesson  # The lesson whose idea the stage practises.
    is_breather: bool = False  # The stage is an easy one, between harder ones.


@lru_cache(maxsize=None)
def stages(rule: Rule) -> list[PathStage]:
    shipped = [stage for stage in shipped_stages() if stage.rule is rule]
    path = []
    for lesson in (lesson for lesson in LESSONS.values() if lesson.rule is rule):
        practice = [task for stage in shipped if _THEMES[stage.theme][1] == lesson.id for task in stage.texts]
        path.append(PathStage(lesson.title, [lesson.id, *practice[:_PUZZLES_AFTER_A_LESSON]], lesson))
    taken = {task for stage in path for task in stage.tasks}
    rest = []
    for stage in shipped:
        title, lesson_id = _THEMES[stage.theme]
        tasks = [task for task in stage.texts if task not in taken]
        if tasks:
            rest.append(PathStage(title, tasks, LESSONS[lesson_id], is_breather=stage.theme in _EASY_THEMES))
    return path + _with_breathers_spread(rest)


def problem(task: str) -> Problem:
    """Return the lesson or the shipped puzzle that has this id."""
    return LESSONS.get(task) or puzzles.parse(shipped_texts()[task])


@lru_cache(maxsize=None)
def shipped_texts() -> dict[str, str]:
    return {task: text for stage in shipped_stages() for task, text in stage.texts.items()}


def _with_breathers_spread(path: list[PathStage]) -> list[PathStage]:
    """Return the stages with the easy ones spread evenly among the others. Each kind keeps its order."""
    placed = []
    for is_breather in (False, True):
        kind = [stage for stage in path if stage.is_breather == is_breather]
        placed += [((index + 0.5) / len(kind), stage) for index, stage in enumerate(kind)]
    return [stage for _share, stage in sorted(placed, key=lambda item: item[0])]
