"""Checks a forced win by the model's rules. The attacker's moves come from an adviser, which is not trusted.

At each of its turns the defender first passes. The win that follows yields a *zone*: the points where more stones of
the defender's could spoil it. Every point of the zone is then tried; any other loses just as the pass does. If the
pass is not beaten, every empty point is tried.

A zone has four levels, as bit masks. Level n holds what matters if the defender gets n more stones:

- each point on which the proof puts a stone;
- each row of five that those stones and the defender's next move could fill;
- the whole board, where the proof leans on a foul, or on a double three being false.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Callable, Optional, Sequence, Tuple

from gobang.model.board import DIRECTIONS, Colour, Move, Point, Stones, all_points
from gobang.model.renju import foul_at
from gobang.model.rules import Rule, winning_line
from gobang.model.threats import open_threes

Zone = Tuple[int, ...]
Adviser = Callable[[Stones, float], Optional[Point]]  # the attacker's move, given the stones and the plies left
EVERYWHERE: Zone = (-1,) * 4


@lru_cache(maxsize=None)
def rows_through(size: int) -> dict[Point, list[int]]:
    """The masks of the rows of five through each point."""
    through: dict[Point, list[int]] = {point: [] for point in all_points(size)}
    for x, y in all_points(size):
        for dx, dy in DIRECTIONS:
            row = [Point(x + step * dx, y + step * dy) for step in range(5)]
            if row[-1].is_on(size):
                for point in row:
                    through[point].append(sum(1 << at.x * size + at.y for at in row))
    return through


def _union(first: Zone, second: Zone) -> Zone:
    return tuple(one | other for one, other in zip(first, second))


class Checker:
    """Verifies a forced win against every defence that could matter, by the model's rules alone."""

    def __init__(self, size: int, rule: Rule, stones: Stones, attacker: Colour, adviser: Adviser) -> None:
        self.size, self.rule, self.attacker, self.adviser = size, rule, attacker, adviser
        self._points = list(all_points(size))
        self._through = rows_through(size)
        self._stones: Stones = {}
        self._masks = dict.fromkeys(Colour, 0)
        # For each colour: the rows that hold only its stones, with how many.
        self._rows: dict[Colour, dict[int, int]] = {colour: {} for colour in Colour}
        self._history: list[tuple[Point, dict[Colour, dict[int, int]]]] = []
        self._known: dict[tuple[int, int, float], Zone | None] = {}
        for point, colour in stones.items():
            self._place(colour, point)

    def line_holds(self, line: Sequence[Move], plies: float) -> bool:
        """Whether the line is legal, ends in the attacker's five, and wins within `plies` whatever the defence."""
        if not line:
            return False
        holds = line[0].colour is self.attacker or self.defence_fails(plies)
        start = len(self._history)
        for index, (colour, point) in enumerate(line):
            last = index == len(line) - 1
            holds = holds and (colour is self.attacker) == ((len(line) - index) % 2 == 1) and index < plies
            holds = holds and self._is_legal(colour, point) and self._makes_five(colour, point) == last
            if not holds:
                break
            self._place(colour, point)
            holds = last or colour is not self.attacker or self.defence_fails(plies - index - 1)
        while len(self._history) > start:
            self._lift()
        return holds

    def defence_fails(self, plies: float, but: Point | None = None) -> bool:
        """Whether every move of the defender's, `but` one, loses within `plies`."""
        return self._defend(plies, but) is not None

    def attack_wins(self) -> bool:
        """With the attacker to move."""
        return self._attack(math.inf) is not None

    def wins_with(self, point: Point) -> bool:
        if not self._is_legal(self.attacker, point):
            return False
        return self._makes_five(self.attacker, point) or self._try(point, math.inf) is not None

    def wins_by_fours_with(self, point: Point) -> bool:
        """Whether a four here, and only fours after it, win."""
        defender = self.attacker.other
        if not self._is_legal(self.attacker, point):
            return False
        self._place(self.attacker, point)
        block = None if self._five_point(defender) else self._five_point(self.attacker)
        wins = block is not None and not self._is_legal(defender, block)
        if block and not wins:
            self._place(defender, block)
            wins = bool(self._five_point(self.attacker))
            four = None if wins else self.adviser(self._stones, math.inf)
            wins = wins or (four is not None and self.wins_by_fours_with(four))
            self._lift()
        self._lift()
        return wins

    def _attack(self, left: float) -> Zone | None:
        five = self._five_point(self.attacker)
        if five:
            return (self._bit(five),) * 4
        key = (self._masks[Colour.BLACK], self._masks[Colour.WHITE], left)
        if key not in self._known:
            point = None if left < 3 else self._five_point(self.attacker.other) or self.adviser(self._stones, left)
            self._known[key] = self._try(point, left) if point and self._is_legal(self.attacker, point) else None
        return self._known[key]

    def _try(self, point: Point, left: float) -> Zone | None:
        self._place(self.attacker, point)
        zone = self._defend(left - 1)
        fragile = zone and self.rule.has_fouls(self.attacker) and self._looks_like_double_three(point)
        self._lift()
        return zone and (EVERYWHERE if fragile else _union(zone, (self._bit(point),) * 4))

    def _defend(self, left: float, but: Point | None = None) -> Zone | None:
        defender = self.attacker.other
        if left < 2 or self._five_point(defender):
            return None
        if not any(self._is_legal(defender, point) for point in self._points):
            return None
        passed = self._attack(left - 1) or EVERYWHERE
        zone = _union((*passed[1:], passed[-1]), self._danger())
        for point in self._empty_points(passed[0]):
            if point == but:
                continue
            if not self._is_legal(defender, point):
                zone = EVERYWHERE
                continue
            self._place(defender, point)
            found = self._attack(left - 1)
            self._lift()
            if not found:
                return None
            zone = _union(zone, found)
        return zone

    def _danger(self) -> Zone:
        """The rows that the defender's next move could fill, given one to four more stones."""
        by_count = [0] * 6
        for row, count in self._rows[self.attacker.other].items():
            by_count[count] |= row
        three = by_count[3] | by_count[4]
        return three, three | by_count[2], three | by_count[2] | by_count[1], -1

    def _looks_like_double_three(self, point: Point) -> bool:
        reach = 0
        for row in self._through[point]:
            reach |= row if self._rows[self.attacker].get(row) == 3 else 0
        # Fewer stones, and no rule against six, can only show more threes.
        near = {at: colour for at, colour in self._stones.items() if self._bit(at) & reach or colour is Colour.WHITE}
        threes = open_threes(near, self.size, Rule.FREESTYLE, self.attacker)
        return len({three.stones for three in threes if point in three.stones}) > 1

    def _five_point(self, colour: Colour) -> Point | None:
        gaps = (at for row, count in self._rows[colour].items() if count == 4 for at in self._empty_points(row))
        return next((point for point in gaps if self._makes_five(colour, point)), None)

    def _makes_five(self, colour: Colour, point: Point) -> bool:
        return bool(winning_line({**self._stones, point: colour}, point, self.rule))

    def _is_legal(self, colour: Colour, point: Point) -> bool:
        if not point.is_on(self.size) or point in self._stones:
            return False
        if not self.rule.has_fouls(colour):
            return True
        # Any foul takes two rows that already hold two stones.
        begun = sum(self._rows[colour].get(row, 0) > 1 for row in self._through[point])
        return begun < 2 or not foul_at(self._stones, self.size, point)

    def _empty_points(self, mask: int) -> list[Point]:
        mask &= (1 << self.size**2) - 1 & ~self._masks[Colour.BLACK] & ~self._masks[Colour.WHITE]
        points = []
        while mask:
            points.append(self._points[mask.bit_length() - 1])
            mask ^= self._bit(points[-1])
        return points

    def _bit(self, point: Point) -> int:
        return 1 << point.x * self.size + point.y

    def _place(self, colour: Colour, point: Point) -> None:
        self._history.append((point, self._rows))
        own, other, blocked = dict(self._rows[colour]), dict(self._rows[colour.other]), self._masks[colour.other]
        for row in self._through[point]:
            if row & blocked:
                other.pop(row, None)
            else:
                own[row] = own.get(row, 0) + 1
        self._rows = {colour: own, colour.other: other}
        self._stones[point] = colour
        self._masks[colour] |= self._bit(point)

    def _lift(self) -> None:
        point, self._rows = self._history.pop()
        self._masks[self._stones.pop(point)] ^= self._bit(point)
