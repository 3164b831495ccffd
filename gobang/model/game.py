"""Legal play. The moves and passes are the truth: stones, turn and outcome follow from them."""

from __future__ import annotations

from typing import Iterable

from gobang.model.board import DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, Colour, Move, Point, Stones, all_points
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
    """Only Renju has passes, and only after the first move."""


class AlreadyDecided(GobangError):
    """A position that holds a five, or no legal move, cannot start a game."""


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
        self.moves: list[Move] = []
        self.passes = 0  # since the last move; an earlier one shows as two moves of one colour in a row
        self.stones: Stones = dict(self.setup)
        self.outcome: Outcome | None = None
        if any(winning_line(self.stones, point, rule) for point in self.stones) or not self._can_move():
            raise AlreadyDecided
        for point in points:
            self.play(point)

    @property
    def turn(self) -> Colour:
        if not self.moves:
            return self.first
        return self.moves[-1].colour if self.passes == 1 else self.moves[-1].colour.other

    @property
    def points(self) -> list[Point]:
        return [move.point for move in self.moves]

    @property
    def turns(self) -> list[Point | None]:
        """The points, with None for each pass."""
        turns: list[Point | None] = []
        last = None
        for colour, point in self.moves:
            turns += [None, point] if colour is last else [point]
            last = colour
        return turns + [None] * self.passes

    def history(self) -> list[Move]:
        """Every stone: those set up, then the moves."""
        return [*(Move(colour, point) for point, colour in self.setup.items()), *self.moves]

    def transformed(self, symmetry: int) -> Game:
        points = [point and point.transformed(symmetry, self.size) for point in self.turns]
        setup = {point.transformed(symmetry, self.size): colour for point, colour in self.setup.items()}
        return Game(self.size, self.rule, points, setup, self.first)

    def forbidden(self) -> dict[Point, Foul]:
        """The empty points that the player to move may not take."""
        return {} if self.outcome else forbidden_points(self.stones, self.size, self.rule, self.turn)

    def check(self, point: Point | None) -> None:
        """Raise an IllegalMove unless the next stone may go there."""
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
        """Place the next stone, or raise an IllegalMove and change nothing."""
        self.check(point)
        if not point:
            self.passes += 1
            self.outcome = Outcome(None, Ending.PASSES) if self.passes == 2 else None
            return
        colour, self.passes = self.turn, 0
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
        """Leave only so many of the `turns`."""
        turns = self.turns
        for point in reversed(turns[remaining:]):
            self.outcome = None
            if point:
                del self.stones[self.moves.pop().point]
        if remaining < len(turns):
            self.passes = int(remaining > 0 and turns[remaining - 1] is None)

    def _foul(self, point: Point) -> Foul | None:
        return foul_at(self.stones, self.size, point) if self.rule.has_fouls(self.turn) else None

    def _can_move(self) -> bool:
        return any(point not in self.stones and not self._foul(point) for point in all_points(self.size))
