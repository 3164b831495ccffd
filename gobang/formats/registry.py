"""The table of file formats, and the functions that read or write a file in any of them.

This module loads every format, so import it on first use and not at start-up.
"""

from __future__ import annotations

import gc
import re
from contextlib import contextmanager
from itertools import islice
from typing import Callable, Iterator, NamedTuple, Pattern, Sequence, Set, Tuple

from gobang.formats import contest, lib, openings, pos, psq, rec, rif, rows, sav, sgf, sgf_syntax, transcript
from gobang.formats.collection import Collection
from gobang.formats.encoding import ENCODINGS, encoding_of, passages, text_of
from gobang.formats.errors import EmptyFile, NoGames, NotAGame, TooManyBytes, Unexpected, UnknownExtension, WouldNotOpen
from gobang.formats.loss import Loss
from gobang.formats.source import MAX_BYTES, PADDING, Progress, Source, ignore_progress
from gobang.formats.text import reader as text_reader
from gobang.formats.text import writer as text_writer
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.model.text import whole

__all__ = ["ENCODINGS", "READABLE", "WRITABLE", "Collection", "Loss", "read", "read_text", "write"]

_Written = Tuple[bytes, Set[Loss]]
_Writer = Callable[[Sequence[Record], Progress], _Written]
_HEAD = 2**16  # A text format must be recognisable from this many characters.
_HEAD_ROWS = 50  # A text format without a signature must be recognisable from this many rows.
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]")


class _BinaryReader(NamedTuple):
    """The functions that recognise and read a binary format."""

    fits: Callable[[bytes], bool]
    fits_by_name: Callable[[bytes], bool]  # A looser test for a file with the format's extension, which may be damaged.
    read: Callable[[bytes, str | None, Progress | None, Collection], None]


class _SignatureReader(NamedTuple):
    """The pattern that identifies a text format, and the function that reads it."""

    signature: Pattern[str]
    read: Callable[[Source, Collection], None]


class _ShapeReader(NamedTuple):
    """The functions that recognise and read a text format that has no signature.

    `fits` is given the file's first rows, and whether the file has the format's extension.
    """

    fits: Callable[[list[rows.Row], bool], bool]
    read: Callable[[Source, Collection], None]


class _Format(NamedTuple):
    """One file format with its reader and its writer, if any. The writer is chosen by the first extension."""

    name: str
    extensions: tuple[str, ...]
    reader: _BinaryReader | _SignatureReader | _ShapeReader
    writer: _Writer | None = None


def _first_game(write_one: Callable[[Record, Progress], _Written]) -> _Writer:
    """Turn a writer of one record into a writer of several, which writes the first and reports the rest as lost."""

    def write_first(records: Sequence[Record], progress: Progress) -> _Written:
        data, losses = write_one(records[0], progress)
        if len(records) > 1:
            losses = losses | {Loss.FURTHER_GAMES}
        return data, losses

    return write_first


def _write_sgf(records: Sequence[Record], progress: Progress) -> _Written:
    """Return the records as one SGF file, and no losses: SGF holds all that a record has."""
    return sgf.write_all(records, progress), set()


def _fits_anything(head: list[rows.Row], named: bool) -> bool:
    return True


# Formats of one kind are tried in this order.
_FORMATS = (
    _Format("SGF", (".sgf",), _SignatureReader(sgf_syntax.START, sgf.collect), _write_sgf),
    _Format("Piskvork", (".psq",), _SignatureReader(psq.START, psq.collect), _first_game(psq.write)),
    _Format(
        "RenLib library", (".lib",), _BinaryReader(lib.fits, lib.fits_by_name, lib.collect), _first_game(lib.write)
    ),
    _Format(
        "RenLib position", (".pos",), _BinaryReader(pos.fits, pos.fits_by_name, pos.collect), _first_game(pos.write)
    ),
    _Format("RenjuNet", (".rif", ".xml"), _SignatureReader(rif.START, rif.collect)),
    _Format("Chinese contest", (), _SignatureReader(contest.START, contest.collect)),
    _Format("Gomocup transcript", (), _ShapeReader(transcript.fits, transcript.collect)),
    _Format("Yixin-Board", (".sav",), _ShapeReader(sav.fits, sav.collect)),
    _Format("Gomotur", (".rec",), _ShapeReader(rec.fits, rec.collect)),
    _Format("opening list", (), _ShapeReader(openings.fits, openings.collect)),
    _Format(
        "move list", (".txt", ".pgn"), _ShapeReader(_fits_anything, text_reader.collect), _first_game(text_writer.write)
    ),
)
_WRITERS = {each.extensions[0]: each.writer for each in _FORMATS if each.writer}

