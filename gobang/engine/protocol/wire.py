"""What both ends of the protocol share: its lines, numbers and points, which are `x,y` from 0 at the top left."""

from __future__ import annotations

import re
from typing import BinaryIO, Iterator

from gobang.model.board import Point
from gobang.model.rules import Rule

RULE_NUMBERS = {Rule.FREESTYLE: 0, Rule.STANDARD: 1, Rule.RENJU: 4}
OWN_STONE = "1"  # The last field of a line of BOARD, for a stone of the engine that is to move.
OPPONENTS_STONE = "2"
NO_LIMIT = 2**31 - 1  # The `time_left` of a game without a time limit.
_MAX_LINE = 4096


def to_text(point: Point, size: int) -> str:
    """Return a point as the protocol's `x,y`."""
    return f"{point.x},{size - 1 - point.y}"


def from_text(text: str, size: int) -> Point | None:
    """Return the point that the protocol's `x,y` names, which may be off the board, or None for any other text."""
    found = re.fullmatch(r"\s*(\d{1,4})\s*,\s*(\d{1,4})\s*", text)
    return Point(int(found[1]), size - 1 - int(found[2])) if found else None


def lines_of(stream: BinaryIO) -> Iterator[str]:
    """Yield a stream's lines that are not blank, whether they end in CR, LF or both. Very long ones are cut."""
    pending = b""
    while True:
        chunk = stream.read(_MAX_LINE)
        if not chunk:
            break
        *lines, pending = re.split(rb"[\r\n]", pending + chunk)
        pending = pending[:_MAX_LINE]
        yield from _not_blank(lines)
    yield from _not_blank([pending])


def _not_blank(lines: list[bytes]) -> Iterator[str]:
    for line in lines:
        text = line.decode("utf-8-sig", "replace").strip()
        if text:
            yield text
