"""The table of all players: as rows, as CSV for a spreadsheet, and as JSON."""

from __future__ import annotations

import csv
import io
import json
from typing import NamedTuple, Sequence

from gobang.controller.players import words
from gobang.controller.players.roster import all_standings
from gobang.i18n import _
from gobang.model.players import Player
from gobang.model.standings import Standing
from gobang.persistence.store import Store

_FIRST_CHINESE = "\u4e00"
_IN_DATES = "零一二三四五六七八九十年月日时時分秒上下午"  # The Chinese characters that dates and times use.


class PlayerRow(NamedTuple):
    """All that the table says of one player."""

    player: Player
    standing: Standing
    solved: int  # The number of lessons and puzzles solved.
    stars: int

    @property
    def last_played(self) -> str:
        return self.standing.games[-1].result.date if self.standing.games else ""

    def cells(self) -> list[str]:
        rating = self.standing.rating
        numbers = round(rating.value), *self.standing.total(), self.solved, self.stars
        return [self.player.name, words.rank(rating), *map(str, numbers), self.last_played]


def headings() -> list[str]:
    return [
        _("Name"),
        _("Rank"),
        _("Rating"),
        _("Won"),
        _("Lost"),
        _("Drawn"),
        _("Puzzles"),
        _("Stars"),
        _("Last game"),
    ]


def rows(store: Store) -> list[PlayerRow]:
    """Return a row for each player, with the highest rating first."""
    standings = all_standings(store)
    found = []
    for player in store.players.read().players:
        stars = [mark.stars for mark in store.progress.marks(player).values() if mark.stars]
        found.append(PlayerRow(player, standings[player.id], len(stars), sum(stars)))
    return sorted(found, key=lambda row: -row.standing.rating.value)


def as_csv(table: Sequence[PlayerRow]) -> bytes:
    """Return the table as the bytes of a CSV file.

    The file starts with a byte order mark, without which Excel does not read UTF-8. Every cell is quoted, so that a
    name stays whole in a spreadsheet that separates cells with `;`.
    """
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(headings())
    for row in table:
        name, *others = row.cells()
        writer.writerow([_name_cell(name), *others])
    return text.getvalue().encode("utf-8-sig")


def _name_cell(name: str) -> str:
    """Return the name in a form that a spreadsheet shows as plain text.

    A name that looks like a value becomes a formula, such as `="May 5"`. The usual leading apostrophe would be shown as
    part of the name.
    """
    if not _looks_like_a_value(name):
        return name
    escaped = name.replace('"', '""')
    return f'="{escaped}"'


def _looks_like_a_value(name: str) -> bool:
    """Return whether a spreadsheet might take the name for a formula, a truth value, a number, a date or a time."""
    if not name[0].isalnum() or name.upper() in ("TRUE", "FALSE"):
        return True
    has_chinese_word = any(char >= _FIRST_CHINESE and char.isalpha() and char not in _IN_DATES for char in name)
    return not has_chinese_word and any(char.isnumeric() for char in name)


def as_json(table: Sequence[PlayerRow]) -> str:
    players = [
        {
            "name": row.player.name,
            **row.standing.total()._asdict(),
            "rating": round(row.standing.rating.value),
            "rated_games": row.standing.rating.games,
            "solved": row.solved,
            "stars": row.stars,
            "last_played": row.last_played or None,
        }
        for row in table
    ]
    return json.dumps({"players": players})


def as_text(table: Sequence[PlayerRow]) -> str:
    if not table:
        return _("There are no players yet.")
    lines = [headings(), *(row.cells() for row in table)]
    return "\n".join("\t".join(line) for line in lines)
