"""The wins in the fewest moves."""

from __future__ import annotations

from functools import partial
from typing import Any, ClassVar, NamedTuple

from gobang.model.board import Colour, Point
from gobang.model.errors import GobangError
from gobang.model.game import Game
from gobang.model.match_state import MatchState
from gobang.model.ranking import why_unranked
from gobang.model.rules import Ending, Rule
from gobang.model.seats import SeatKind
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Tests
from gobang.persistence.saves import FromSaves
from gobang.persistence.seats import seat_text
from gobang.persistence.writer import Then

PEOPLE = "people"
PLACES = 5
KEPT = 25  # of all time, and as many of each month. The runners-up move up when an entry is removed.
KEPT_FOR_MONTHS = 300  # The entries that only a month's table needs go in the order in which they came.


class Entry(NamedTuple):
    """A win, with its moves, so that it replays without its save."""

    table: str
    game_id: str
    name: str
    opponent: str
    date: str
    rule: str
    size: int
    moves: str  # "h8 i9 ..."

    @property
    def winner(self) -> Colour:
        return Colour.BLACK if len(self.moves.split()) % 2 else Colour.WHITE

    @property
    def winner_moves(self) -> int:
        return (len(self.moves.split()) + 1) // 2

    def game(self) -> Game:
        return Game(self.size, Rule(self.rule), map(Point.parse, self.moves.split()))


class Placing(NamedTuple):
    """Where a win stands. None is below the top five."""

    ever: int | None = None
    this_month: int | None = None


def table_for(opponent: SeatKind) -> str:
    return PEOPLE if opponent.is_human else seat_text(opponent)


def entry_for(state: MatchState, date: str) -> Entry | None:
    """The entry that a game has earned, if any."""
    game = state.game
    winner = game.outcome.winner if game.outcome else None
    if not winner or why_unranked(state, winner):
        return None
    name, opponent = state.info.name(winner), state.info.name(winner.other)
    moves = " ".join(map(str, game.points))
    return Entry(table_for(state.seat(winner.other)), state.id, name, opponent, date, game.rule.value, game.size, moves)


def _entry(item: Content) -> Entry:
    entry = Entry(*(item[field] for field in Entry._fields))
    return entry._replace(name=clean_name(entry.name), opponent=clean_name(entry.opponent))


def _is_sound(item: Any) -> bool:
    try:
        typed = all(type(item[field]) is (int if field == "size" else str) for field in Entry._fields)
        outcome = _entry(item).game().outcome if typed else None
    except (KeyError, TypeError, ValueError, GobangError):
        return False
    return outcome is not None and outcome.ending is Ending.FIVE


def _ranked(items: list[Content], table: str, month: str = "") -> list[Content]:
    """Entries are stored oldest first, so the stable sort lets the older win a tie."""
    listed = (item for item in items if item["table"] == table and item["date"].startswith(month))
    return sorted(listed, key=lambda item: _entry(item).winner_moves)


def _enter(entry: Entry, content: Content) -> None:
    """Add a game's entry, or update it where it stands. Its date, which may be wrong, costs no other month an entry."""
    by_game = {item["game_id"]: item for item in content.get("entries", [])}
    by_game[entry.game_id] = entry._asdict()
    items = list(by_game.values())
    beaten_ever = {item["game_id"] for item in _ranked(items, entry.table)[KEPT:]}
    beaten_in_month = {item["game_id"] for item in _ranked(items, entry.table, entry.date[:7])[KEPT:]}
    only_for_a_month = [game_id for game_id in by_game if game_id in beaten_ever and game_id not in beaten_in_month]
    dropped = beaten_ever - set(only_for_a_month[-KEPT_FOR_MONTHS:])
    content["entries"] = [item for item in items if item["game_id"] not in dropped]


class Leaderboard(FromSaves):
    """The file leaderboard.json: one table for people, and one for each level of the computer."""

    lists: ClassVar[Tests] = {"entries": _is_sound}

    def top(self, table: str, month: str = "") -> list[Entry]:
        """Of all time, or of a month such as 2026-12."""
        return [_entry(item) for item in _ranked(self.content().get("entries", []), table, month)[:PLACES]]

    def placing(self, entry: Entry) -> Placing:
        tables = ([each.game_id for each in self.top(entry.table, month)] for month in ("", entry.date[:7]))
        return Placing(*(games.index(entry.game_id) + 1 if entry.game_id in games else None for games in tables))

    def winners(self) -> list[str]:
        return [_entry(item).name for item in self.content().get("entries", [])]

    def enter(self, entry: Entry, then: Then = None) -> None:
        self.edit(partial(_enter, entry), then)

    def rename(self, old: str, new: str) -> None:
        def rename(content: Content) -> None:
            for item in content.get("entries", []):
                item.update({field: new for field in ("name", "opponent") if item[field].casefold() == old.casefold()})

        self.edit(rename)

    def remove(self, game_id: str) -> None:
        self.edit(partial(_drop, "game_id", game_id))

    def clear(self, table: str) -> None:
        self.edit(partial(_drop, "table", table))

    def take_in(self, game: MatchState, date: str, content: Content) -> None:
        entry = entry_for(game, date)
        if entry:
            _enter(entry, content)


def _drop(field: str, value: str, content: Content) -> None:
    content["entries"] = [item for item in content.get("entries", []) if item[field] != value]
