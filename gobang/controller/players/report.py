"""The table of all players: as rows, as CSV for a spreadsheet, and as JSON."""

from __future__ import annotations

import json
from typing import NamedTuple, Sequence

from gobang.controller.players import words
from gobang.controller.players.roster import all_standings
from gobang.formats import spreadsheet
from gobang.i18n import _
from gobang.model.players import Player
from gobang.model.standings import Standing
from gobang.persistence.store import Store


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
    lines = (row.cells() for row in table)
    return spreadsheet.write([headings(), *([spreadsheet.as_text(name), *others] for name, *others in lines)])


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
