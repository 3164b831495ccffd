"""RenLib's .pos: a count, then one byte for each move on 15 lines, row by row from the top left."""

from __future__ import annotations

import re

from gobang.formats.collection import Collection
from gobang.formats.errors import BadByte, MissingBytes, TooManyMoves, WrongSize
from gobang.formats.loss import Loss, as_move_list
from gobang.formats.source import PADDING, Progress
from gobang.model.board import Point
from gobang.model.record import Line, Record

SIZE = 15
_MAX_MOVES = 255
_MAX_WRITTEN = SIZE**2  # RenLib refuses a higher count.
_PASS = 0xFF  # Other programs write this. RenLib has no pass here, and puts a stone on a14 for it.


def fits(data: bytes) -> bool:
    """There is no signature. But the count is right and no point comes twice, which is rare in anything else."""
    moves = data[1 : _MAX_MOVES + 1].replace(bytes([_PASS]), b"")
    is_move_list = re.fullmatch(rb"(?i)\s*(?:[a-o]\d\d?\s*){2,}", data[: _MAX_MOVES + 1])
    is_counted = data[0] == len(data) - 1
    return is_counted and len(moves) == len(set(moves)) > 0 and max(moves) < SIZE**2 and not is_move_list


def fits_by_name(data: bytes) -> bool:
    """Whether a file named .pos is meant to be one. Another program gives that name to diagrams in text."""
    return len(data) <= 2 * _MAX_MOVES and (data[0] == len(data) - 1 or not re.fullmatch(rb"[\s -~]*", data))


def collect(data: bytes, encoding: str | None, progress: Progress | None, games: Collection) -> None:
    end = data[0] + 1
    if len(data) < end:
        raise MissingBytes(len(data))
    for offset in range(1, end):
        if SIZE**2 <= data[offset] != _PASS:
            raise BadByte(offset + 1)
    if data[end:].strip(PADDING.encode()):
        raise BadByte(end + 1)
    points = [None if byte == _PASS else Point(byte % SIZE, SIZE - 1 - byte // SIZE) for byte in data[1:end]]
    games.add_moves(points, SIZE)


def write(record: Record, progress: Progress) -> tuple[bytes, set[Loss]]:
    if record.size != SIZE:
        raise WrongSize(record.size, SIZE)
    moves = [SIZE * (SIZE - 1 - point.y) + point.x if point else _PASS for _, point in Line(record).turns]
    if len(moves) > _MAX_WRITTEN:
        raise TooManyMoves(_MAX_WRITTEN)
    losses = as_move_list(record, holds_passes=True)
    if _PASS in moves:
        losses.add(Loss.PASSES_IN_RENLIB)
    return bytes([len(moves), *moves]), losses
