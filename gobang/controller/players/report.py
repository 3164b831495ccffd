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
_IN_DATES = "零一二三四五六七八九十年月日时時分秒上下午"


class PlayerRow(NamedTuple):
    """All that the table says of one player."""

    player: Player
    standing: Standing
    solved: int  # lessons and puzzles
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
    """The highest rating first."""
    table, found = all_standings(store), []
    for player in store.players.read().players:
        stars = [mark.stars for mark in store.progress.marks(player).values() if mark.stars]
        found.append(PlayerRow(player, table[player.id], len(stars), sum(stars)))
    return sorted(found, key=lambda row: -row.standing.rating.value)


def as_csv(table: Sequence[PlayerRow]) -> bytes:
    """Excel reads UTF-8 only after a byte order mark. Quotes keep a name whole where cells are parted by `;`."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(headings())
    for row in table:
        name, *others = row.cells()
        writer.writerow([_as_text(name), *others])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet shows `="May 5"` as the text May 5. It would show an apostrophe before the name as well."""
    if not _looks_like_a_value(name):
        return name
    escaped = name.replace('"', '""')
    return f'="{escaped}"'


def _looks_like_a_value(name: str) -> bool:
    """Whether a spreadsheet might take the name for a formula, a truth value, a number, a date or a time."""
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
    lines = [headings(), *(row.cells() for row in table)]
    return "\n".join("\t".join(line) for line in lines) if table else _("There are no players yet.")