WRITABLE = tuple(_WRITERS)
READABLE = tuple(extension for each in _FORMATS for extension in each.extensions)


def read(
    data: bytes, name: str = "", encoding: str | None = None, progress: Progress | None = None, rule: Rule | None = None
) -> Collection:
    """Return the games in a file. Its content decides the format, and failing that the extension of `name`.

    `encoding` is one of ENCODINGS, or what `encoding.named` gives. `rule` replaces the file's.
    Raises one of `errors.FAULTS` if no game can be read.
    """
    if not data:
        raise EmptyFile
    extension = "." + name.rpartition(".")[2].lower() if "." in name else ""
    reader = _binary_reader(data)
    if not reader:
        try:
            return _decode_and_read(data, extension, encoding, progress, rule)
        except (NotAGame, EmptyFile):
            reader = _binary_reader_by_name(data, extension)
            if not reader:
                raise
    games = Collection(rule)
    reader.read(data, encoding, progress, games)
    return games


def read_text(text: str, progress: Progress | None = None, rule: Rule | None = None) -> Collection:
    """Return the games in pasted text. The text is already decoded, so an encoding that it declares is ignored."""
    return _read_text(whole(text).lstrip("\ufeff"), "", progress, rule)


def write(records: Sequence[Record], extension: str, progress: Progress | None = None) -> _Written:
    """Return the bytes of a file with this extension, and what the records have that the file lacks.

    Raises a FormatError if there can be no such file, or if `read` would refuse it.
    """
    writer = _WRITERS.get(extension.lower())
    if not writer:
        raise UnknownExtension(extension.lower(), WRITABLE)
    if not records:
        raise NoGames
    progress = progress or ignore_progress
    progress(0)
    data, losses = writer(records, progress)
    if len(data) > MAX_BYTES:
        raise WouldNotOpen(TooManyBytes(MAX_BYTES))
    return data, losses


def _binary_reader(data: bytes) -> _BinaryReader | None:
    """Return the reader of the binary format that recognises these bytes, if any does."""
    for each in _FORMATS:
        if isinstance(each.reader, _BinaryReader) and each.reader.fits(data):
            return each.reader
    return None


def _binary_reader_by_name(data: bytes, extension: str) -> _BinaryReader | None:
    """Return the reader of the binary format with this extension, if the bytes could be a damaged file of it."""
    for each in _FORMATS:
        if isinstance(each.reader, _BinaryReader) and extension in each.extensions and each.reader.fits_by_name(data):
            return each.reader
    return None


def _decode_and_read(
    data: bytes, extension: str, chosen: str | None, progress: Progress | None, rule: Rule | None
) -> Collection:
    parts = passages(data, chosen)
    encoding = encoding_of(parts)
    try:
        games = _read_text(text_of(parts), extension, progress, rule)
    except Unexpected as error:
        error.guessed_encoding = encoding.name if encoding.is_guess else ""
        raise
    games.encoding, games.encoding_is_guess = encoding
    return games


def _read_text(content: str, extension: str, progress: Progress | None, rule: Rule | None) -> Collection:
    if "\n" not in content.rstrip(PADDING):
        content = content.replace("\r", "\n")
    if not re.search(f"[^{PADDING}]", content):
        raise EmptyFile
    games = Collection(rule)
    reader = _text_reader(content[:_HEAD], extension)
    with _garbage_collector_paused():
        reader.read(Source(content, progress), games)
    if not games:
        raise games.failure()
    return games


@contextmanager
def _garbage_collector_paused() -> Iterator[None]:
    """Turn the garbage collector off within the block.

    A large tree is millions of objects without cycles, which the collector would look through again and again.
    """
    was_running = gc.isenabled()
    if was_running:
        gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _text_reader(head: str, extension: str) -> _SignatureReader | _ShapeReader:
    """Return the reader for a text that starts with `head`.

    The earliest signature decides, since a comment may quote another. Formats without one go by the shape of their
    rows.
    """
    signed = [each.reader for each in _FORMATS if isinstance(each.reader, _SignatureReader)]
    by_start = {}
    for reader in signed:
        found = reader.signature.search(head)
        if found:
            by_start[found.start()] = reader
    first = min(by_start, default=len(head))
    if _CONTROL.search(head[:first].rstrip(PADDING)):  # The file is an archive or a picture, whatever is inside.
        raise NotAGame
    if by_start:
        return by_start[first]
    top = rows.parse(islice(Source(head).lines(), _HEAD_ROWS))
    shaped = [(each.reader, extension in each.extensions) for each in _FORMATS if isinstance(each.reader, _ShapeReader)]
    return next(reader for reader, named in shaped if reader.fits(top, named))
