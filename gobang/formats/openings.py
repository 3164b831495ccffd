"""Lists with a game on each line, as tournament tools keep their openings.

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

_SIZES = (15, 20)
_LIKE_GAME = re.compile(r"(?i)[-+]?\d\d?, ?[-+]?\d\d?(?:,|$)|hh[a-z]{2}|(?:[a-z]\d\d?[ ,]*){3}")
_LETTERS = re.compile(r"(?:[a-o]{2} ?){2,225}")


def fits(head: list[rows.Row], named: bool) -> bool:
    return any(_offsets(row.text) for row in head)


def collect(source: Source, games: Collection) -> None:
    """The whole list is on the smallest board that holds it."""
    reach = max(max(map(abs, _offsets(text)), default=0) for _, text in source.lines())
    terms = fields.in_lines(each for each in source.lines() if not _LIKE_GAME.match(each[1]))
    size = terms.size() or (_SIZES[0] if reach <= _SIZES[0] // 2 else _SIZES[1])
    rule = terms.rule(games.chosen_rule)
    for line, text in source.lines():
        centre = _SIZES[0] // 2 if text[0].isalpha() else size // 2  # Letters count from the edge.
        lines = [offset + centre for offset in _offsets(text) or _short_game(text)]
        points = [Point(x, size - 1 - y) for x, y in zip(lines[::2], lines[1::2])]
        if not all(point.is_on(size) for point in points):
            games.skip(line, BadPoint(text, line))
        elif points:
            games.add_moves(points, size, rule=rule)
        elif _LIKE_GAME.match(text):
            games.skip(line, Unexpected(text, line))


def _short_game(text: str) -> list[int]:
    """Offsets that are too few, or all too large, to tell a list by. Within one they are a game."""
    offsets = rows.numbers(text)
    return offsets if _LIKE_GAME.match(text) and not len(offsets) % 2 else []


def _offsets(text: str) -> list[int]:
    """x and y in turn; empty for a line that is something else, such as a word or a row of a table."""
    text = text.lower()
    if _LETTERS.fullmatch(text):
        offsets = [ascii_lowercase.index(letter) - _SIZES[0] // 2 for letter in text.replace(" ", "")]
        points = list(zip(offsets[::2], offsets[1::2]))
        is_game = len(set(points)) == len(points) and (text.startswith("hh") or (len(points) > 5 and " " not in text))
        return offsets if is_game else []
    offsets = rows.numbers(text)
    is_game = len(offsets) >= 4 and not len(offsets) % 2 and "," in text and max(map(abs, offsets)) < _SIZES[1]
    return offsets if is_game and (min(offsets) <= 0 or re.match(r"\d,\d, \d,\d", text)) else []
