"""The order of the leaderboard, and which wins it keeps. `ranking` says which wins count at all."""

from __future__ import annotations

from typing import NamedTuple, Sequence

from gobang.model.board import Colour, Point
from gobang.model.game import Game
from gobang.model.rules import Rule

PLACES = 5
KEPT = 25  # A table keeps this many wins of all time, and of each month, so that runners-up can move up.
KEPT_FOR_MONTHS = 300  # This many of the latest wins stay, among those that only a month's table needs.


class Win(NamedTuple):
    """One entry of the leaderboard. It has the game's moves, so that it replays without its save."""

    table: str
    game_id: str
    name: str
    opponent: str
    date: str
    rule: str
    size: int
    moves: str  # The points in order, as in "h8 i9 h9".

    @property
    def winner(self) -> Colour:
        return Colour.BLACK if len(self.moves.split()) % 2 else Colour.WHITE

    @property
    def winner_moves(self) -> int:
        return (len(self.moves.split()) + 1) // 2

    @property
    def month(self) -> str:
        return month_of(self.date)

    def game(self) -> Game:
        return Game(self.size, Rule(self.rule), map(Point.parse, self.moves.split()))


class Placing(NamedTuple):
    """A win's place from 1 to 5, of all time and in its month. None means that it is below the top five."""

    ever: int | None = None
    this_month: int | None = None


def month_of(date: str) -> str:
    return date[: len("2026-12")]


def ranked(wins: Sequence[Win], table: str, month: str = "") -> list[Win]:
    """Return one table's wins, the fewest moves first; with `month`, only that month's.

    `wins` are oldest first, and the older wins a tie.
    """
    listed = (win for win in wins if win.table == table and win.date.startswith(month))
    return sorted(listed, key=lambda win: win.winner_moves)


def placing_of(win: Win, wins: Sequence[Win]) -> Placing:
    def place_in(month: str) -> int | None:
        games = [each.game_id for each in ranked(wins, win.table, month)[:PLACES]]
        return games.index(win.game_id) + 1 if win.game_id in games else None

    return Placing(place_in(""), place_in(win.month))


def outdone(wins: Sequence[Win], newest: Win) -> set[str]:
    """Return the game ids of the wins that need not be kept once `newest` is among `wins`.

    The newest win's date may be wrong, so it never pushes out a win merely for being of another month.
    """
    beaten_ever = {win.game_id for win in ranked(wins, newest.table)[KEPT:]}
    beaten_in_month = {win.game_id for win in ranked(wins, newest.table, newest.month)[KEPT:]}
    needed_by_a_month = beaten_ever - beaten_in_month
    only_for_a_month = [win.game_id for win in wins if win.game_id in needed_by_a_month]
    return beaten_ever - set(only_for_a_month[-KEPT_FOR_MONTHS:])
