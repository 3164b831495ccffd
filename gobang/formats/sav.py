"""The reader for Yixin-Board's .sav: height, width, the count of moves, then `row column` for each move.

Points count from 0 at the top left.
"""

from __future__ import annotations

from itertools import dropwhile

from gobang.formats import fields, rows
from gobang.formats.collection import Collection
from gobang.formats.errors import Truncated, Unexpected
from gobang.formats.source import Source
from gobang.model.board import MAX_SIZE, MIN_SIZE
from gobang.model.rules import Rule

_OLD_RULES = {0: Rule.FREESTYLE, 1: Rule.STANDARD, 2: Rule.RENJU}
_HEADER_NUMBERS = 3  # The height, the width and the count of moves.


def fits(head: list[rows.Row], named: bool) -> bool:
    """Return whether a file's first rows are those of a .sav file.

    `named` says that the file has the extension .sav. Any other file must have a square board and no commas.
    """
    body = _body(head)
    numbers = [number for row in body for number in row.numbers]
    if len(numbers) < _HEADER_NUMBERS:
        return False
    square = MIN_SIZE <= numbers[0] == numbers[1] <= MAX_SIZE and "," not in body[0].text
    return square or (named and len(body[0].numbers) == 1)


def collect(source: Source, games: Collection) -> None:
    all_rows = rows.parse(source.lines())
    stated = fields.in_lines((row.line, row.text) for row in all_rows if not row.numbers)
    body = _body(all_rows)
    numbers = [(number, row) for row in body for number in row.numbers]
    height, width, count = (number for number, _ in numbers[:_HEADER_NUMBERS])
    size = rows.square(width if width >= MIN_SIZE else height, height)  # Old versions put the rule second.
    cells = numbers[_HEADER_NUMBERS:]
    if len(cells) < 2 * count:
        stray = next((row for row in body if not row.numbers), None)
        raise Unexpected(stray.text, stray.line) if stray else Truncated(body[-1].line)
    if len(cells) > 2 * count:
        _, surplus = cells[2 * count] if count >= 0 else numbers[2]
        raise Unexpected(surplus.text, surplus.line)
    points = []
    for (y, row), (x, _) in zip(cells[::2], cells[1::2]):
        points.append(rows.point(row._replace(numbers=[x, y]), size, base=0))
    size = stated.size(size)
    rule = stated.rule(games.chosen_rule) or _OLD_RULES.get(width)
    games.add_moves(points, size, rule=rule)


def _body(all_rows: list[rows.Row]) -> list[rows.Row]:
    """Return the rows from the first row of numbers on, without any title above it."""
    return list(dropwhile(lambda row: not row.numbers, all_rows))
