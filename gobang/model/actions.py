"""What a seat can do in a match. The same values serve every kind of opponent."""

from __future__ import annotations

from enum import Enum
from typing import Final, NamedTuple, Union

from gobang.model.board import Colour, Point


class OfferKind(Enum):
    """What one player can ask of the other."""

    REGRET = "regret"  # A take-back.
    DRAW = "draw"
    REMATCH = "rematch"


class _Value:
    """The base of the actions. An action equals only one of the same class with the same fields.

    Actions are not NamedTuples, because those would equal each other across classes, and be false without fields.
    """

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
    """Lose on time: the seat's clock has run out."""


class Choose(_Value):
    """In an opening: take a colour, or with None, place two more stones."""

    def __init__(self, colour: Colour | None) -> None:
        self.colour: Final = colour


class Declare(_Value):
    """In an opening: say how many fifth moves Black is to offer."""

    def __init__(self, count: int) -> None:
        self.count: Final = count


class Ask(_Value):
    """Open an offer: ask the other seat for a take-back, a draw or a rematch."""

    def __init__(self, kind: OfferKind) -> None:
        self.kind: Final = kind


class Offer(NamedTuple):
    """An open request. Its serial tells it from an earlier one with the same terms."""

    serial: int
    kind: OfferKind
    asker: Colour
    remaining: int  # The number of steps that stay if the offer is accepted.


class Answer(_Value):
    """Accept or refuse the other seat's offer."""

    def __init__(self, offer: Offer, accepted: bool) -> None:
        self.offer: Final = offer
        self.accepted: Final = accepted


Action = Union[Place, Pass, Resign, Flag, Choose, Declare, Ask, Answer]
TURN_ACTIONS = (Place, Pass, Choose, Declare)  # These are the actions that make up the steps of a game.
_WORDS: dict[Action, str] = {Pass(): "pass", Choose(Colour.BLACK): "B", Choose(Colour.WHITE): "W", Choose(None): "two"}


class Step(NamedTuple):
    """What a player did with a turn. A take-back undoes whole steps."""

    player: Colour  # The colour that this player has now, after any swaps.
    action: Action


def placing(point: Point | None) -> Action:
    """Return the action that places a stone on `point`, or a pass if `point` is None."""
    return Place(point) if point else Pass()


def word_of(action: Action) -> str:
    """Return the word that stands for one of the `TURN_ACTIONS` in a save or a message.

    >>> [word_of(action_of(word)) for word in ("h8", "pass", "W", "two", "10")]
    ['h8', 'pass', 'W', 'two', '10']
    """
    if isinstance(action, Place):
        return str(action.point)
    if isinstance(action, Declare):
        return str(action.count)
    return _WORDS[action]


def action_of(word: str) -> Action:
    """Return the action that `word_of` writes as this word. Raises ValueError for any other word."""
    for action, known in _WORDS.items():
        if word == known:
            return action
    return Declare(int(word)) if word.isdecimal() else Place(Point.parse(word))
