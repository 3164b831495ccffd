"""Legal play. The turns are the truth: the stones, the side to move and the outcome follow from them."""

from __future__ import annotations

from copy import copy
from typing import Iterable

from gobang.model.board import (
    DEFAULT_SIZE,
    MAX_SIZE,
    MIN_SIZE,
    Colour,
    Move,
    Point,
    Stones,
    Turn,
    all_points,
    points_of,
)
from gobang.model.errors import GobangError
from gobang.model.renju import Foul, foul_at
from gobang.model.rules import Ending, Outcome, Rule, forbidden_points, winning_line


class BadSize(GobangError):
    """The board is too small, too large or not square."""

    def __init__(self, size: str) -> None:
        self.size = size


class IllegalMove(GobangError):
    """The base of the reasons why a stone cannot be placed."""


class GameOver(IllegalMove):
    """The game already has an outcome, so it takes no further move or result."""


class OffBoard(IllegalMove):
    """The point lies outside a board of `size` lines."""

    def __init__(self, size: int) -> None:
        self.size = size


class Occupied(IllegalMove):
    """A stone already stands on the point."""

    def __init__(self, point: Point) -> None:
        self.point = point


class Forbidden(IllegalMove):
    """The move would be a foul for Black under Renju."""

    def __init__(self, point: Point, foul: Foul) -> None:
        self.point = point
        self.foul = foul


class CannotPass(IllegalMove):
    """A pass is not allowed now. Only Renju has passes, and only after the first move."""


class AlreadyDecided(GobangError):
    """The position holds a five or has no legal move, so a game cannot start from it."""


class Game:
    """A game under one rule, from the empty board or from `setup` with `first` to move. A point of None is a pass.

    >>> game = Game()
    >>> game.play(Point.parse("h8"))
    >>> game.turn
    <Colour.WHITE: 'W'>
    """

    def __init__(
        self,
        size: int = DEFAULT_SIZE,
        rule: Rule = Rule.FREESTYLE,
        points: Iterable[Point | None] = (),
        setup: Stones | None = None,
        first: Colour = Colour.BLACK,
    ) -> None:
        if not MIN_SIZE <= size <= MAX_SIZE:
            raise BadSize(str(size))
        self.size = size
        self.rule = rule
        self.setup: Stones = dict(setup or {})
        self.first = first
        self.turns: list[Turn] = []
        self.moves: list[Move] = []  # The turns that placed a stone.
        self.stones: Stones = dict(self.setup)
        self.outcome: Outcome | None = None
        if any(winning_line(self.stones, point, rule) for point in self.stones) or not self._can_move():
            raise AlreadyDecided
        for point in points:
            self.play(point)

    @property
    def turn(self) -> Colour:
        return self.turns[-1].colour.other if self.turns else self.first

    @property
    def points(self) -> list[Point]:
        return [move.point for move in self.moves]

    @property
    def has_a_pass(self) -> bool:
        return len(self.turns) > len(self.moves)

    @property
    def follows_a_pass(self) -> bool:
        """Whether the last turn was a pass."""
        return bool(self.turns) and self.turns[-1].point is None

    def copy(self) -> Game:
        """Return a copy of the game, which can be played on without changing this one."""
        other = copy(self)
        other.become(self)
        return other

    def become(self, other: Game) -> None:
        """Copy the turns, stones and outcome of another game, which must have the same start, into this one."""
        self.turns = list(other.turns)
        self.moves = list(other.moves)
        self.stones = dict(other.stones)
        self.outcome = other.outcome

    def history(self) -> list[Move]:
        """Return every stone on the board as a move: first the setup stones, then those that were played."""
        return [*(Move(colour, point) for point, colour in self.setup.items()), *self.moves]

    def transformed(self, symmetry: int) -> Game:
        points = [point and point.transformed(symmetry, self.size) for point in points_of(self.turns)]
        setup = {point.transformed(symmetry, self.size): colour for point, colour in self.setup.items()}
        return Game(self.size, self.rule, points, setup, self.first)

    def forbidden(self) -> dict[Point, Foul]:
        """Return the empty points that are forbidden to the player to move, each with its foul."""
        return {} if self.outcome else forbidden_points(self.stones, self.size, self.rule, self.turn)

    def check(self, point: Point | None) -> None:
        """Raise an IllegalMove unless the player to move may play on `point`, or may pass if it is None."""
        if self.outcome:
            raise GameOver
        if not point:
            if not (self.rule.allows_passing and self.moves):
                raise CannotPass
            return
        if not point.is_on(self.size):
            raise OffBoard(self.size)
        if point in self.stones:
            raise Occupied(point)
        foul = self._foul(point)
        if foul:
            raise Forbidden(point, foul)

    def play(self, point: Point | None) -> None:
        """Place the next stone or pass, or else raise an IllegalMove and change nothing."""
        self.check(point)
        colour = self.turn
        if not point and self.follows_a_pass:
            self.outcome = Outcome(None, Ending.PASSES)
        self.turns.append(Turn(colour, point))
        if not point:
            return
        self.stones[point] = colour
        self.moves.append(Move(colour, point))
        line = winning_line(self.stones, point, self.rule)
        if line:
            self.outcome = Outcome(colour, Ending.FIVE, line)
        elif not self._can_move():
            self.outcome = Outcome(None, Ending.NO_MOVES)

    def conclude(self, winner: Colour | None, ending: Ending) -> None:
        """End the game away from the board, as by resignation or agreement."""
        if self.outcome:
            raise GameOver
        self.outcome = Outcome(winner, ending)

    def take_back(self, remaining: int) -> None:
        """Undo turns until only the first `remaining` are left."""
        while len(self.turns) > remaining:
            self.outcome = None
            last_turn = self.turns.pop()
            if last_turn.point:
                self.moves.pop()
                del self.stones[last_turn.point]

    def _foul(self, point: Point) -> Foul | None:
        return foul_at(self.stones, self.size, point) if self.rule.has_fouls(self.turn) else None

    def _can_move(self) -> bool:
        return any(point not in self.stones and not self._foul(point) for point in all_points(self.size))
