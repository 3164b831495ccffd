"""One way in and one way out for every format. This module loads them all, so import it on first use."""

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
from gobang.formats.source import MAX_BYTES, PADDING, Progress, Source, unheard
from gobang.formats.text import reader as text_reader
from gobang.formats.text import writer as text_writer
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.model.text import whole

__all__ = ["ENCODINGS", "READABLE", "WRITABLE", "Collection", "Loss", "read", "read_text", "write"]

_Written = Tuple[bytes, Set[Loss]]
_Writer = Callable[[Sequence[Record], Progress], _Written]
_HEAD = 2**16  # characters in which a format must show itself
_HEAD_ROWS = 50
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]")


class _Binary(NamedTuple):
    """How a format of bytes is recognised and read."""

    fits: Callable[[bytes], bool]
    fits_by_name: Callable[[bytes], bool]  # Only its name tells a damaged file from any other bytes.
    read: Callable[[bytes, str | None, Progress | None, Collection], None]


class _Signed(NamedTuple):
    """How a text format with a signature is recognised and read."""

    signature: Pattern[str]
    read: Callable[[Source, Collection], None]


class _Shaped(NamedTuple):
    """How a text format is recognised by its first rows and by whether the file has its extension, and read."""

    fits: Callable[[list[rows.Row], bool], bool]
    read: Callable[[Source, Collection], None]


class _Format(NamedTuple):
    """A row of the table of formats. A writer goes with the first extension."""

    name: str
    extensions: tuple[str, ...]
    reader: _Binary | _Signed | _Shaped
    writer: _Writer | None = None


def _first_game(write_one: Callable[[Record, Progress], _Written]) -> _Writer:
    def write_first(records: Sequence[Record], progress: Progress) -> _Written:
        data, losses = write_one(records[0], progress)
        return data, losses | ({Loss.FURTHER_GAMES} if len(records) > 1 else set())

    return write_first


def _write_sgf(records: Sequence[Record], progress: Progress) -> _Written:
    """SGF holds all that a record has, so nothing is lost."""
    return sgf.write_all(records, progress), set()


def _fits_anything(head: list[rows.Row], named: bool) -> bool:
    return True


# Formats of one kind are tried in this order.
_FORMATS = (
    _Format("SGF", (".sgf",), _Signed(sgf_syntax.START, sgf.collect), _write_sgf),
    _Format("Piskvork", (".psq",), _Signed(psq.START, psq.collect), _first_game(psq.write)),
    _Format("RenLib library", (".lib",), _Binary(lib.fits, lib.fits_by_name, lib.collect), _first_game(lib.write)),
    _Format("RenLib position", (".pos",), _Binary(pos.fits, pos.fits_by_name, pos.collect), _first_game(pos.write)),
    _Format("RenjuNet", (".rif", ".xml"), _Signed(rif.START, rif.collect)),
    _Format("Chinese contest", (), _Signed(contest.START, contest.collect)),
    _Format("Gomocup transcript", (), _Shaped(transcript.fits, transcript.collect)),
    _Format("Yixin-Board", (".sav",), _Shaped(sav.fits, sav.collect)),
    _Format("Gomotur", (".rec",), _Shaped(rec.fits, rec.collect)),
    _Format("opening list", (), _Shaped(openings.fits, openings.collect)),
    _Format(
        "move list", (".txt", ".pgn"), _Shaped(_fits_anything, text_reader.collect), _first_game(text_writer.write)
    ),
)
_WRITERS = {each.extensions[0]: each.writer for each in _FORMATS if each.writer}

WRITABLE = tuple(_WRITERS)
READABLE = tuple(extension for each in _FORMATS for extension in each.extensions)


def read(
    data: bytes, name: str = "", encoding: str | None = None, progress: Progress | None = None, rule: Rule | None = None
) -> Collection:
    """The games in a file, by its content first and the extension of `name` second.

    `encoding` is one of ENCODINGS, or what `encoding.named` gives. `rule` replaces the file's.
    Raises one of `errors.FAULTS` if no game can be read.
    """
    if not data:
        raise EmptyFile
    extension = "." + name.rpartition(".")[2].lower() if "." in name else ""
    binary = [(each.reader, each.extensions) for each in _FORMATS if isinstance(each.reader, _Binary)]
    reader = next((reader for reader, _ in binary if reader.fits(data)), None)
    if not reader:
        try:
            return _decode_and_read(data, extension, encoding, progress, rule)
        except (NotAGame, EmptyFile):
            reader = next((reader for reader, own in binary if extension in own and reader.fits_by_name(data)), None)
            if not reader:
                raise
    games = Collection(rule)
    reader.read(data, encoding, progress, games)
    return games


def read_text(text: str, progress: Progress | None = None, rule: Rule | None = None) -> Collection:
    """The games in text that was pasted. Whatever encoding it declares, it has none."""
    return _read_text(whole(text).lstrip("\ufeff"), "", progress, rule)


def write(records: Sequence[Record], extension: str, progress: Progress | None = None) -> _Written:
    """The file, and what these records have that it does not.

    Raises a FormatError if there can be no such file, or if `read` would refuse it.
    """
    writer = _WRITERS.get(extension.lower())
    if not writer:
        raise UnknownExtension(extension.lower(), WRITABLE)
    if not records:
        raise NoGames
    progress = progress or unheard
    progress(0)
    data, losses = writer(records, progress)
    if len(data) > MAX_BYTES:
        raise WouldNotOpen(TooManyBytes(MAX_BYTES))
    return data, losses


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
    """A large tree is millions of objects and no cycles, which it would look through again and again."""
    was_running = gc.isenabled()
    if was_running:
        gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _text_reader(head: str, extension: str) -> _Signed | _Shaped:
    """The earliest signature decides, since a comment may quote another. Formats without one go by their shape."""
    signed = [each.reader for each in _FORMATS if isinstance(each.reader, _Signed)]
    by_start = {found.start(): reader for reader in signed if (found := reader.signature.search(head))}
    first = min(by_start, default=len(head))
    if _CONTROL.search(head[:first].rstrip(PADDING)):  # an archive or a picture, whatever it has inside
        raise NotAGame
    if by_start:
        return by_start[first]
    top = rows.parse(islice(Source(head).lines(), _HEAD_ROWS))
    shaped = [(each.reader, extension in each.extensions) for each in _FORMATS if isinstance(each.reader, _Shaped)]
    return next(reader for reader, named in shaped if reader.fits(top, named))
