"""The values in which a board activity tells its screen what to show."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from gobang.model.board import Point


class Tone(Enum):
    """The kind of news that a message or a headline brings. Each tone has its own sign and its own colour."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    ERROR = auto()
    DANGER = auto()


class Message(NamedTuple):
    """What the card beside the board says."""

    text: str = ""
    tone: Tone = Tone.PLAIN
    medal: int | None = None  # The place on the leaderboard to show as a medal.


class Headline(NamedTuple):
    """A few large words on the board itself. The screen celebrates a headline whose tone is good."""

    title: str
    detail: str = ""
    tone: Tone = Tone.PLAIN


class PlayerCard(NamedTuple):
    """What the card of one player shows beside the board."""

    name: str
    note: str = ""
    clock: str = ""
    score: str = ""
    level: int = 0  # The computer's level, which picks its face. It is 0 for any other player.
    is_lit: bool = False  # It is this player's turn, or they have won.
    face: str = ""  # The face of a remembered player.


class Caption(NamedTuple):
    """What the computer says of a move, and the points that it speaks of."""

    title: str
    text: str
    marked: frozenset[Point] = frozenset()


class Option(NamedTuple):
    """A move that could be played, as the three texts of its row beside the board."""

    point: str
    worth: str
    detail: str
