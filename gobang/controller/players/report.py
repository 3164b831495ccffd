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


class Row(NamedTuple):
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


def rows(store: Store) -> list[Row]:
    """The highest rating first."""
    table, found = all_standings(store), []
    for player in store.players.read().players:
        stars = [mark.stars for mark in store.progress.marks(player).values() if mark.stars]
        found.append(Row(player, table[player.id], len(stars), sum(stars)))
    return sorted(found, key=lambda row: -row.standing.rating.value)


def as_csv(table: Sequence[Row]) -> bytes:
    """Excel reads UTF-8 only after a byte order mark."""
    text = io.StringIO()
    csv.writer(text).writerows([headings(), *([_as_text(row.player.name), *row.cells()[1:]] for row in table)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet takes what follows an apostrophe for text, and not for a formula, a number or a date."""
    return name if name[0].isalpha() else "'" + name


def as_json(table: Sequence[Row]) -> str:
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


def as_text(table: Sequence[Row]) -> str:
    lines = [headings(), *(row.cells() for row in table)]
    return "\n".join("\t".join(line) for line in lines) if table else _("There are no players yet.")
