"""Yixin-Board's .sav: height, width, the count of moves, then `row column` from 0 at the top left."""

from __future__ import annotations

from itertools import dropwhile

from gobang.formats import fields, rows
from gobang.formats.collection import Collection
from gobang.formats.errors import Truncated, Unexpected
from gobang.formats.source import Source
from gobang.model.board import MAX_SIZE, MIN_SIZE
from gobang.model.rules import Rule

_OLD_RULES = {0: Rule.FREESTYLE, 1: Rule.STANDARD, 2: Rule.RENJU}


def fits(head: list[rows.Row], named: bool) -> bool:
    """`head` is the first rows. A file that is not `named` .sav must have a square board and no commas."""
    body = _body(head)
    numbers = [number for row in body for number in row.numbers]
    if len(numbers) < 3:
        return False
    square = MIN_SIZE <= numbers[0] == numbers[1] <= MAX_SIZE and "," not in body[0].text
    return square or (named and len(body[0].numbers) == 1)


def collect(source: Source, games: Collection) -> None:
    every = rows.parse(source.lines())
    terms = fields.in_lines((row.line, row.text) for row in every if not row.numbers)
    body = _body(every)
    numbers = [(number, row) for row in body for number in row.numbers]
    height, width, count = (number for number, _ in numbers[:3])
    size = rows.square(width if width >= MIN_SIZE else height, height)  # Old versions put the rule second.
    cells = numbers[3:]
    if len(cells) < 2 * count:
        stray = next((row for row in body if not row.numbers), None)
        raise Unexpected(stray.text, stray.line) if stray else Truncated(body[-1].line)
    if len(cells) > 2 * count:
        surplus = cells[2 * count][1] if count >= 0 else numbers[2][1]
        raise Unexpected(surplus.text, surplus.line)
    pairs = zip(cells[::2], cells[1::2])
    points = [rows.point(row._replace(numbers=[x, y]), size, base=0) for (y, row), (x, _) in pairs]
    games.add_moves(points, terms.size(size), rule=terms.rule(games.chosen_rule) or _OLD_RULES.get(width))


def _body(every: list[rows.Row]) -> list[rows.Row]:
    return list(dropwhile(lambda row: not row.numbers, every))
