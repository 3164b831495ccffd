"""The facts of a tournament opening that its moves do not show, kept in Gobang's own SGF root properties."""

from __future__ import annotations

import re
from typing import Mapping, NamedTuple, Sequence

from gobang.formats import sgf
from gobang.model.board import Point
from gobang.model.record import Record

_RULE = "GBE"
_SWAPS = "GBX"
_OFFERS = "GBA"
_POINT = r"[a-z][1-9][0-9]?"
_MAX_OFFERS = 25  # With the move that was played, each still gets a letter.
_MAX_SWAPS = 5


class OpeningNotes(NamedTuple):
    """A game's opening rule by name, the moves after which the players swapped, and the fifth moves on offer."""

    rule: str = ""
    swaps: Sequence[int] = ()
    offers: Sequence[Point] = ()  # The one that was played may be missing.

    @classmethod
    def of(cls, record: Record) -> OpeningNotes:
        """Return the notes in a record's root properties. They are empty if it has none."""
        swaps = [int(digit) for digit in re.findall("[1-5]", sgf.root_text(record, _SWAPS))]
        offers = _points(sgf.root_text(record, _OFFERS), record.size)
        return cls(sgf.root_text(record, _RULE), swaps, offers)


def from_rif(rule: str, game: Mapping[str, str]) -> dict[str, list[str]]:
    """Return the SGF root properties for the swaps and offers of a RenjuNet game, or none if it has neither.

    `game` holds its attributes. `swap` has a sign for each chance to swap: R or + for a swap, and - for none. `alt` has
    the rejected fifth moves.
    """
    signs = re.findall("[R+-]", game.get("swap", "").upper())
    first_chance = 1 if "taraguchi" in rule.lower() or len(signs) > 2 else 3
    chances = enumerate(signs[:_MAX_SWAPS], first_chance)
    swaps = " ".join(str(number) for number, sign in chances if sign != "-")
    offers = " ".join(re.findall(_POINT, game.get("alt", "").lower()))
    if not swaps and not offers:
        return {}
    values = {_RULE: sgf.escape(rule), _SWAPS: swaps, _OFFERS: offers}
    return {name: [value] for name, value in values.items() if value}


def _points(text: str, size: int) -> list[Point]:
    names = re.findall(_POINT, text)[:_MAX_OFFERS]
    return [point for point in map(Point.parse, names) if point.is_on(size)]
