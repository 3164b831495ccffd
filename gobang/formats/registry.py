"""One way in and one way out for every format. This module loads them all, so import it on first use."""

from __future__ import annotations

import gc
import re
from contextlib import contextmanager
from itertools import islice
from typing import Callable, Iterator, Sequence

from gobang.formats import contest, lib, openings, pos, psq, rec, rif, rows, sav, sgf, sgf_syntax, text
from gobang.formats.collection import Collection
from gobang.formats.encoding import ENCODINGS, Encoding, detect
from gobang.formats.errors import EmptyFile, NoGames, NotAGame, UnknownExtension
from gobang.formats.loss import Loss
from gobang.formats.source import PADDING, Progress, Source
from gobang.model.record import Record

__all__ = ["ENCODINGS", "READABLE", "WRITABLE", "Collection", "Loss", "read", "write"]

_Reader = Callable[[Source, Collection], None]
_SIGNED = {
    sgf_syntax.START: sgf.collect,
    psq.START: psq.collect,
    rif.START: rif.collect,
    contest.START: contest.collect,
}
_ONE_GAME_WRITERS = {".psq": psq.write, ".lib": lib.write, ".pos": pos.write, ".txt": text.write}
_HEAD = 2**16  # characters in which a format must show itself
_HEAD_ROWS = 50
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]")

WRITABLE = (".sgf", *_ONE_GAME_WRITERS)
READABLE = (*WRITABLE, ".rec", ".sav", ".rif", ".xml", ".pgn")


def read(data: bytes, name: str = "", encoding: str | None = None, progress: Progress | None = None) -> Collection:
    """The games in a file, by its content first and the extension of `name` second.

    `encoding` is one of ENCODINGS. Raises one of `errors.FAULTS` if no game can be read.
    """
    extension = "." + name.rpartition(".")[2].lower() if "." in name else ""
    if not data:
        raise EmptyFile
    if data.startswith(lib.SIGNATURE) or lib.is_unsigned_library(data):
        return lib.read(data, encoding, progress)
    if pos.fits(data) or (extension == ".pos" and data == b"\0"):
        return pos.read(data)
    try:
        return _read_text(data, extension, Encoding(encoding) if encoding else detect(data), progress)
    except NotAGame:  # Only its name tells a damaged file without a signature from any other bytes.
        if extension == ".lib" and data.startswith(lib.CENTRE):
            return lib.read(data, encoding, progress)
        if extension == ".pos" and pos.may_be_damaged(data):
            return pos.read(data)
        raise


def write(records: Sequence[Record], extension: str) -> tuple[bytes, set[Loss]]:
    """The file, and what these records have that it does not. Raises a FormatError if there can be no such file."""
    extension = extension.lower()
    if extension not in WRITABLE:
        raise UnknownExtension(extension, WRITABLE)
    if not records:
        raise NoGames
    if extension == ".sgf":
        return b"".join(map(sgf.write, records)), set()
    data, losses = _ONE_GAME_WRITERS[extension](records[0])
    return data, losses | ({Loss.FURTHER_GAMES} if len(records) > 1 else set())


def _read_text(data: bytes, extension: str, encoding: Encoding, progress: Progress | None) -> Collection:
    content = encoding.decode(data)
    if "\n" not in content:
        content = content.replace("\r", "\n")
    if not re.search(f"[^{PADDING}]", content):
        raise EmptyFile
    games = Collection()
    games.encoding, games.encoding_is_guess = encoding
    collect = _reader(content[:_HEAD], extension)
    with _garbage_collector_paused():
        collect(Source(content, progress), games)
    if not games:
        raise games.failure()
    return games


@contextmanager
def _garbage_collector_paused() -> Iterator[None]:
    """A large tree is millions of objects and no cycles, which it would look through again and again."""
    was_running = gc.isenabled()
    if was_running:
        gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _reader(head: str, extension: str) -> _Reader:
    """The earliest signature decides, since a comment may quote another. Formats without one go by their shape."""
    signatures = {found.start(): reader for start, reader in _SIGNED.items() if (found := start.search(head))}
    first = min(signatures, default=len(head))
    if _CONTROL.search(head[:first].rstrip(PADDING)):  # an archive or a picture, whatever it has inside
        raise NotAGame
    if signatures:
        return signatures[first]
    top = rows.parse(islice(Source(head).lines(), _HEAD_ROWS))
    if sav.fits(top, named=extension == ".sav"):
        return sav.collect
    if rec.fits(top, named=extension == ".rec"):
        return rec.collect
    return openings.collect if openings.fits(top) else text.collect
