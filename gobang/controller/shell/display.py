"""The values in which a board activity tells its screen what to show."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from gobang.model.board import Point


class Tone(Enum):
    """What kind of news it is. Each has its own sign as well as its own colour."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    ERROR = auto()


class Message(NamedTuple):
    """What the card beside the board says."""

    text: str = ""
    tone: Tone = Tone.PLAIN
    medal: int | None = None  # a place on the leaderboard


class Headline(NamedTuple):
    """A few large words on the board itself. Good news is celebrated."""

    title: str
    detail: str = ""
    tone: Tone = Tone.PLAIN


class PlayerCard(NamedTuple):
    """One player, beside the board."""

    name: str
    note: str = ""
    clock: str = ""
    score: str = ""
    level: int = 0  # of the computer, for its face
    is_lit: bool = False  # It is this player's turn, or they have won.
    face: str = ""  # of a remembered player


class Caption(NamedTuple):
    """What the computer says of a move, and the points that it speaks of."""

    title: str
    text: str
    marked: frozenset[Point] = frozenset()


class Option(NamedTuple):
    """A move that could be played, in a row beside the board."""

    point: str
    worth: str
    detail: str
