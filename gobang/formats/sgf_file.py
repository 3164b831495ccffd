"""Changing one game of an SGF file, while the others stay as they were written."""

from __future__ import annotations

import re

from gobang.formats import sgf, sgf_syntax
from gobang.formats.errors import FAULTS
from gobang.formats.source import Source
from gobang.model.record import Record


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
