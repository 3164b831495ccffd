"""The wins in the fewest moves."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NamedTuple

from gobang.model.board import Colour, Point
from gobang.model.errors import GobangError
from gobang.model.game import Game
from gobang.model.match_state import MatchState
from gobang.model.ranking import why_unranked
from gobang.model.rules import Ending, Rule
from gobang.model.seats import SeatKind
from gobang.model.text import clean_name
from gobang.persistence import rescue
from gobang.persistence.document import Content, Document
from gobang.persistence.errors import Report
from gobang.persistence.seats import seat_text

VERSION = 1
PEOPLE = "people"
PLACES = 5
KEPT = 25  # of all time, and as many of the latest month. The runners-up move up when an entry is removed.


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


def _salvage(content: Content) -> Content:
    items = content.get("entries")
    return {**content, "entries": list(filter(_is_sound, items)) if isinstance(items, list) else []}


def _recover(text: str) -> Content:
    """Each entry is read by itself, so that damage in the middle does not cost those after it."""
    head, *entries = re.split(r'(?=\{\s*"table")', text)
    return {**rescue.json_object(head), "entries": list(map(rescue.json_object, entries))}


def _ranked(items: list[Content], table: str, month: str = "") -> list[Content]:
    """Entries are stored oldest first, so the stable sort lets the older win a tie."""
    listed = (item for item in items if item["table"] == table and item["date"].startswith(month))
    return sorted(listed, key=lambda item: _entry(item).winner_moves)


class Leaderboard:
    """The file leaderboard.json: one table for people, and one for each level of the computer."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._document = Document(folder / "leaderboard.json", VERSION, _salvage, report, _recover)

    def top(self, table: str, month: str = "") -> list[Entry]:
        """Of all time, or of a month such as 2026-12."""
        return [_entry(item) for item in _ranked(self._document.read().get("entries", []), table, month)[:PLACES]]

    def winners(self) -> list[str]:
        return [_entry(item).name for item in self._document.read().get("entries", [])]

    def enter(self, entry: Entry) -> Placing:
        """Add a game's entry, or update it where it stands."""
        with self._document.edit() as content:
            by_game = {item["game_id"]: item for item in content.get("entries", [])}
            by_game[entry.game_id] = entry._asdict()
            items = list(by_game.values())
            ever, this_month = (
                [item["game_id"] for item in _ranked(items, entry.table, month)] for month in ("", entry.date[:7])
            )
            dropped = set(ever[KEPT:]) - set(this_month[:KEPT])
            content["entries"] = [item for item in items if item["game_id"] not in dropped]
        places = (ranked.index(entry.game_id) + 1 for ranked in (ever, this_month))
        return Placing(*(place if place <= PLACES else None for place in places))

    def rename(self, old: str, new: str) -> None:
        with self._document.edit() as content:
            for item in content.setdefault("entries", []):
                item.update({field: new for field in ("name", "opponent") if item[field].casefold() == old.casefold()})

    def remove(self, game_id: str) -> None:
        self._drop("game_id", game_id)

    def clear(self, table: str) -> None:
        self._drop("table", table)

    def _drop(self, field: str, value: str) -> None:
        with self._document.edit() as content:
            content["entries"] = [item for item in content.get("entries", []) if item[field] != value]
