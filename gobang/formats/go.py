"""Telling Go from five-in-a-row in an SGF record that calls itself Go.

Converters write `GM[1]`, and Go editors add their usual komi and rules to whatever is played in them.
So the moves count for more than the header.
"""

from __future__ import annotations

import re

from gobang.model.board import Move, Point, Stones
from gobang.model.record import Line, Record
from gobang.model.rules import Rule, winning_line

SIZES = (9, 13, 19)
RULES = r"(?i)japan|chin|korea|aga|nz|zealand|goe|\bing\b|tromp|日本|中国"
_LONG = 30  # moves


def is_go(record: Record, rule: str, result: str) -> bool:
    """`rule` and `result` are the values of RU and RE."""
    if record.size not in SIZES or re.search("(?i)renju|gomoku|gobang|free|五子|[连連]珠", rule):
        return False
    moves, root = Line(record).moves, record.root.properties
    points = [move.point for move in moves]
    after_five = _moves_after_five(moves)
    if after_five == 0:
        return False
    refills_captures = len(points) >= _LONG and len(points) - len(set(points)) >= 2
    counted = re.match(r"(?i)[BW]\+(?!1$)\d", result)  # Tournament tools write B+1 for any win.
    handicap = re.match("[2-9]", root.get("HA", [""])[0])
    if refills_captures or counted or handicap or (after_five or 0) >= _LONG:
        return True
    if _opens_in_corners(points[:4], record.size):
        return True
    go_terms = re.search("[1-9]", root.get("KM", [""])[0]) or re.search(RULES, rule)
    return bool(go_terms) and not _opens_in_centre(points[:4], record.size)


def _moves_after_five(moves: list[Move]) -> int | None:
    stones: Stones = {}
    for number, (colour, point) in enumerate(moves, 1):
        stones[point] = colour
        if winning_line(stones, point, Rule.FREESTYLE):
            return len(moves) - number
    return None


def _opens_in_corners(points: list[Point], size: int) -> bool:
    """On the third to fifth lines, in more than one corner."""
    half = size // 2
    in_corner = all(2 <= min(line, size - 1 - line) <= min(4, half - 3) for point in points for line in point)
    return in_corner and len({(x < half, y < half) for x, y in points}) > 1


def _opens_in_centre(points: list[Point], size: int) -> bool:
    """On the smallest board Go does so too."""
    reach = size // 6 if size > SIZES[0] else 1
    return bool(points) and all(abs(line - size // 2) <= reach for point in points for line in point)
