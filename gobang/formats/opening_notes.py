"""How a tournament game was opened, as far as its moves do not show it. It is kept in private root properties."""

from __future__ import annotations

import re
from typing import Mapping, NamedTuple, Sequence

from gobang.formats import sgf
from gobang.model.board import Point
from gobang.model.record import Record

_RULE, _SWAPS, _OFFERS = "GBE", "GBX", "GBA"
_POINT = r"[a-z][1-9][0-9]?"
_MOST = 25  # With the move that was played, each still gets a letter.


class OpeningNotes(NamedTuple):
    """The rule's name, the moves after which the players exchanged colours, and the fifth moves on offer."""

    rule: str = ""
    swaps: Sequence[int] = ()
    offers: Sequence[Point] = ()  # The one that was played may be missing.

    @classmethod
    def of(cls, record: Record) -> OpeningNotes:
        swaps = [int(digit) for digit in re.findall("[1-5]", sgf.root_text(record, _SWAPS))]
        return cls(sgf.root_text(record, _RULE), swaps, _points(sgf.root_text(record, _OFFERS), record.size))


def from_rif(rule: str, game: Mapping[str, str]) -> dict[str, list[str]]:
    """`swap` has a sign for each chance: R or + for a swap, and - for none. `alt` has the rejected fifth moves."""
    signs = re.findall("[R+-]", game.get("swap", "").upper())
    first_chance = 1 if "taraguchi" in rule.lower() or len(signs) > 2 else 3
    swaps = " ".join(str(number) for number, sign in enumerate(signs[:5], first_chance) if sign != "-")
    values = {
        _RULE: sgf.escape(rule),
        _SWAPS: swaps,
        _OFFERS: " ".join(re.findall(_POINT, game.get("alt", "").lower())),
    }
    return {name: [value] for name, value in values.items() if value} if swaps or values[_OFFERS] else {}


def _points(text: str, size: int) -> list[Point]:
    return [point for point in map(Point.parse, re.findall(_POINT, text)[:_MOST]) if point.is_on(size)]
