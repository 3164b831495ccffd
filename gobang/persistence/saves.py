"""The saved games: one SGF file each."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path

from gobang.formats import sgf
from gobang.model.errors import GobangError
from gobang.model.record import Line, Record
from gobang.persistence import files
from gobang.persistence.errors import CannotWrite, ContinuedAsCopy, InUse, NewerVersion, Report
from gobang.persistence.locks import Lock, locked
from gobang.persistence.records import read_records
from gobang.persistence.save_list import UNFINISHED, Summary
from gobang.persistence.saved_game import VERSION, SavedGame, format_version, new_id

# A save as we write it, with nothing escaped. Recognising one is many times quicker than reading it.
_PLAIN_SAVE = (
    r"\(;FF\[4]GM\[4]CA\[UTF-8]SZ\[\d+]RU\[\w+](?:PB\[(_)])?(?:PW\[(_)])?(?:GN\[(_)])?(?:DT\[_])?(?:RE\[([BW0])_])?"
    rf"GBV\[{VERSION}](?:(?:GB[A-Z])?\[_])*((?:\n;[BW]\[[a-z][a-z]])*)\)\n"
).replace("_", r"[^]\\\n\ufffd]*")


class Slot:
    """A save file, which no other window writes from the first write until `close`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = Lock(path)

    def write(self, record: Record) -> None:
        self.lock.acquire()
        files.write_bytes(self.path, sgf.write(record))

    def close(self) -> None:
        self.lock.release()


class Saves:
    def __init__(self, folder: Path, report: Report) -> None:
        self._folder = folder / "saves"
        self._report = report

    def slot_for(self, saved: SavedGame) -> Slot:
        return Slot(self._folder / f"{saved.id}.sgf")

    def resume(self, file: str) -> tuple[SavedGame, Slot]:
        """Take a game to play on. If another window holds it, this one gets a copy, and that is reported."""
        slot = Slot(self._folder / file)
        copy = False
        try:
            slot.lock.acquire()
        except InUse:
            copy = True
        except CannotWrite as error:
            self._report(error)
        try:
            saved = SavedGame.from_record(self.read(file))
        except GobangError:
            slot.close()
            raise
        if not copy:
            return saved, slot
        self._report(ContinuedAsCopy())
        saved.id = new_id()
        return saved, self.slot_for(saved)

    def read(self, file: str) -> Record:
        record = read_records(self._folder / file)[0]
        if format_version(record) > VERSION:
            raise NewerVersion(self._folder / file)
        return record

    def rename(self, file: str, title: str) -> None:
        """A title lives inside the file, so that it may be any text at all."""
        path = self._folder / file
        with locked(path):
            records = [self.read(file), *read_records(path)[1:]]
            records[0].info = records[0].info._replace(title=title)
            with suppress(FileNotFoundError):
                played = path.stat().st_mtime_ns
                files.write_bytes(path, b"".join(map(sgf.write, records)))
                os.utime(path, ns=(played + 1000, played + 1000))  # The same place in the list, but not in the index.

    def delete(self, file: str) -> None:
        with locked(self._folder / file):
            files.delete(self._folder / file)

    def summary(self, file: str, modified: int, length: int) -> Summary:
        plain = re.fullmatch(_PLAIN_SAVE, files.read_bytes(self._folder / file).decode("utf-8", "replace"))
        if plain:
            black, white, title, result, moves = plain.groups("")
            state = {"": UNFINISHED, "0": "draw"}.get(result, result)
            return Summary(file, modified, length, title, black, white, moves.count(";"), state)
        record = self.read(file)
        line, info = Line(record), record.info
        outcome = line.outcome()
        if outcome:
            state = outcome.winner.value if outcome.winner else "draw"
        else:
            state = UNFINISHED if format_version(record) else ""
        return Summary(file, modified, length, info.title, info.black, info.white, len(line.moves), state)
