"""Deciding whether an SGF record that calls itself Go really is Go, or is five-in-a-row.

Converters write `GM[1]`, and Go editors add their usual komi and rules to whatever is played in them.
So the moves count for more than the header.
"""

from __future__ import annotations

import re

from gobang.model.board import Move, Point, Stones
from gobang.model.record import Line, Record
from gobang.model.rules import Rule, winning_line

SIZES = (9, 13, 19)  # The boards of Go.
RULES = r"(?i)japan|chin|korea|aga|nz|zealand|goe|\bing\b|tromp|日本|中国"  # The names of Go's rule sets.
_FIVE_IN_A_ROW_RULES = "(?i)renju|gomoku|gobang|free|五子|[连連]珠"
_MANY_MOVES = 30
_OPENING_MOVES = 4


def is_go(record: Record, rule: str, result: str) -> bool:
    """Return whether the record is a game of Go. `rule` and `result` are the values of its RU and RE."""
    if record.size not in SIZES or re.search(_FIVE_IN_A_ROW_RULES, rule):
        return False
    moves = Line(record).moves
    properties = record.root.properties
    points = [move.point for move in moves]
    after_five = _moves_after_five(moves)
    if after_five == 0:
        return False
    repeated_points = len(points) - len(set(points))
    refills_captures = len(points) >= _MANY_MOVES and repeated_points >= 2
    has_score = re.match(r"(?i)[BW]\+(?!1$)\d", result)  # Tournament tools write B+1 for any win.
    has_handicap = re.match("[2-9]", properties.get("HA", [""])[0])
    ignores_five = after_five is not None and after_five >= _MANY_MOVES
    if refills_captures or has_score or has_handicap or ignores_five:
        return True
    opening = points[:_OPENING_MOVES]
    if _opens_in_corners(opening, record.size):
        return True
    has_komi = re.search("[1-9]", properties.get("KM", [""])[0])
    has_go_rules = re.search(RULES, rule)
    return bool(has_komi or has_go_rules) and not _opens_in_centre(opening, record.size)


def _moves_after_five(moves: list[Move]) -> int | None:
    """Return how many moves follow the first five in a row, or None if there is no five."""
    stones: Stones = {}
    for number, (colour, point) in enumerate(moves, 1):
        stones[point] = colour
        if winning_line(stones, point, Rule.FREESTYLE):
            return len(moves) - number
    return None


def _opens_in_corners(points: list[Point], size: int) -> bool:
    """Return whether all the points lie on the third to fifth lines, and in more than one corner."""
    half = size // 2
    furthest = min(4, half - 3)  # A small board's corners end sooner.
    edge_distances = [min(line, size - 1 - line) for point in points for line in point]
    corners = {(x < half, y < half) for x, y in points}
    return all(2 <= distance <= furthest for distance in edge_distances) and len(corners) > 1


def _opens_in_centre(points: list[Point], size: int) -> bool:
    """Return whether there are points, and all of them lie near the centre.

    On 9 lines Go opens near the centre too, so there they must be within one line of it.
    """
    reach = size // 6 if size > SIZES[0] else 1
    return bool(points) and all(abs(line - size // 2) <= reach for point in points for line in point)
