"""What only a search can say about a game's moves. Those of the shipped classics need no engine (docs/coach.md)."""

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


class NoteKind(Enum):
    """What a note says of its move. All but the last two rest on a proof."""

    ATTACK = "attack"  # After it, fours and open threes win against any defence.
    MISSED_WIN = "missed-win"  # `point` would have won.
    LOSING = "losing"  # It allows a win, and none is found after `point`.
    THREAT = "threat"  # If the opponent passed, fours alone would win, the first at `point`.
    PARRY = "parry"  # The win by fours that the move before threatened is no longer found.
    MISTAKE = "mistake"  # By estimate, `point` was much better.


KEY_KINDS = (NoteKind.ATTACK, NoteKind.MISSED_WIN, NoteKind.LOSING, NoteKind.MISTAKE)


class Note(NamedTuple):
    """The coach's word on the turn that leads to `ply`."""

    ply: int
    kind: NoteKind
    point: Point  # the move to find at a key moment, or where a threat would start

    def __str__(self) -> str:
        return f"{self.ply} {self.kind.value} {self.point}"

    @classmethod
    def parse(cls, text: str) -> Note:
        ply, kind, point = text.split()
        return cls(int(ply), NoteKind(kind), Point.parse(point))


def game_key(game: Game, preset: int) -> str:
    moves = " ".join(f"{colour.value}{point}" for colour, point in game.history())
    return hashlib.sha256(f"{game.size} {game.rule.value} {len(game.setup)} {preset} {moves}".encode()).hexdigest()[:12]


def shipped_notes(game: Game, preset: int) -> list[Note] | None:
    """None if this is no shipped classic."""
    text = _shipped().get(game_key(game, preset))
    return None if text is None else [Note.parse(each) for each in text.split(", ") if each]


@lru_cache(maxsize=None)
def _shipped() -> dict[str, str]:
    return dict(json.loads(read_asset(NOTES_FILE)))
