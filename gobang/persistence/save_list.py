"""The list of saved games, and the index that makes it quick. The main menu needs it, and not the SGF reader."""

from __future__ import annotations

import json
import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Callable, NamedTuple

from gobang.formats import shallow_json
from gobang.model.errors import GobangError
from gobang.persistence import files
from gobang.persistence.errors import CannotWrite

UNFINISHED = "unfinished"


class Summary(NamedTuple):
    """What the list shows of one saved game, with the file's time and length to tell when that is stale."""

    file: str
    modified: int  # nanoseconds since the epoch
    length: int  # bytes
    title: str
    black: str
    white: str
    moves: int
    state: str  # UNFINISHED, "B", "W", "draw", or empty for another program's record with no result


_SUMMARY_TYPES = [str, int, int, str, str, str, int, str]


class SaveList:
    """Lists the saves folder through a cached index, so that unchanged games are not read again."""

    def __init__(self, folder: Path, summarise: Callable[[str, int, int], Summary | None]) -> None:
        """`summarise` reads a file that the index does not know, given its name, time and length, if it can."""
        self._folder = folder / "saves"
        self._index = folder / "saves-index.json"
        self._summarise = summarise

    def summaries(self) -> list[Summary]:
        """Every game that can be opened, the last played first. Only new and changed files are read."""
        known = self._read_index()
        found = {}
        for name, modified, length in self._listing():
            summary = known.get(name)
            if not summary or (summary.modified, summary.length) != (modified, length):
                summary = self._summarise(name, modified, length)
            if summary:
                found[name] = summary
        if found != known:
            with suppress(CannotWrite):
                files.write_bytes(self._index, json.dumps(list(found.values())).encode())
        return sorted(found.values(), key=lambda summary: summary.modified, reverse=True)

    def _listing(self) -> list[tuple[str, int, int]]:
        listing = []
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.lower().endswith(".sgf"):
                        status = entry.stat()
                        listing.append((entry.name, status.st_mtime_ns, status.st_size))
                    elif re.fullmatch(r"\..+\.\d+\.tmp", entry.name) and time.time() - entry.stat().st_mtime > 3600:
                        Path(entry).unlink()  # The half-written file of a program that was killed.
        return listing

    def _read_index(self) -> dict[str, Summary]:
        try:
            rows = shallow_json.loads(files.read_bytes(self._index).decode())
            return {row[0]: Summary(*row) for row in rows if list(map(type, row)) == _SUMMARY_TYPES}
        except (GobangError, ValueError, TypeError):
            return {}
