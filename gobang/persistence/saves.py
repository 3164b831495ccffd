"""The saved games: one SGF file each."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path

from gobang.formats import sgf
from gobang.formats.encoding import decode
from gobang.formats.sgf_file import SgfFile
from gobang.model.annotations import carry_over
from gobang.model.errors import GobangError
from gobang.model.match_state import Aid, MatchState
from gobang.model.record import Line, Record
from gobang.persistence import files, own_records
from gobang.persistence.errors import CannotRead, CannotWrite, ContinuedAsCopy, InUse, NewerVersion, Report, SetAside
from gobang.persistence.locks import Lock, locked
from gobang.persistence.save_list import UNFINISHED, Summary
from gobang.persistence.saved_game import PRIVATE_PROPERTIES, VERSION, format_version, from_record, new_id, to_record

# A save as we write it, with nothing escaped. Recognising one is many times quicker than reading it.
_PLAIN_SAVE = (
    r"\(;FF\[4]GM\[4]CA\[UTF-8]SZ\[\d+]RU\[\w+](?:PB\[(_)])?(?:PW\[(_)])?(?:GN\[(_)])?(?:DT\[_])?(?:RE\[([BW0])_])?"
    rf"GBV\[[1-{VERSION}]](?:(?:GB[A-Z])?\[_])*((?:\n;[BW]\[[a-z][a-z]])*)\)\n"
).replace("_", r"[^]\\\n\ufffd]*")


class Slot:
    """A save file, which no other window plays on in from the first write until `close`.

    Whatever else is written to it, such as comments from Study, stays in it as the game goes on.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = Lock(path)
        self._written: tuple[int, int] | None = None  # the file's time and length when we last wrote it
        self._annotated_file: SgfFile | None = None  # as it was found, if that was more than a plain save

    def write(self, record: Record) -> None:
        self.lock.acquire()
        games = self._annotations()
        data = games.with_game(0, sgf.write(_with_annotations(record, games))) if games else sgf.write(record)
        files.write_bytes(self.path, data)
        self._written = self._stamp()

    def annotated(self, record: Record) -> Record:
        """The game with all that the file says about it."""
        games = self._annotations()
        return _with_annotations(record, games) if games else record

    def _annotations(self) -> SgfFile | None:
        stamp = self._stamp()
        if stamp and stamp != self._written:
            with suppress(CannotRead):
                text = decode(files.read_bytes(self.path))
                if not re.fullmatch(_PLAIN_SAVE, text):
                    self._annotated_file = SgfFile(text)
        return self._annotated_file

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def close(self) -> None:
        self.lock.release()


def _with_annotations(record: Record, games: SgfFile) -> Record:
    earlier = games.record(0)
    if earlier:
        for name in PRIVATE_PROPERTIES:
            earlier.root.properties.pop(name, None)
        carry_over(earlier, record)
    return record


class Saves:
    """The folder of saves."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder / "saves"
        self._report = report

    def slot_for(self, state: MatchState) -> Slot:
        return Slot(self.folder / f"{state.id}.sgf")

    def resume(self, file: str) -> tuple[MatchState, Slot]:
        """Take a game to play on. If another window holds it, this one gets a copy, and that is reported."""
        slot = Slot(self.folder / file)
        copy = False
        try:
            slot.lock.acquire()
        except InUse:
            copy = True
        except CannotWrite as error:
            self._report(error)
        try:
            state = from_record(self.read(file))
        except GobangError:
            slot.close()
            raise
        if not copy:
            state.id = state.id or new_id()
            return state, slot
        self._report(ContinuedAsCopy())
        state.id, state.copied_from = new_id(), state.copied_from or state.id
        return state, self.slot_for(state)

    def read(self, file: str) -> Record:
        record = own_records.read_records(self.folder / file)[0]
        if format_version(record) > VERSION:
            raise NewerVersion(self.folder / file)
        return record

    def find(self, game_id: str) -> Record | None:
        file = f"{game_id}.sgf"
        return self.read(file) if game_id.isalnum() and len(game_id) <= 64 and (self.folder / file).exists() else None

    def note_aid(self, game_id: str, aid: Aid) -> None:
        """In a game that is not being played. Raises InUse if another window plays it."""
        slot = Slot(self.folder / f"{game_id}.sgf")
        slot.lock.acquire()
        try:
            state = from_record(self.read(slot.path.name))
            state.aids.add(aid)
            slot.write(to_record(state))
        finally:
            slot.close()

    def rename(self, file: str, title: str) -> None:
        """A title lives inside the file, so that it may be any text at all."""
        path = self.folder / file
        with locked(path):
            record = self.read(file)
            record.info = record.info._replace(title=title)
            with suppress(FileNotFoundError):
                played = path.stat().st_mtime_ns
                files.write_bytes(path, own_records.read_file(path).with_game(0, sgf.write(record)))
                os.utime(path, ns=(played + 1000, played + 1000))  # The same place in the list, but not in the index.

    def delete(self, file: str) -> None:
        with locked(self.folder / file):
            own_records.delete_game(self.folder / file, 0)

    def summary(self, file: str, modified: int, length: int) -> Summary | None:
        """None, and a report, for a file that cannot be opened. A damaged one keeps its whole moves."""
        try:
            return self._summary(file, modified, length)
        except GobangError as error:
            news = own_records.set_aside_if_damaged(error, self.folder.parent)
        self._report(news)
        return self.summary(file, modified, length) if isinstance(news, SetAside) and news.moves_rescued else None

    def _summary(self, file: str, modified: int, length: int) -> Summary:
        plain = re.fullmatch(_PLAIN_SAVE, files.read_bytes(self.folder / file).decode("utf-8", "replace"))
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
