"""The SGF files in the data folder. A user may have put another program's there, with several games."""

from __future__ import annotations

import threading
from contextlib import suppress

from gobang.formats import sgf
from gobang.formats.encoding import own_passages, text_of
from gobang.formats.sgf_file import SgfFile, readable_games
from gobang.model.errors import GobangError
from gobang.model.record import Line, Record
from gobang.persistence.errors import CannotWrite, Damaged
from gobang.persistence.stored_file import StoredFile
from gobang.persistence.writer import Writer


def without_game(record: Record, data: bytes | None) -> bytes | None:
    """Return an SGF file's bytes without this game, wherever it stands by now, or None if it was the only one."""
    if not data:
        return data
    games = list(map(sgf.write, sgf.read(data)))
    unwanted = sgf.write(record)
    if unwanted not in games:
        return data
    if len(games) == 1:
        return None
    return SgfFile(own_passages(data)).without_game(games.index(unwanted))


class RecordFile(StoredFile):
    """An SGF file. No other window writes it while it is open here, or while it has unwritten changes."""

    def __init__(self, writer: Writer, name: str) -> None:
        super().__init__(writer, name)
        self.is_open = False
        self._lock_mutex = threading.Lock()

    def check(self, data: bytes) -> None:
        sgf.read(data)

    def rebuild(self, damaged: bytes, damage: Damaged) -> bytes | None:
        """Return the file with only the moves that come before the damage, or None if there are none."""
        with suppress(GobangError):
            data = readable_games(text_of(own_passages(damaged)))
            damage.moves_rescued = max(len(Line(record).moves) for record in sgf.read(data))
            return data if damage.moves_rescued else None
        return None

    def records(self) -> list[Record]:
        """Return the file's games, or an empty list if there is no such file."""
        data = self.load()
        return sgf.read(data) if data else []

    def open(self) -> None:
        """Lock the file, or raise InUse if another window has it. If the disk refuses, the first write locks it."""
        with self._lock_mutex:
            with suppress(CannotWrite):
                self._lock.acquire()
            self.is_open = True

    def close(self) -> None:
        self.is_open = False
        self._writer.submit(self._give_up_lock)

    def _take_lock(self) -> None:
        with self._lock_mutex:
            self._lock.acquire()

    def _give_up_lock(self) -> None:
        with self._lock_mutex:
            if not self.is_open and (self._writer.is_closing or not self.has_changes):
                self._lock.release()
