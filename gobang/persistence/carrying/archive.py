"""An export: a .zip with some files of a data folder, in their own formats. Nothing in one is trusted.

The name of an entry only tells its kind, and never becomes a path. Entries of any other kind are not read.
"""

from __future__ import annotations

import io
import re
import struct
import time
import zipfile
import zlib
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple, Sequence

from gobang.formats import sgf
from gobang.formats.source import Progress
from gobang.model.errors import GobangError
from gobang.persistence import files
from gobang.persistence.classics import MAX_KEPT_SIZE
from gobang.persistence.document import Content, Document, parse
from gobang.persistence.errors import BadPart, CannotRead, NewerVersion, NotAnExport, TooLarge, TooManyParts
from gobang.persistence.saved_game import VERSION, format_version, game_id, player_ids_of
from gobang.persistence.store import DOCUMENTS, Store

MOST_ENTRIES = 50_000
MOST_UNPACKED = 128 * 2**20
MOST_IN_A_DOCUMENT = 8 * 2**20
PLAYERS = "players.json"
_NAME = re.compile(
    r"(?:[^/]*/)??(?:(?P<document>(?:players|results|leaderboard|homework|puzzles|bookmarks)\.json)"
    r"|(?P<folder>progress|events|saves|classics)/(?P<stem>[^/.][^/]*)\.(?P<suffix>json|sgf))"
)
_EARLIEST = (1980, 1, 2, 0, 0, 0)  # A .zip holds dates between these two.
_LATEST = (2099, 1, 1, 0, 0, 0)
_NANOSECONDS = 10**9
_COUNT_OFFSET = 10  # Where the record at the end of a .zip has the number of its entries.
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    NotImplementedError,
    RuntimeError,
    ValueError,
    OSError,
    OverflowError,
)


class CarriedGame(NamedTuple):
    """The file of one saved game."""

    data: bytes
    played: int  # The time of its last move, in nanoseconds since the epoch.
    id: str = ""
    players: Sequence[tuple[str, str]] = ()  # The id and the name of Black and of White.


class Archive(NamedTuple):
    """What an export holds."""

    documents: dict[str, Content]  # The files at the top of the data folder, by name.
    progress: dict[str, Content]  # By the id of the player.
    events: list[Content]
    saves: list[CarriedGame]
    classics: list[bytes]


def document_named(store: Store, name: str) -> Document:
    document: Document = getattr(store, DOCUMENTS[name])
    return document


