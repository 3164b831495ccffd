"""An SGF file as a whole: changing one game while the others stay as written, and rescuing what is sound."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import accumulate
from typing import Iterator, Sequence

from gobang.formats import sgf, sgf_syntax
from gobang.formats.encoding import Encoding, Passage, text_of
from gobang.formats.errors import FAULTS
from gobang.formats.source import PADDING, Source
from gobang.model.record import Record

_TOKEN = r"(?s)\s*([();]|\w*\[(?:[^]\\\0]|\\.){0,99999}\])"


class SgfFile:
    """An SGF file, and where its games are. A game whose brackets are damaged is just text between them.

    A change to one game leaves every other byte as it was, even where the text was read in a wrong encoding.
    """

    def __init__(self, parts: Sequence[Passage]) -> None:
        self._parts = parts
        self._data = b"".join(part.data for part in parts)
        self._text = text_of(parts)
        self._masked = sgf_syntax.masked(self._text)
        trees = sgf_syntax.trees(Source(self._text), self._masked)
        self._spans = [(start, tree.end) for start, tree in trees if isinstance(tree, sgf_syntax.Tree)]

    def __len__(self) -> int:
        return len(self._spans)

    def record(self, index: int) -> Record | None:
        """None for a game that cannot be read, such as one of Go."""
        try:
            return sgf.record_at(self._text, self._masked, self._spans[index][0])
        except FAULTS:
            return None

    def with_game(self, index: int, game: bytes) -> bytes:
        """The file with `game`, as `sgf.write` gives it, in place of the one at `index`.

        The game takes the encoding of the one that it replaces, unless that lacks one of its characters.
        """
        start, end = self._spans[index]
        game = game.rstrip()
        if not self._has_plain_brackets():
            return self._spliced_as_text(start, end, game)
        first = _offset_of(b"(", self._text.count("(", 0, start + 1), self._data, 0)
        last = _offset_of(b")", self._text.count(")", start, end), self._data, first)
        encoding = self._encoding_at(first)
        with suppress(UnicodeEncodeError):
            game = encoding.encode(_declaring(game, encoding))
        return self._data[:first] + game + self._data[last + 1 :]

    def with_game_added(self, game: bytes) -> bytes:
        """The game stays in UTF-8, which it declares, unless the file is in an encoding such as UTF-16."""
        if not self._has_plain_brackets():
            end = len(self._text.rstrip(PADDING))
            return self._spliced_as_text(end, len(self._text), b"\n" + game)
        return self._data.rstrip(PADDING.encode()) + b"\n" + game

    def without_game(self, index: int) -> bytes:
        return self.with_game(index, b"")

    def _has_plain_brackets(self) -> bool:
        """Whether each round bracket is its ASCII byte, and no other character holds that byte. UTF-16 is not so."""
        is_one_byte = self._parts[0].encoding.encode("(") == b"("
        return is_one_byte and self._data.count(b"(") == self._text.count("(")

    def _spliced_as_text(self, start: int, end: int, game: bytes) -> bytes:
        encoding = Encoding(self._parts[0].encoding.name)
        mark = "\ufeff" if self._data.startswith(encoding.encode("\ufeff", "replace")) else ""
        text = mark + self._text[:start] + _declaring(game, encoding) + self._text[end:]
        return encoding.encode(text, "replace")

    def _encoding_at(self, offset: int) -> Encoding:
        ends = accumulate(len(part.data) for part in self._parts)
        return next(part.encoding for part, end in zip(self._parts, ends) if offset < end)


def _offset_of(bracket: bytes, number: int, data: bytes, start: int) -> int:
    """Where the bracket stands that is the `number`th of its kind from `start` on."""
    offset = start - 1
    for _ in range(number):
        offset = data.index(bracket, offset + 1)
    return offset


def _declaring(game: bytes, encoding: Encoding) -> str:
    """The text of a game that is to be written in this encoding. A guess may be wrong, so it is not declared."""
    declaration = "" if encoding.is_guess else f"CA[{encoding.name}]"
    return game.decode().replace("CA[UTF-8]", declaration, 1)


def _as_utf8(text: str) -> bytes:
    return re.sub(r"(?<![A-Za-z])CA\[[\w -]{0,30}\]", "CA[UTF-8]", text).encode()


def sound_games(text: str) -> bytes:
    """Each game of a damaged file, as far as it can be read.

    >>> sound_games("(;B[hh](;W[ii];B[h")
    b'(;B[hh](;W[ii]))\\n'
    """
    starts = [start for start, _tree in sgf_syntax.trees(Source(text), sgf_syntax.masked(text))]
    games = (_sound_part(text[start:end]) for start, end in zip(starts, [*starts[1:], len(text)]))
    return b"".join(game + b"\n" for game in games if game)


def _sound_part(game: str) -> bytes:
    """The longest start of a game that reads, found by halving."""
    cuts = list(_cuts(game))
    sound = b""
    while cuts:
        middle = len(cuts) // 2
        end, open_brackets = cuts[middle]
        attempt = _as_utf8(game[:end] + ")" * open_brackets)
        try:
            sgf.read(attempt)
        except FAULTS:
            cuts = cuts[:middle]
        else:
            sound, cuts = attempt, cuts[middle + 1 :]
    return sound


def _cuts(game: str) -> Iterator[tuple[int, int]]:
    """The end of each whole value or variation, with the number of brackets that are open there."""
    token = re.compile(_TOKEN)
    position = depth = 0
    while found := token.match(game, position):
        word, position = found[1], found.end()
        depth += (word == "(") - (word == ")")
        if word not in ("(", ";"):
            yield position, depth
        if not depth:
            return
