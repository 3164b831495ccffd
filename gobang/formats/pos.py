"""Reading and writing RenLib's .pos: a count, then a byte for each move on 15 lines, by rows from the top left."""

from __future__ import annotations

import re

from gobang.formats.collection import Collection
from gobang.formats.errors import BadByte, MissingBytes, TooManyMoves, WrongSize
from gobang.formats.loss import Loss, as_move_list
from gobang.formats.source import PADDING, Progress
from gobang.model.board import Point
from gobang.model.record import Line, Record

SIZE = 15
_MAX_COUNT = 255  # The count is one byte.
_MAX_WRITTEN = SIZE**2  # RenLib refuses a higher count.
_PASS = 0xFF  # Other programs write this. RenLib has no pass here, and puts a stone on a14 for it.


def fits(data: bytes) -> bool:
    """Return whether these bytes are a .pos file.

    The format has no signature. But its count is right and no point comes twice, which is rare in anything else.
    """
    moves = data[1 : _MAX_COUNT + 1].replace(bytes([_PASS]), b"")
    is_move_list = re.fullmatch(rb"(?i)\s*(?:[a-o]\d\d?\s*){2,}", data[: _MAX_COUNT + 1])
    is_counted = data[0] == len(data) - 1
    if not is_counted or not moves or is_move_list:
        return False
    return len(moves) == len(set(moves)) and max(moves) < SIZE**2


def fits_by_name(data: bytes) -> bool:
    """Return whether a file named .pos is meant to be one. Another program gives that name to text diagrams."""
    if len(data) > 2 * _MAX_COUNT:
        return False
    is_counted = data[0] == len(data) - 1
    is_text = re.fullmatch(rb"[\s -~]*", data)
    return is_counted or not is_text


def collect(data: bytes, encoding: str | None, progress: Progress | None, games: Collection) -> None:
    end = data[0] + 1
    if len(data) < end:
        raise MissingBytes(len(data))
    for offset in range(1, end):
        if data[offset] >= SIZE**2 and data[offset] != _PASS:
            raise BadByte(offset + 1)
    if data[end:].strip(PADDING.encode()):
        raise BadByte(end + 1)
    games.add_moves([_point(byte) for byte in data[1:end]], SIZE)


def write(record: Record, progress: Progress) -> tuple[bytes, set[Loss]]:
    if record.size != SIZE:
        raise WrongSize(record.size, SIZE)
    moves = [_byte(point) for _, point in Line(record).turns]
    if len(moves) > _MAX_WRITTEN:
        raise TooManyMoves(_MAX_WRITTEN)
    losses = as_move_list(record, holds_passes=True)
    if _PASS in moves:
        losses.add(Loss.PASSES_IN_RENLIB)
    return bytes([len(moves), *moves]), losses


def _point(byte: int) -> Point | None:
    if byte == _PASS:
        return None
    row, column = divmod(byte, SIZE)
    return Point(column, SIZE - 1 - row)


def _byte(point: Point | None) -> int:
    if not point:
        return _PASS
    row = SIZE - 1 - point.y
    return SIZE * row + point.x
