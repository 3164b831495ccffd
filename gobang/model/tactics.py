"""What one move does, by the rules alone: what it makes, what it blocks, and what it leaves standing."""

from __future__ import annotations

from enum import Enum, auto
from functools import lru_cache
from typing import Iterable, NamedTuple

from gobang.model import threats
from gobang.model.board import Colour, Move, Point, Stones
from gobang.model.renju import Foul, foul_at
from gobang.model.rules import Rule, forbidden_points, winning_line
from gobang.model.threats import Threat, direction


class Shape(Enum):
    """The kind of pattern that a player's stones make. The strongest is listed first."""

    FIVE = auto()
    OPEN_FOUR = auto()
    DOUBLE_FOUR = auto()
    FOUR_THREE = auto()
    FOUR = auto()
    DOUBLE_THREE = auto()
    OPEN_THREE = auto()
    CLOSED_THREE = auto()
    DOUBLE_TWO = auto()
    OPEN_TWO = auto()


FOURS = (Shape.OPEN_FOUR, Shape.DOUBLE_FOUR, Shape.FOUR_THREE, Shape.FOUR)
OPEN_THREES = (Shape.DOUBLE_THREE, Shape.OPEN_THREE)
_THREATS = FOURS + OPEN_THREES


class Formation(NamedTuple):
    """A shape on the board, with the stones that make it."""

    shape: Shape
    stones: frozenset[Point]
    fives: tuple[Point, ...] = ()  # The points at which its fours become five.


class Trap(NamedTuple):
    """A point that is forbidden to Black, and the foul that playing there would be."""

    point: Point
    foul: Foul


class Tactics(NamedTuple):
    """The facts about a move. Whatever does not apply is None."""

    foul: Foul | None = None
    missed_five: Formation | None = None  # The player's own four, which the move failed to complete.
    made: Formation | None = None
    blocked: Formation | None = None  # The opponent's shape that the move blocked.
    left: Formation | None = None  # The opponent's four or open three that still stands after the move.
    trap: Trap | None = None  # A point that would block what White made, but is forbidden to Black.
    is_countered: bool = False  # Whether blocking the four of a four-three makes a four, or spoils the three.
    newly_forbidden: Trap | None = None  # A point that Black's own move has made forbidden.


@lru_cache(maxsize=1)
def count_threats(stones: tuple[Move, ...], setup: int, size: int, rule: Rule, colour: Colour) -> tuple[int, int]:
    """Return how many of a player's moves blocked a four or an open three, and how many made one.

    `stones` are those of a game in order, of which the first `setup` were not played.
    """
    blocked = 0
    made = 0
    before = {point: owner for owner, point in stones[:setup]}
    for move in stones[setup:]:
        if move.colour is colour:
            facts = tactics(before, move, size, rule)
            blocked += facts.blocked is not None and facts.blocked.shape in _THREATS
            made += facts.made is not None and facts.made.shape in _THREATS
        before[move.point] = move.colour
    return blocked, made


def tactics(before: Stones, move: Move, size: int, rule: Rule) -> Tactics:
    """Return what a move makes, blocks and leaves. Its point must be empty, and `before` must hold no five."""
    colour, point = move
    was = _Board(before, size, rule)
    now = _Board({**before, point: colour}, size, rule)
    five = winning_line(now.stones, point, rule)
    if five:
        return Tactics(made=Formation(Shape.FIVE, frozenset(five)))
    foul = foul_at(before, size, point) if rule.has_fouls(colour) else None
    if foul:
        return Tactics(foul=foul)
    own_fours = threats.fours(before, size, rule, colour)
    if own_fours:
        return Tactics(missed_five=_formation(own_fours, set()))

    fours_before = threats.fours(was.stones, size, rule, colour.other)
    fours_after = threats.fours(now.stones, size, rule, colour.other)
    threes_before = threats.open_threes(was.stones, size, rule, colour.other)
    threes_after = threats.open_threes(now.stones, size, rule, colour.other)
    made = now.threat_through(point)
    blocked = _formation(_blocked(fours_before, fours_after, point), set())
    blocked = blocked or _formation(set(), _blocked(threes_before, threes_after, point))
    left = _formation(fours_after, set()) or _formation(set(), threes_after)
    if made:
        trap = now.trap(made, colour)
        is_countered = now.is_countered(made, move)
        return Tactics(made=made, blocked=blocked, left=left, trap=trap, is_countered=is_countered)
    blocked = blocked or was.spoiled_by(move, now)
    made = now.start_through(point)
    return Tactics(made=made, blocked=blocked, left=left, newly_forbidden=was.forbidden_by(move, now))


