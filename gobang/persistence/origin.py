"""Where a record was read from, so that it can be read again or saved back in its place."""

from __future__ import annotations

import zlib
from pathlib import Path
from typing import NamedTuple

from gobang.model.record import Line, Record


class Origin(NamedTuple):
    """The file or folder of a record. A game that was played, pasted or listed here has no path."""

    path: Path | None = None
    encoding: str | None = None  # that the user has chosen for it
    number: int = 0  # of the game in that file or folder, from 0
    fingerprint: int = 0  # of the game as it was there, before any edit


def fingerprint(record: Record) -> int:
    """Tells a game from the others in its file: by its facts, its setup and its main line."""
    points = [str(move.point) for move in Line(record).moves]
    return zlib.crc32(ascii([*record.info, sorted(map(str, record.root.setup)), points]).encode())
