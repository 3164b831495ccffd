"""Gomotur's and Piskvork's .rec: two names, `x,y,ms` from 0 at the top left, and perhaps an error code."""

from __future__ import annotations

from gobang.formats import fields, rows
from gobang.formats.collection import Collection
from gobang.formats.source import Source
from gobang.model.board import MAX_SIZE
from gobang.model.record import Info

_SIZE = 20  # The file gives none. Piskvork takes this, or more if the moves need it.


def fits(head: list[rows.Row], named: bool) -> bool:
    """`head` is the first rows. A file that is not `named` .rec must have the names and the times."""
    first = _first_move(head)
    if first == len(head):
        return False
    numbers = head[first].numbers
    is_timed_move = len(numbers) == 3 and all(0 <= line < MAX_SIZE for line in numbers[:2])
    return (named and len(numbers) <= 3) or (first >= 2 and is_timed_move)


def collect(source: Source, games: Collection) -> None:
    every = rows.parse(source.lines())
    terms = fields.in_lines((row.line, row.text) for row in every if fields.is_field(row.text))
    every = [row for row in every if not fields.is_field(row.text)]
    first = _first_move(every)
    terms.add(field for row in every[: max(0, first - 2)] for field in fields.in_title(row.text, row.line))
    moves, _ = rows.split_moves(every[first:])
    size = terms.size() or min(MAX_SIZE, max([_SIZE, *(line + 1 for row in moves for line in row.numbers[:2])]))
    names = [row.text for row in every[:first] if not row.text.startswith("#")][-2:]
    rule = terms.rule(games.chosen_rule)
    games.add_moves([rows.point(row, size, base=0) for row in moves], size, Info(*names), rule=rule)


def _first_move(every: list[rows.Row]) -> int:
    return next((index for index, row in enumerate(every) if row.is_like_move), len(every))