class _Board(NamedTuple):
    """A position under its rule."""

    stones: Stones
    size: int
    rule: Rule

    def after(self, move: Move) -> _Board:
        return self._replace(stones={**self.stones, move.point: move.colour})

    def threat_through(self, point: Point) -> Formation | None:
        """Return the formation of the fours and open threes that the stone on `point` is part of, if any."""
        colour = self.stones[point]
        return _formation(threats.fours(*self, colour, point), threats.open_threes(*self, colour, point))

    def start_through(self, point: Point) -> Formation | None:
        """Return the closed three, or else the open twos, that the stone on `point` is part of, if any."""
        colour = self.stones[point]
        closed = {three.stones for three in threats.threes(*self, colour, point)}
        if closed:
            return Formation(Shape.CLOSED_THREE, min(closed, key=sorted))
        pairs = threats.pairs(self.stones, self.size, colour, point)
        open_twos = (pair for pair in pairs if threats.is_open_two(*self, pair))
        twos = _one_in_each_direction(open_twos)[:2]
        if not twos:
            return None
        shape = Shape.DOUBLE_TWO if len(twos) > 1 else Shape.OPEN_TWO
        return Formation(shape, _together(twos))

    def spoiled_by(self, move: Move, now: _Board) -> Formation | None:
        """Return a closed three or an open two of the opponent's that the move spoils. `now` is the board after it."""
        other = move.colour.other
        threes = {three.stones for three in threats.threes(*self, other, move.point)}
        for three in sorted(threes, key=sorted):
            if not any(still.stones == three for still in threats.threes(*now, other, min(three))):
                return Formation(Shape.CLOSED_THREE, three)
        for pair in sorted(threats.pairs(self.stones, self.size, other, move.point), key=sorted):
            if threats.is_open_two(*self, pair) and not threats.is_open_two(*now, pair):
                return Formation(Shape.OPEN_TWO, pair)
        return None

    def forbidden_by(self, move: Move, now: _Board) -> Trap | None:
        """Return a point that Black's move makes forbidden, if any. `now` is the board after the move."""
        if not self.rule.has_fouls(move.colour):
            return None
        for point, foul in forbidden_points(*now, move.colour).items():
            if not foul_at(self.stones, self.size, point):
                return Trap(point, foul)
        return None

    def trap(self, made: Formation, colour: Colour) -> Trap | None:
        """Return a point that would block the four or open three that White `made`, but is forbidden to Black."""
        if not self.rule.has_fouls(colour.other):
            return None
        if made.shape in (Shape.FOUR, Shape.FOUR_THREE):
            blocks = list(made.fives)
        elif made.shape is Shape.OPEN_THREE:
            blocks = self._blocks_of_three(made.stones)
        else:
            return None
        for point in blocks:
            foul = foul_at(self.stones, self.size, point)
            if foul:
                return Trap(point, foul)
        return None

    def is_countered(self, made: Formation, move: Move) -> bool:
        if made.shape is not Shape.FOUR_THREE:
            return False
        block = Move(move.colour.other, made.fives[0])
        then = self.after(block)
        return bool(threats.fours(*then, *block)) or not threats.open_threes(*then, *move)

    def _blocks_of_three(self, three: frozenset[Point]) -> list[Point]:
        """Return the points on which one stone of the opponent's stops this three from being open."""
        first = min(three)
        colour = self.stones[first]
        gaps = {each.point for each in threats.threes(*self, colour, first) if each.stones == three}

        def is_open_after(gap: Point) -> bool:
            still = threats.open_threes(*self.after(Move(colour.other, gap)), colour, first)
            return any(each.stones == three for each in still)

        return [gap for gap in sorted(gaps) if not is_open_after(gap)]


def _formation(fours: set[Threat], threes: set[Threat]) -> Formation | None:
    """Return the one formation that these fours and open threes make together, or None if there are none."""
    fives = tuple(sorted({four.point for four in fours}))
    four_rows = {four.stones for four in fours}
    if len(fives) > 1:
        shape = Shape.OPEN_FOUR if len(four_rows) == 1 else Shape.DOUBLE_FOUR
        return Formation(shape, _together(four_rows), fives)
    # A three that lies in the line of a four is only a part of that four.
    apart = (three.stones for three in threes if all(len(three.stones & row) < 2 for row in four_rows))
    three_rows = _one_in_each_direction(apart)
    if fives:
        shape = Shape.FOUR_THREE if three_rows else Shape.FOUR
        return Formation(shape, _together([*four_rows, *three_rows]), fives)
    if three_rows:
        shape = Shape.DOUBLE_THREE if len(three_rows) > 1 else Shape.OPEN_THREE
        return Formation(shape, _together(three_rows))
    return None


def _blocked(before: set[Threat], after: set[Threat], point: Point) -> set[Threat]:
    """Return the threats that a stone on `point` has blocked. A four counts if one of its ends is blocked."""
    standing = {threat.stones for threat in after}

    def is_blocked(threat: Threat) -> bool:
        is_four = len(threat.stones) == 4
        return threat.point == point if is_four else threat.stones not in standing

    return {threat for threat in before if _is_in_line(point, threat.stones) and is_blocked(threat)}


def _is_in_line(point: Point, stones: frozenset[Point]) -> bool:
    dx, dy = direction(stones)
    first = min(stones)
    return (point.x - first.x) * dy == (point.y - first.y) * dx


def _one_in_each_direction(rows: Iterable[frozenset[Point]]) -> list[frozenset[Point]]:
    return list({direction(row): row for row in sorted(rows, key=sorted)}.values())


def _together(rows: Iterable[frozenset[Point]]) -> frozenset[Point]:
    return frozenset(point for row in rows for point in row)
