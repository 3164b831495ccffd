"""The reader for lists with a game on each line, in which tournament tools keep their openings.

A line is offsets from the centre (`8,-3, 6,-4`) or SGF's letters run together (`hhhgih`). Rows count downwards.
"""

from __future__ import annotations

import re
from string import ascii_lowercase

from gobang.formats import fields, rows
from gobang.formats.collection import Collection
from gobang.formats.errors import BadPoint, Unexpected
from gobang.formats.source import Source
from gobang.model.board import Point

_SMALL_SIZE = 15
_LARGE_SIZE = 20
_LIKE_GAME = re.compile(r"(?i)[-+]?\d\d?, ?[-+]?\d\d?(?:,|$)|hh[a-z]{2}|(?:[a-z]\d\d?[ ,]*){3}")
_LETTERS = re.compile(r"(?:[a-o]{2} ?){2,225}")


def fits(head: list[rows.Row], named: bool) -> bool:
    """Return whether any of a file's first rows is a game of an opening list."""
    return any(_offsets(row.text) for row in head)


def collect(source: Source, games: Collection) -> None:
    """Add each line's game to `games`. Unless a size is stated, all are on 15 lines if they fit, or else on 20."""
    reach = max(max(map(abs, _offsets(text)), default=0) for _, text in source.lines())
    stated = fields.in_lines((line, text) for line, text in source.lines() if not _LIKE_GAME.match(text))
    needed_size = _SMALL_SIZE if reach <= _SMALL_SIZE // 2 else _LARGE_SIZE
    size = stated.size() or needed_size
    rule = stated.rule(games.chosen_rule)
    for line, text in source.lines():
        centre = _SMALL_SIZE // 2 if text[0].isalpha() else size // 2  # Letters count from the edge.
        offsets = _offsets(text) or _short_game(text)
        coordinates = [offset + centre for offset in offsets]
        points = [Point(x, size - 1 - y) for x, y in zip(coordinates[::2], coordinates[1::2])]
        if not all(point.is_on(size) for point in points):
            games.skip(line, BadPoint(text, line))
        elif points:
            games.add_moves(points, size, rule=rule)
        elif _LIKE_GAME.match(text):
            games.skip(line, Unexpected(text, line))


def _short_game(text: str) -> list[int]:
    """Return the offsets on a line that `_offsets` rejects because they are too few, too large or all positive.

    Such a line does not show that a file is an opening list, but within one it is a game.
    """
    offsets = rows.numbers(text)
    return offsets if _LIKE_GAME.match(text) and not len(offsets) % 2 else []


def _offsets(text: str) -> list[int]:
    """Return a game's offsets from the centre, x and y in turn, or none if the line is not clearly a game."""
    text = text.lower()
    if _LETTERS.fullmatch(text):
        offsets = [ascii_lowercase.index(letter) - _SMALL_SIZE // 2 for letter in text.replace(" ", "")]
        points = list(zip(offsets[::2], offsets[1::2]))
        has_no_repeats = len(set(points)) == len(points)
        is_unlike_words = text.startswith("hh") or (len(points) > 5 and " " not in text)
        return offsets if has_no_repeats and is_unlike_words else []
    offsets = rows.numbers(text)
    has_pairs = len(offsets) >= 4 and len(offsets) % 2 == 0 and "," in text
    if not has_pairs or max(map(abs, offsets)) >= _LARGE_SIZE:
        return []
    is_unlike_table = min(offsets) <= 0 or re.match(r"\d,\d, \d,\d", text)
    return offsets if is_unlike_table else []
