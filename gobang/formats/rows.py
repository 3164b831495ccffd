"""Parsing shared by the text formats whose lines are rows of numbers, such as .psq, .rec and .sav."""

from __future__ import annotations

import re
from typing import Iterable, NamedTuple

from gobang.formats.errors import BadPoint, TooDeep, Truncated, Unexpected
from gobang.formats.source import MAX_DEPTH
from gobang.model.board import MAX_SIZE, MIN_SIZE, Point
from gobang.model.game import BadSize

_GAP = r"""[\s,;|，"']"""  # Spreadsheets change the commas, and add quotes and empty cells.
_NUMBER = r"[-+]?\d{1,12}"
_NUMBERS = re.compile(rf"{_GAP}*{_NUMBER}(?:{_GAP}+{_NUMBER})*{_GAP}*")
_ODD_TIME = re.compile(r"(\d\d?)[,;\t](\d\d?)[,;\t].{1,20}")  # The time is not used, so its form does not matter.
_DAMAGED_MOVE = re.compile(r"\d\d?[,;]$|\d\d?[,;][^,;]{0,12}[,;]\d+$|[^,;]{0,12}[,;]\d\d?[,;]\d+$")
_MISSING_CELL = re.compile(r"\d\d?,$|\d*[,;][,;]\d|[,;]\d+[,;]\d+$")
_MAX_ROW_LENGTH = 10_000


class Row(NamedTuple):
    """A line that is not blank, with its numbers."""

    line: int
    text: str
    numbers: list[int]  # The list is empty if the row holds anything but numbers.

    @property
    def is_move(self) -> bool:
        return len(self.numbers) in (2, 3)

    @property
    def is_like_move(self) -> bool:
        """Whether the row is a move or a damaged move, and so must not be taken for a name."""
        return len(self.numbers) > 1 or bool(_DAMAGED_MOVE.match(self.text))


def numbers(text: str) -> list[int]:
    """Return the numbers in a text that holds nothing else, and otherwise an empty list."""
    if len(text) >= _MAX_ROW_LENGTH or not _NUMBERS.fullmatch(text):
        return []
    return list(map(int, re.findall(_NUMBER, text)))


def parse(lines: Iterable[tuple[int, str]]) -> list[Row]:
    """Return the rows in the numbered lines of one game, without those that are only empty cells."""
    rows = []
    padded = False
    for line, text in lines:
        row = _row(line, text.rstrip(",") if padded else text)
        if row:
            rows.append(row)
        padded = text.endswith(",")  # After such a row, a final comma does not mean that a row is cut off.
        if len(rows) > MAX_DEPTH:
            raise TooDeep(MAX_DEPTH)
    return rows


def _row(line: int, text: str) -> Row | None:
    if not text.strip(" \t,;\"'"):
        return None
    bare = text.rstrip(" \t,;").strip("\"'")
    if _MISSING_CELL.match(text):
        return Row(line, text, [])
    values = numbers(bare)
    odd_time = _ODD_TIME.fullmatch(bare)
    if odd_time and not values:
        values = [int(odd_time[1]), int(odd_time[2]), 0]
    return Row(line, bare, values)


def split_moves(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Split rows into the `x,y,ms` moves at their start and the trailer that follows.

    Raises an error if a move stands in the trailer, or if the last move seems to be cut off.
    """
    count = next((index for index, row in enumerate(rows) if not row.is_move), len(rows))
    moves = rows[:count]
    trailer = rows[count:]
    for row in trailer:
        if row.numbers == [-1]:
            break
        if row.is_like_move:
            raise Unexpected(trailer[0].text, trailer[0].line)
    if not trailer and len(moves) > 1 and all(len(row.numbers) > len(moves[-1].numbers) for row in moves[:-1]):
        raise Truncated(moves[-1].line)  # The last number may have lost a digit.
    return moves, trailer


def point(row: Row, size: int, base: int) -> Point:
    """Return the point of a row's first two numbers, which count from `base` at the top left."""
    x, y = row.numbers[:2]
    found = Point(x - base, size - 1 - (y - base))
    if not found.is_on(size):
        raise BadPoint(row.text, row.line)
    return found


def square(width: int, height: int) -> int:
    """Return the size of a board of this width and height. Raises BadSize unless Gobang can play on it."""
    if width != height or not MIN_SIZE <= width <= MAX_SIZE:
        raise BadSize(str(width) if width == height else f"{width}×{height}")
    return width
