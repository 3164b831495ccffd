"""A game's *notes*: the remarks on its moves that only a search can make (docs/coach.md).

The notes of the shipped classics are stored, so reading them needs no engine.
"""

from __future__ import annotations

import hashlib
import json
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from gobang.model.board import Point
from gobang.model.game import Game
from gobang.resources import ASSETS, read_asset

NOTES_FILE = ASSETS / "notes.json"
_KEY_DIGITS = 12


class NoteKind(Enum):
    """What a note says of its move. All but the last two rest on a proof."""

    ATTACK = "attack"  # After the move, fours and open threes win against any defence.
    MISSED_WIN = "missed-win"  # `point` would have won.
    LOSING = "losing"  # The move allows a win, and none is found after `point`.
    THREAT = "threat"  # If the opponent passed, fours alone would win, the first at `point`.
    PARRY = "parry"  # The win by fours that the move before threatened is no longer found.
    MISTAKE = "mistake"  # By estimate, `point` was much better.


# The kinds of note that mark a key moment of a game.
KEY_KINDS = (NoteKind.ATTACK, NoteKind.MISSED_WIN, NoteKind.LOSING, NoteKind.MISTAKE)


class Note(NamedTuple):
    """The coach's remark on the turn that leads to `ply`."""

    ply: int
    kind: NoteKind
    point: Point  # The move to find at a key moment, or the point where a threatened win would start.

    def __str__(self) -> str:
        return f"{self.ply} {self.kind.value} {self.point}"

    @classmethod
    def parse(cls, text: str) -> Note:
        ply, kind, point = text.split()
        return cls(int(ply), NoteKind(kind), Point.parse(point))


def game_key(game: Game, preset: int) -> str:
    """Return the short hash under which a game's notes are stored."""
    moves = " ".join(f"{colour.value}{point}" for colour, point in game.history())
    text = f"{game.size} {game.rule.value} {len(game.setup)} {preset} {moves}"
    return hashlib.sha256(text.encode()).hexdigest()[:_KEY_DIGITS]


def shipped_notes(game: Game, preset: int) -> list[Note] | None:
    """Return the stored notes of a shipped classic, or None for any other game."""
    text = _shipped().get(game_key(game, preset))
    if text is None:
        return None
    return [Note.parse(each) for each in text.split(", ") if each]


@lru_cache(maxsize=None)
def _shipped() -> dict[str, str]:
    return dict(json.loads(read_asset(NOTES_FILE)))
