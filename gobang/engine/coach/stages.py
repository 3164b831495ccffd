"""The shipped puzzles, in stages of one theme each (docs/coach.md)."""

from __future__ import annotations

import json
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from gobang.engine.coach.puzzles import Puzzle, parse
from gobang.model.rules import Rule
from gobang.resources import ASSETS, read_asset

STAGES_FILE = ASSETS / "puzzles.json"


class Motif(Enum):
    """What the puzzles of a stage practise."""

    FIVE = "five"
    BLOCK = "block"  # The block of a four.
    OPEN_FOUR = "open-four"
    DOUBLE_FOUR = "double-four"
    FOUR_THREE = "four-three"
    DOUBLE_THREE = "double-three"
    FOURS = "fours"  # A win by fours alone.
    THREATS = "threats"  # Any other win.
    DEFENCE = "defence"
    TRAP = "trap"  # A win by a four that Black is forbidden to block.


class Stage(NamedTuple):
    """A group of puzzles with one theme and rule. Each is kept as text until it is opened."""

    theme: Motif
    rule: Rule
    grade: int  # The grade of its hardest puzzle.
    texts: dict[str, str]  # Each puzzle's text, by its id. One that replaced another has that one's id, and stars.

    def puzzle(self, puzzle_id: str) -> Puzzle:
        return parse(self.texts[puzzle_id])


@lru_cache(maxsize=None)
def shipped_stages() -> list[Stage]:
    """Return all stages: those of freestyle and then those of Renju, each from easy to hard."""
    return [
        Stage(Motif(stage["theme"]), Rule(stage["rule"]), stage["grade"], stage["puzzles"])
        for stage in json.loads(read_asset(STAGES_FILE))
    ]


def shipped_puzzles() -> list[Puzzle]:
    return [parse(text) for stage in shipped_stages() for text in stage.texts.values()]
