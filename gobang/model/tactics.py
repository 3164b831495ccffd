"""What one move does, by the rules alone: what it makes, what it blocks, and what it leaves standing."""

from __future__ import annotations

from enum import Enum, auto
from typing import Iterable, NamedTuple

from gobang.model import threats
from gobang.model.board import Colour, Move, Point, Stones
from gobang.model.renju import Foul, foul_at
from gobang.model.rules import Rule, forbidden_points, winning_line
from gobang.model.threats import Threat, direction


class Shape(Enum):
    """What a player's stones amount to, the strongest first."""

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
FORCING = (*FOURS, *OPEN_THREES)


class Formation(NamedTuple):
    """A shape on the board."""

    shape: Shape
    stones: frozenset[Point]
    fives: tuple[Point, ...] = ()  # where its fours become five


class Trap(NamedTuple):
    """A point that Black may not play."""

    point: Point
    foul: Foul


class Tactics(NamedTuple):
    """The facts about a move. Whatever does not apply is None."""

    foul: Foul | None = None
    missed_five: Formation | None = None  # the player's own four
    made: Formation | None = None
    blocked: Formation | None = None  # the opponent's
    left: Formation | None = None  # the opponent's four or open three that stands after the move
    trap: Trap | None = None  # It would block what White made.
    is_countered: bool = False  # The block of the four makes a four itself, or spoils the three of a four-three.
    newly_forbidden: Trap | None = None


def tactics(before: Stones, move: Move, size: int, rule: Rule) -> Tactics:
    """Of a move on an empty point, in a position without a five."""
    colour, point = move
    was, now = _Board(before, size, rule), _Board({**before, point: colour}, size, rule)
    five = winning_line(now.stones, point, rule)
    if five:
        return Tactics(made=Formation(Shape.FIVE, frozenset(five)))
    foul = foul_at(before, size, point) if rule.has_fouls(colour) else None
    if foul:
        return Tactics(foul=foul)
    own_fours = threats.fours(before, size, rule, colour)
    if own_fours:
        return Tactics(missed_five=_formation(own_fours, set()))

    fours_before, fours_after = (threats.fours(board.stones, size, rule, colour.other) for board in (was, now))
    threes_before, threes_after = (threats.open_threes(board.stones, size, rule, colour.other) for board in (was, now))
    made = now.threat_through(point)
    blocked = _formation(_blocked(fours_before, fours_after, point), set())
    blocked = blocked or _formation(set(), _blocked(threes_before, threes_after, point))
    left = _formation(fours_after, set()) or _formation(set(), threes_after)
    if made:
        return Tactics(None, None, made, blocked, left, now.trap(made, colour), now.is_countered(made, move))
    blocked = blocked or was.spoiled_by(move, now)
    return Tactics(None, None, now.start_through(point), blocked, left, newly_forbidden=was.forbidden_by(move, now))


class _Board(NamedTuple):
    """A position under its rule."""

    stones: Stones
    size: int
    rule: Rule

    def after(self, move: Move) -> _Board:
        return self._replace(stones={**self.stones, move.point: move.colour})

    def threat_through(self, point: Point) -> Formation | None:
        """The fours and open threes that this stone is part of."""
        colour = self.stones[point]
        return _formation(threats.fours(*self, colour, point), threats.open_threes(*self, colour, point))

    def start_through(self, point: Point) -> Formation | None:
        """The closed three, or else the open twos, that this stone is part of."""
        colour = self.stones[point]
        closed = {three.stones for three in threats.threes(*self, colour, point)}
        if closed:
            return Formation(Shape.CLOSED_THREE, min(closed, key=sorted))
        pairs = threats.pairs(self.stones, self.size, colour, point)
        twos = _one_in_each_direction(pair for pair in pairs if threats.is_open_two(*self, pair))[:2]
        return Formation(Shape.DOUBLE_TWO if twos[1:] else Shape.OPEN_TWO, _together(twos)) if twos else None

    def spoiled_by(self, move: Move, now: _Board) -> Formation | None:
        """The opponent's closed three or open two that is none after the move."""
        other = move.colour.other
        for three in sorted({three.stones for three in threats.threes(*self, other, move.point)}, key=sorted):
            if not any(still.stones == three for still in threats.threes(*now, other, min(three))):
                return Formation(Shape.CLOSED_THREE, three)
        for pair in sorted(threats.pairs(self.stones, self.size, other, move.point), key=sorted):
            if threats.is_open_two(*self, pair) and not threats.is_open_two(*now, pair):
                return Formation(Shape.OPEN_TWO, pair)
        return None

    def forbidden_by(self, move: Move, now: _Board) -> Trap | None:
        if not self.rule.has_fouls(move.colour):
            return None
        for point, foul in forbidden_points(*now, move.colour).items():
            if not foul_at(self.stones, self.size, point):
                return Trap(point, foul)
        return None

    def trap(self, made: Formation, colour: Colour) -> Trap | None:
        if not self.rule.has_fouls(colour.other):
            return None
        if made.shape in (Shape.FOUR, Shape.FOUR_THREE):
            blocks = list(made.fives)
        else:
            blocks = self._blocks_of_three(made.stones) if made.shape is Shape.OPEN_THREE else []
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
        """The points of its line on which a stone of the opponent's leaves it open no longer."""
        first, colour = min(three), self.stones[min(three)]
        gaps = {each.point for each in threats.threes(*self, colour, first) if each.stones == three}

        def is_open_after(gap: Point) -> bool:
            still = threats.open_threes(*self.after(Move(colour.other, gap)), colour, first)
            return any(each.stones == three for each in still)

        return [gap for gap in sorted(gaps) if not is_open_after(gap)]


def _formation(fours: set[Threat], threes: set[Threat]) -> Formation | None:
    fives = tuple(sorted({four.point for four in fours}))
    four_rows = {four.stones for four in fours}
    if len(fives) > 1:
        return Formation(Shape.OPEN_FOUR if len(four_rows) == 1 else Shape.DOUBLE_FOUR, _together(four_rows), fives)
    # A three that lies in the line of a four is only a part of that.
    apart = (three.stones for three in threes if all(len(three.stones & row) < 2 for row in four_rows))
    three_rows = _one_in_each_direction(apart)
    if fives:
        return Formation(Shape.FOUR_THREE if three_rows else Shape.FOUR, _together([*four_rows, *three_rows]), fives)
    if three_rows:
        return Formation(Shape.DOUBLE_THREE if three_rows[1:] else Shape.OPEN_THREE, _together(three_rows))
    return None


def _blocked(before: set[Threat], after: set[Threat], point: Point) -> set[Threat]:
    """The threats in line with the point that are gone. A four counts if one of its ends is."""
    standing = {threat.stones for threat in after}
    return {
        threat
        for threat in before
        if _is_in_line(point, threat.stones)
        and (threat.point == point if len(threat.stones) == 4 else threat.stones not in standing)
    }


def _is_in_line(point: Point, stones: frozenset[Point]) -> bool:
    (dx, dy), first = direction(stones), min(stones)
    return (point.x - first.x) * dy == (point.y - first.y) * dx


def _one_in_each_direction(rows: Iterable[frozenset[Point]]) -> list[frozenset[Point]]:
    return list({direction(row): row for row in sorted(rows, key=sorted)}.values())


def _together(rows: Iterable[frozenset[Point]]) -> frozenset[Point]:
    return frozenset(point for row in rows for point in row)
