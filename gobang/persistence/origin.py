"""Where a record was read from, so that it can be read again or saved back in its place."""

from __future__ import annotations

import zlib
from pathlib import Path
from typing import NamedTuple

from gobang.model.record import Line, Record


class Origin(NamedTuple):
    """The file or folder that a record was read from. A game that was played, pasted or listed here has no path."""

    path: Path | None = None
    encoding: str | None = None  # The encoding that the user chose for the file.
    number: int = 0  # The game's number in that file or folder, from 0.
    fingerprint: int = 0  # The game's fingerprint as it was read, before any edit.


def fingerprint(record: Record) -> int:
    """Return a checksum of a game's details, setup and main line, to tell it from the others in its file."""
    points = [str(move.point) for move in Line(record).moves]
    setup = sorted(map(str, record.root.setup))
    text = ascii([*record.info, setup, points])
    return zlib.crc32(text.encode())
