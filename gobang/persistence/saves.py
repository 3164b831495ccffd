"""The saved games: one SGF file each."""

from __future__ import annotations

import errno
import os
import re
from contextlib import suppress
from functools import partial
from typing import Callable, Iterator

from gobang.formats import sgf
from gobang.formats.encoding import own_passages
from gobang.formats.sgf_file import SgfFile
from gobang.model.annotations import carry_over
from gobang.model.errors import GobangError
from gobang.model.match_state import Aid, MatchState
from gobang.model.record import Line, Record
from gobang.persistence import files
from gobang.persistence.document import Content, Document
from gobang.persistence.errors import CannotRead, ContinuedAsCopy, Damaged, InUse, NewerVersion, Remedy
from gobang.persistence.own_records import RecordFile, without_game
from gobang.persistence.save_list import UNFINISHED, SaveList, Summary
from gobang.persistence.saved_game import (
    PRIVATE_PROPERTIES,
    VERSION,
    aids_of,
    format_version,
    from_record,
    new_id,
    to_record,
)
from gobang.persistence.stored_file import Change, Folder
from gobang.persistence.writer import Writer

_MAX_ID_LENGTH = 64
_MICROSECOND_NS = 1000

# A plain save is one as we write it, with nothing escaped and no pass. Matching it is many times quicker than parsing.
# The groups are Black's name, White's name, the title, the result and the moves. Each "_" stands for a plain value.
_PLAIN_SAVE = (
    r"\(;FF\[4]GM\[4]CA\[UTF-8]SZ\[\d+]RU\[\w+](?:PB\[(_)])?(?:PW\[(_)])?(?:GN\[(_)])?(?:DT\[_])?(?:RE\[([BW0])_])?"
    rf"GBV\[[1-{VERSION}]](?:(?:GB[A-Z])?\[_])*((?:\n;[BW]\[(?!tt)[a-z][a-z]])*)\)\n"
).replace("_", r"[^]\\\n\ufffd]*")


def _plain(data: bytes) -> re.Match[str] | None:
    return re.fullmatch(_PLAIN_SAVE, data.decode(errors="replace"))


def _with_game(state: MatchState, saved: bytes | None) -> bytes:
    """Return the bytes of the file `saved` with its game replaced by `state`.

    Whatever else is in the file, such as comments that the user added, stays.
    """
    record = to_record(state)
    if not saved or _plain(saved):
        return sgf.write(record)
    games = SgfFile(own_passages(saved))
    earlier = games.record(0)
    if earlier:
        for name in PRIVATE_PROPERTIES:
            earlier.root.properties.pop(name, None)
        carry_over(earlier, record)
    return games.with_game(0, sgf.write(record))


class SaveFile(RecordFile):
    """A save file. Its first game is the one that is played."""

    # The file's bytes at the time, if it was opened without getting its lock.
    _opened_without_lock: bytes | None = None
    _keeps_its_date = False  # The file's date is that of the last move, so a new title or a hint must not change it.
    _adopted_date: int | None = None

    def check(self, data: bytes) -> None:
        if not _plain(data) and format_version(sgf.read(data)[0]) > VERSION:
            raise NewerVersion(self.path)

    def record(self) -> Record:
        records = self.records()
        if not records:
            raise CannotRead(self.path, OSError(errno.ENOENT, ""))
        return records[0]

    def annotated(self, state: MatchState) -> Record:
        """Return the game as a record, with the comments, labels and variations that this file has for it."""
        with suppress(GobangError):  # The game can be saved elsewhere, whatever has become of this file.
            return sgf.read(_with_game(state, self.load()))[0]
        return to_record(state)

    def put(self, state: MatchState) -> None:
        self._keeps_its_date = False
        self._adopted_date = None
        self.change(partial(_with_game, state.copy()), key="game")

    def adopt(self, data: bytes, played: int, is_still_wanted: Callable[[bytes | None], bool]) -> None:
        """Write a game from another PC, under the time in nanoseconds at which it was played.

        `is_still_wanted` is given what the file holds by then. `Store.tidy` makes the last good copy later.
        """
        self._adopted_date = played
        self.change(lambda old: data if is_still_wanted(old) else old)

    def amend(self, change: Change) -> None:
        """Change a game that is not being played. Raises InUse if another window plays it."""
        self.open()
        self._keeps_its_date = True
        self.change(change)
        self.close()

    def open(self) -> None:
        super().open()
        self._opened_without_lock = None if self._lock.is_held else files.read_if_there(self.path)

    def _take_lock(self) -> None:
        """Take the lock. If it comes late and another window has played on meanwhile, keep that game as a new save."""
        super()._take_lock()
        theirs = self._opened_without_lock and files.read_if_there(self.path)
        if theirs and theirs != self._opened_without_lock:
            self._writer.file(f"saves/{new_id()}.sgf", SaveFile).change(lambda old: theirs)
        self._opened_without_lock = None

    def save(self) -> None:
        self.has_copy = self._adopted_date is None
        super().save()
        self._adopted_date = None

    def _write(self, data: bytes) -> None:
        keeps_date = self._keeps_its_date and self.path.exists()
        played = self.path.stat().st_mtime_ns if keeps_date else self._adopted_date
        super()._write(data)
        with suppress(OSError):
            if played:  # A microsecond is added, so that the list's cached summary is dropped.
                os.utime(self.path, ns=(played + _MICROSECOND_NS, played + _MICROSECOND_NS))