def pack(store: Store, archive: Archive, progress: Progress) -> bytes:
    """Return an archive as the bytes of a .zip. Raises an error if it is over a limit, and so could not be imported."""
    now = time.time_ns()
    entries = [(name, document_named(store, name).dump(content), now) for name, content in archive.documents.items()]
    for player, content in archive.progress.items():
        entries.append((f"progress/{player}.json", store.progress.file("any.json").dump(content), now))
    for number, content in enumerate(archive.events, 1):
        entries.append((f"events/{number}.json", store.events.file("any.json").dump(content), now))
    _check_size(max(len(data) for _name, data, _time in entries), MOST_IN_A_DOCUMENT)
    entries += [(f"saves/{number}.sgf", game.data, game.played) for number, game in enumerate(archive.saves, 1)]
    entries += [(f"classics/{number}.sgf", data, now) for number, data in enumerate(archive.classics, 1)]
    if len(entries) > MOST_ENTRIES:
        raise TooManyParts(MOST_ENTRIES)
    _check_size(sum(len(data) for _name, data, _time in entries), MOST_UNPACKED)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as packed:
        for index, (name, data, nanoseconds) in enumerate(entries):
            progress(index / len(entries))
            year, month, day, hour, minute, second = time.localtime(max(0, nanoseconds) // _NANOSECONDS)[:6]
            date = min(max((year, month, day, hour, minute, second), _EARLIEST), _LATEST)
            packed.writestr(zipfile.ZipInfo(name, date), data, zipfile.ZIP_DEFLATED)
    _check_size(output.tell(), files.MAX_FILE_SIZE)
    return output.getvalue()


def read(store: Store, path: Path, progress: Progress, room: int = MOST_UNPACKED) -> tuple[Archive, int]:
    """Return an export and its unpacked size, which may be at most `room`. Any fault in it raises CannotRead."""
    data = files.read_bytes(path)
    try:
        entries = _unpack(data, room)
        archive = Archive({}, {}, [], [], [])
        for index, (entry, content) in enumerate(entries):
            progress(index / len(entries))
            _take(store, archive, entry, content)
        if PLAYERS not in archive.documents:
            raise NotAnExport(is_damaged=False)
    except GobangError as error:
        raise CannotRead(path, error) from error
    return archive, sum(len(content) for _entry, content in entries)


def _unpack(data: bytes, room: int) -> list[tuple[zipfile.ZipInfo, bytes]]:
    if data.count(b"PK\1\2") > MOST_ENTRIES:  # Each entry of the directory starts so. Listing a million takes long.
        raise TooManyParts(MOST_ENTRIES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            _check_the_directory(packed, data)
            entries = [entry for entry in packed.infolist() if _parts_of(entry)]
            _check_size(sum(entry.file_size for entry in entries), room, MOST_UNPACKED)
            if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
                raise NotAnExport(is_damaged=False)
            # No more is unpacked than an entry declares. One that holds more then fails its checksum.
            return [(entry, packed.open(entry).read(entry.file_size + 1)) for entry in entries]
    except _ZIP_FAULTS as error:
        raise NotAnExport(is_damaged=data.startswith(b"PK")) from error


def _check_the_directory(packed: zipfile.ZipFile, data: bytes) -> None:
    """Raise BadZipFile if the directory has lost an entry or misnames one. No checksum covers it."""
    (count,) = struct.unpack_from("<H", data, data.rindex(b"PK\5\6") + _COUNT_OFFSET)
    if len(packed.infolist()) != count:
        raise zipfile.BadZipFile
    for entry in filterfalse(_parts_of, packed.infolist()):
        packed.open(entry).close()  # Opening an entry compares its name with the one in its own header.


def _parts_of(entry: zipfile.ZipInfo) -> re.Match[str] | None:
    """Return the parts of an entry's name, if it is of a kind that is imported.

    The entries may lie in one folder, as when an export was unpacked and packed again.
    """
    name = entry.filename.replace("\\", "/")
    return None if name.startswith("copies/") else _NAME.fullmatch(name)


def _take(store: Store, archive: Archive, entry: zipfile.ZipInfo, data: bytes) -> None:
    """Check one entry, and add it to the archive."""
    parts = _parts_of(entry)
    assert parts
    try:
        if parts["document"]:
            archive.documents[parts["document"]] = _content(document_named(store, parts["document"]), data)
        elif parts.group("folder", "suffix") == ("progress", "json"):
            archive.progress[parts["stem"]] = _content(store.progress.file("any.json"), data)
        elif parts.group("folder", "suffix") == ("events", "json"):
            content = _content(store.events.file("any.json"), data)
            archive.events.extend([content] if "id" in content else [])
        elif parts.group("folder", "suffix") == ("saves", "sgf"):
            _check_size(len(data), files.MAX_FILE_SIZE)
            seconds = time.mktime((*min(max(entry.date_time, _EARLIEST), _LATEST), 0, 0, -1))
            archive.saves.append(carried_game(data, round(seconds) * _NANOSECONDS))
        elif parts.group("folder", "suffix") == ("classics", "sgf"):
            _check_size(len(data), MAX_KEPT_SIZE)
            sgf.read(data)
            archive.classics.append(data)
    except TooLarge:
        raise
    except (ValueError, OverflowError, GobangError) as error:
        raise BadPart(entry.filename, is_newer=isinstance(error, NewerVersion)) from error


def carried_game(data: bytes, played: int) -> CarriedGame:
    """Return a save's bytes with what they say of the game. Raises an error if they are no save of this release."""
    record = sgf.read(data)[0]
    if format_version(record) > VERSION:
        raise NewerVersion(Path())
    names = record.info.black, record.info.white
    return CarriedGame(data, played, game_id(record), list(zip(player_ids_of(record), names)))


def _content(kind: Document, data: bytes) -> Content:
    _check_size(len(data), MOST_IN_A_DOCUMENT)
    kind.check(data)
    return parse(data)


def _check_size(size: int, room: int, limit: int | None = None) -> None:
    if size > room:
        raise TooLarge(limit or room)
