"""Changing one game of an SGF file while the others stay as written, and rescuing the games of a damaged file."""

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
    """An SGF file whose games can be read, replaced, added and removed one at a time.

    A change to one game leaves every other byte as it was, even where the text was read in a wrong encoding.
    A game whose brackets are damaged does not count as a game, and is kept as text between the others.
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
        """Return the game at `index`, or None if it cannot be read, as a game of Go cannot."""
        try:
            return sgf.record_at(self._text, self._masked, self._spans[index][0])
        except FAULTS:
            return None

    def with_game(self, index: int, game: bytes) -> bytes:
        """Return the file's bytes with `game`, as `sgf.write` gives it, in place of the one at `index`.

        The game takes the encoding of the one that it replaces, unless that lacks one of its characters.
        """
        start, end = self._spans[index]
        game = game.rstrip()
        if not self._has_plain_brackets():
            return self._spliced_as_text(start, end, game)
        # The game's bytes are found by counting brackets, since a character may take several bytes.
        opening_brackets = self._text.count("(", 0, start + 1)
        closing_brackets = self._text.count(")", start, end)
        first = _offset_of(b"(", opening_brackets, self._data, 0)
        last = _offset_of(b")", closing_brackets, self._data, first)
        encoding = self._encoding_at(first)
        with suppress(UnicodeEncodeError):
            game = encoding.encode(_declaring(game, encoding))
        return self._data[:first] + game + self._data[last + 1 :]

    def with_game_added(self, game: bytes) -> bytes:
        """Return the file's bytes with `game` appended.

        The game stays in UTF-8, which it declares, unless the file is in an encoding such as UTF-16.
        """
        if not self._has_plain_brackets():
            end = len(self._text.rstrip(PADDING))
            return self._spliced_as_text(end, len(self._text), b"\n" + game)
        return self._data.rstrip(PADDING.encode()) + b"\n" + game

    def without_game(self, index: int) -> bytes:
        return self.with_game(index, b"")

    def _has_plain_brackets(self) -> bool:
        """Return whether each round bracket is its ASCII byte, and no other character holds that byte.

        That is not so in UTF-16.
        """
        is_one_byte = self._parts[0].encoding.encode("(") == b"("
        return is_one_byte and self._data.count(b"(") == self._text.count("(")

    def _spliced_as_text(self, start: int, end: int, game: bytes) -> bytes:
        """Return the whole file encoded afresh, with `game` in place of the text from `start` to `end`."""
        encoding = Encoding(self._parts[0].encoding.name)
        mark = "\ufeff" if self._data.startswith(encoding.encode("\ufeff", "replace")) else ""
        text = mark + self._text[:start] + _declaring(game, encoding) + self._text[end:]
        return encoding.encode(text, "replace")

    def _encoding_at(self, offset: int) -> Encoding:
        ends = accumulate(len(part.data) for part in self._parts)
        return next(part.encoding for part, end in zip(self._parts, ends) if offset < end)


def _offset_of(bracket: bytes, number: int, data: bytes, start: int) -> int:
    """Return the offset of the `number`th occurrence of `bracket` in `data`, counting from `start`."""
    offset = start - 1
    for _ in range(number):
        offset = data.index(bracket, offset + 1)
    return offset


def _declaring(game: bytes, encoding: Encoding) -> str:
    """Return a game's text with its CA changed to this encoding, or removed if the encoding is only a guess."""
    declaration = "" if encoding.is_guess else f"CA[{encoding.name}]"
    return game.decode().replace("CA[UTF-8]", declaration, 1)


def _as_utf8(text: str) -> bytes:
    return re.sub(r"(?<![A-Za-z])CA\[[\w -]{0,30}\]", "CA[UTF-8]", text).encode()


def readable_games(text: str) -> bytes:
    """Return an SGF file in UTF-8 that holds each game of a damaged text, as far as it can be read.

    >>> readable_games("(;B[hh](;W[ii];B[h")
    b'(;B[hh](;W[ii]))\\n'
    """
    starts = [start for start, _tree in sgf_syntax.trees(Source(text), sgf_syntax.masked(text))]
    games = (_sound_part(text[start:end]) for start, end in zip(starts, [*starts[1:], len(text)]))
    return b"".join(game + b"\n" for game in games if game)


def _sound_part(game: str) -> bytes:
    """Return the longest readable start of a game, with its brackets closed. It is found by binary search."""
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
            sound = attempt
            cuts = cuts[middle + 1 :]
    return sound


def _cuts(game: str) -> Iterator[tuple[int, int]]:
    """Yield each position at which a value or a variation ends, with the number of brackets open there."""
    token = re.compile(_TOKEN)
    position = depth = 0
    while found := token.match(game, position):
        word = found[1]
        position = found.end()
        if word == "(":
            depth += 1
        elif word == ")":
            depth -= 1
        if word not in ("(", ";"):
            yield position, depth
        if not depth:
            return
