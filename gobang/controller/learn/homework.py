"""Adding a puzzle to the teacher's homework."""

from __future__ import annotations

from functools import lru_cache

from gobang.controller.shell.app import App
from gobang.engine.coach import puzzles
from gobang.engine.coach.puzzles import Puzzle
from gobang.formats.puzzle_marks import MAX_PUZZLES
from gobang.i18n import _
from gobang.persistence.homework import HomeworkSet


def name_of(kept: HomeworkSet) -> str:
    return kept.name or _("Homework")


def add_to_homework(app: App, puzzle: Puzzle, title: str = "") -> None:
    """Add a puzzle to the teacher's current set. The status then gives its number there, or says that it is full."""
    # The puzzle gets the grade that it would have when read back from a set's file.
    text = puzzles.to_text(puzzle._replace(grade=puzzles.grade_by_length(puzzle.solution)))
    kept = app.store.homework.add_puzzle(text, title)
    listed = list(filter(is_sound_text, kept.puzzles))
    if text in listed:
        status = _("It is puzzle {number} of “{name}”, under Coach > Club")
        app.brief_status = status.format(number=listed.index(text) + 1, name=name_of(kept))
    else:
        app.brief_status = _("The homework is full")


@lru_cache(maxsize=MAX_PUZZLES)
def is_sound_text(text: str) -> bool:
    """Return whether a stored text can be read as a valid puzzle."""
    try:
        puzzles.from_text(text)
    except ValueError:
        return False
    return True
