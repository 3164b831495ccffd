"""What the formats that are rows of numbers share."""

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
_SPOILT = re.compile(r"\d\d?[,;]$|\d\d?[,;][^,;]{0,12}[,;]\d+$|[^,;]{0,12}[,;]\d\d?[,;]\d+$")


class Row(NamedTuple):
    """A line that is not blank, with its numbers."""

    line: int
    text: str
    numbers: list[int]  # empty unless the row is nothing else

    @property
    def is_move(self) -> bool:
        return len(self.numbers) in (2, 3)

    @property
    def is_like_move(self) -> bool:
        """A move, or what damage has left of one, which must not pass for a name."""
        return len(self.numbers) > 1 or bool(_SPOILT.match(self.text))


def numbers(text: str) -> list[int]:
    return list(map(int, re.findall(_NUMBER, text))) if len(text) < 10_000 and _NUMBERS.fullmatch(text) else []


def parse(lines: Iterable[tuple[int, str]]) -> list[Row]:
    """The rows of one game."""
    rows, padded = [], False
    for line, text in lines:
        if row := _row(line, text.rstrip(",") if padded else text):
            rows.append(row)
        padded = text.endswith(",")  # After such a row, a comma at the end is no sign of a cut.
        if len(rows) > MAX_DEPTH:
            raise TooDeep(MAX_DEPTH)
    return rows


def _row(line: int, text: str) -> Row | None:
    if not text.strip(" \t,;\"'"):
        return None
    bare = text.rstrip(" \t,;").strip("\"'")
    if re.match(r"\d\d?,$|\d*[,;][,;]\d|[,;]\d+[,;]\d+$", text):  # A cell is missing.
        return Row(line, text, [])
    odd = _ODD_TIME.fullmatch(bare)
    return Row(line, bare, numbers(bare) or ([int(odd[1]), int(odd[2]), 0] if odd else []))


def split_moves(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Piskvork's `x,y,ms` rows, and the trailer after them. A trailer with moves in it is damage."""
    count = next((index for index, row in enumerate(rows) if not row.is_move), len(rows))
    moves, trailer = rows[:count], rows[count:]
    for row in trailer:
        if row.numbers == [-1]:
            break
        if row.is_like_move:
            raise Unexpected(trailer[0].text, trailer[0].line)
    if not trailer and len(moves) > 1 and all(len(row.numbers) > len(moves[-1].numbers) for row in moves[:-1]):
        raise Truncated(moves[-1].line)  # The last number may have lost a digit.
    return moves, trailer


def point(row: Row, size: int, base: int) -> Point:
    x, y = row.numbers[:2]
    found = Point(x - base, size - 1 - (y - base))
    if not found.is_on(size):
        raise BadPoint(row.text, row.line)
    return found


def square(width: int, height: int) -> int:
    if width != height or not MIN_SIZE <= width <= MAX_SIZE:
        raise BadSize(str(width) if width == height else f"{width}×{height}")
    return width