class Saves(Folder[SaveFile]):
    """The folder of saves."""

    def __init__(self, writer: Writer, save_list: SaveList) -> None:
        super().__init__(writer, "saves", SaveFile)
        self._list = save_list

    def slot_for(self, state: MatchState) -> SaveFile:
        slot = self.file(f"{state.id}.sgf")
        slot.is_open = True  # The first write takes its lock.
        return slot

    def put(self, slot: SaveFile, state: MatchState) -> None:
        self._list.note_played(slot.path.name)
        slot.put(state)

    def resume(self, name: str) -> tuple[MatchState, SaveFile]:
        """Open a save to play on, and return its match and its file.

        If another window holds the game, this one gets a copy, and that is reported.
        """
        slot = self.file(name)
        with suppress(InUse):
            slot.open()
        try:
            state = from_record(slot.record())
        except GobangError:
            slot.close()
            raise
        if slot.is_open:
            state.id = state.id or new_id()
            return state, slot
        self._writer.report(ContinuedAsCopy())
        state.copied_from = state.copied_from or state.id
        state.id = new_id()
        return state, self.slot_for(state)

    def read(self, name: str) -> Record:
        return self.file(name).record()

    def find(self, game_id: str) -> Record | None:
        if not game_id.isalnum() or len(game_id) > _MAX_ID_LENGTH:
            return None
        records = self.file(f"{game_id}.sgf").records()
        return records[0] if records else None

    def has_versions(self, game_id: str) -> bool:
        """Return whether an import has left a game in more than one save."""
        return any(name.startswith(f"{game_id}-") for name in self.names(".sgf"))

    def note_aid(self, game_id: str, aid: Aid) -> None:
        def with_aid(saved: bytes | None) -> bytes | None:
            if not saved:
                return None
            state = from_record(sgf.read(saved)[0])
            state.aids.add(aid)
            return _with_game(state, saved)

        self.file(f"{game_id}.sgf").amend(with_aid)

    def rename(self, name: str, title: str) -> None:
        """Set a save's title. The title is kept inside the file, not in its name, so it may be any text."""

        def with_title(saved: bytes | None) -> bytes | None:
            if not saved:
                return None
            record = sgf.read(saved)[0]
            record.info = record.info._replace(title=title)
            return SgfFile(own_passages(saved)).with_game(0, sgf.write(record))

        self.file(name).amend(with_title)

    def delete(self, name: str) -> None:
        slot = self.file(name)
        slot.amend(partial(without_game, slot.record()))

    def all_games(self) -> Iterator[MatchState]:
        """Yield each readable game that was played here, in the order in which they were last played."""
        for summary in reversed(self._list.summaries()):
            with suppress(GobangError):
                record = self.read(summary.file)
                if format_version(record):
                    yield from_record(record)

    def summary(self, name: str, modified: int, length: int) -> Summary | None:
        """Return a save's summary, or None if the file is gone or cannot be opened. The latter is reported."""
        try:
            # Thousands may have to be read at once, so a plain save that is on disk goes the shortest way.
            plain = length > 0 and _plain(files.read_bytes(self.path / name))
            records = [] if plain else self.file(name).records()
        except GobangError as error:
            self._writer.report(error)
            return None
        if plain:
            black, white, title, result, moves = plain.groups("")
            state = {"": UNFINISHED, "0": "draw"}.get(result, result)
            is_retry = f"][{Aid.RETRY.value}]" in plain[0]
            return Summary(name, modified, length, title, black, white, moves.count(";"), state, is_retry)
        return _summary_of(records[0], name, modified, length) if records else None


def _summary_of(record: Record, name: str, modified: int, length: int) -> Summary:
    line = Line(record)
    info = record.info
    outcome = line.outcome()
    if outcome:
        state = outcome.winner.value if outcome.winner else "draw"
    else:
        state = UNFINISHED if format_version(record) else ""
    is_retry = Aid.RETRY in aids_of(record)
    return Summary(name, modified, length, info.title, info.black, info.white, len(line.moves), state, is_retry)


class FromSaves(Document):
    """A document that can mostly be rebuilt from the saved games, if it is damaged and has no copy."""

    def __init__(self, writer: Writer, name: str, saves: Saves) -> None:
        super().__init__(writer, name)
        self._saves = saves

    def add_game(self, game: MatchState, date: str, content: Content) -> None:
        """Add to the content what one saved game says."""
        raise NotImplementedError

    def replacement_content(self, damage: Damaged) -> Content:
        damage.remedy = Remedy.FROM_SAVES
        content: Content = {}
        for game in self._saves.all_games():
            self.add_game(game, game.info.date, content)
        return content
