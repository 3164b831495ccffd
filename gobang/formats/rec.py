"""The reader for Gomotur's and Piskvork's .rec: two names, rows of `x,y,ms`, and perhaps an error code.

Points count from 0 at the top left.
"""

from __future__ import annotations

from gobang.formats import fields, rows
from gobang.formats.collection import Collection
from gobang.formats.source import Source
from gobang.model.board import MAX_SIZE
from gobang.model.record import Info

_SIZE = 20  # The file gives no size. Piskvork assumes this one, or more if the moves need it.


def fits(head: list[rows.Row], named: bool) -> bool:
    """Return whether a file's first rows are those of a .rec file.

    `named` says that the file has the extension .rec. Any other file must have the two names and the times.
    """
    first = _first_move(head)
    if first == len(head):
        return False
    numbers = head[first].numbers
    is_timed_move = len(numbers) == 3 and all(0 <= line < MAX_SIZE for line in numbers[:2])
    return (named and len(numbers) <= 3) or (first >= 2 and is_timed_move)


def collect(source: Source, games: Collection) -> None:
    all_rows = rows.parse(source.lines())
    stated = fields.in_lines((row.line, row.text) for row in all_rows if fields.is_field(row.text))
    body = [row for row in all_rows if not fields.is_field(row.text)]
    first = _first_move(body)
    for title in body[: max(0, first - 2)]:  # The two rows just above the moves are the names.
        stated.add(fields.in_title(title.text, title.line))
    moves, _ = rows.split_moves(body[first:])
    furthest = max((coordinate for row in moves for coordinate in row.numbers[:2]), default=0)
    size = stated.size() or min(MAX_SIZE, max(_SIZE, furthest + 1))
    names = [row.text for row in body[:first] if not row.text.startswith("#")][-2:]
    rule = stated.rule(games.chosen_rule)
    points = [rows.point(row, size, base=0) for row in moves]
    games.add_moves(points, size, Info(*names), rule=rule)


def _first_move(body: list[rows.Row]) -> int:
    """Return the index of the first row that looks like a move, or the number of rows if none does."""
    return next((index for index, row in enumerate(body) if row.is_like_move), len(body))
