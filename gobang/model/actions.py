"""What a seat can do in a match. The same values serve every kind of opponent."""

from __future__ import annotations

from enum import Enum
from typing import Final, NamedTuple, Union

from gobang.model.board import Colour, Point


class OfferKind(Enum):
    """What one player can ask of the other."""

    REGRET = "regret"
    DRAW = "draw"
    REMATCH = "rematch"


class _Value:
    """Equal only to an action of the same kind with the same fields. A tuple would equal others, or be false."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


class Place(_Value):
    """Put the next stone on a point. In an opening it may instead offer that point, or pick it from those offered."""

    def __init__(self, point: Point) -> None:
        self.point: Final = point


class Pass(_Value):
    """In Renju: leave the move to the opponent."""


class Resign(_Value):
    """Give the game up."""


class Flag(_Value):
    """The seat's time has run out."""


class Choose(_Value):
    """In an opening: the colour that the seat takes, or None to place two more stones."""

    def __init__(self, colour: Colour | None) -> None:
        self.colour: Final = colour


class Declare(_Value):
    """In an opening: how many fifth moves Black is to offer."""

    def __init__(self, count: int) -> None:
        self.count: Final = count


class Ask(_Value):
    """Open an offer."""

    def __init__(self, kind: OfferKind) -> None:
        self.kind: Final = kind


class Offer(NamedTuple):
    """An open request. Its serial tells it from an earlier one with the same terms."""

    serial: int
    kind: OfferKind
    asker: Colour
    remaining: int  # the number of steps that stay if it is accepted


class Answer(_Value):
    """Accept or refuse the other seat's offer."""

    def __init__(self, offer: Offer, accepted: bool) -> None:
        self.offer: Final = offer
        self.accepted: Final = accepted


Action = Union[Place, Pass, Resign, Flag, Choose, Declare, Ask, Answer]
TURN_ACTIONS = (Place, Pass, Choose, Declare)  # A game is a run of these.
_WORDS: dict[Action, str] = {Pass(): "pass", Choose(Colour.BLACK): "B", Choose(Colour.WHITE): "W", Choose(None): "two"}


class Step(NamedTuple):
    """What a player did with a turn. A take-back undoes whole steps."""

    player: Colour  # the colour that this player has now
    action: Action


def placing(point: Point | None) -> Action:
    return Place(point) if point else Pass()


def word_of(action: Action) -> str:
    """One of `TURN_ACTIONS`, as a save or a message has it.

    >>> [word_of(action_of(word)) for word in ("h8", "pass", "W", "two", "10")]
    ['h8', 'pass', 'W', 'two', '10']
    """
    if isinstance(action, Place):
        return str(action.point)
    return str(action.count) if isinstance(action, Declare) else _WORDS[action]


def action_of(word: str) -> Action:
    """Raises ValueError."""
    for action, known in _WORDS.items():
        if word == known:
            return action
    return Declare(int(word)) if word.isdecimal() else Place(Point.parse(word))
