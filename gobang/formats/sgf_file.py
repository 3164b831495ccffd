"""An SGF file as text: changing one game while the others stay as written, and rescuing what is sound."""

from __future__ import annotations

import re
from typing import Iterator

from gobang.formats import sgf, sgf_syntax
from gobang.formats.errors import FAULTS
from gobang.formats.source import Source
from gobang.model.record import Record

_TOKEN = r"(?s)\s*([();]|\w*\[(?:[^]\\\0]|\\.){0,99999}\])"


class SgfFile:
    """The text of an SGF file, and where its games are. A game whose brackets are damaged is just text between them."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._masked = sgf_syntax.masked(text)
        trees = sgf_syntax.trees(Source(text), self._masked)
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
        """The file in UTF-8, with `game` in place of the one at `index`."""
        start, end = self._spans[index]
        return _as_utf8(self._text[:start]) + game.rstrip() + _as_utf8(self._text[end:])

    def with_game_added(self, game: bytes) -> bytes:
        return _as_utf8(self._text.rstrip("\0\x1a \t\r\n")) + b"\n" + game

    def without_game(self, index: int) -> bytes:
        return self.with_game(index, b"")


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
