"""The stored leaderboard, which lists the wins that took the fewest moves."""

from __future__ import annotations

from functools import partial
from typing import Any, ClassVar

from gobang.model.errors import GobangError
from gobang.model.leaderboard import PLACES, Placing, Win, outdone, placing_of, ranked
from gobang.model.match_state import MatchState
from gobang.model.ranking import why_unranked
from gobang.model.rules import Ending
from gobang.model.seats import SeatKind
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Tests
from gobang.persistence.saves import FromSaves
from gobang.persistence.seats import seat_text
from gobang.persistence.sequence import STAMPS, is_stamp, join_lists, part_of
from gobang.persistence.writer import Then

PEOPLE = "people"
_FIELD_TYPES = {**dict.fromkeys(Win._fields, str), "size": int}


def table_for(opponent: SeatKind) -> str:
    return PEOPLE if opponent.is_human else seat_text(opponent)


def entry_for(state: MatchState, date: str) -> Win | None:
    """Return the leaderboard entry that a game has earned, or None if it has earned none."""
    game = state.game
    winner = game.outcome.winner if game.outcome else None
    if not winner or why_unranked(state, winner):
        return None
    name, opponent = state.info.name(winner), state.info.name(winner.other)
    moves = " ".join(map(str, game.points))
    return Win(table_for(state.seat(winner.other)), state.id, name, opponent, date, game.rule.value, game.size, moves)


def _entry(item: Content) -> Win:
    entry = Win(*(item[field] for field in Win._fields))
    return entry._replace(name=clean_name(entry.name), opponent=clean_name(entry.opponent))


def _is_sound(item: Any) -> bool:
    try:
        has_right_types = all(type(item[field]) is kind for field, kind in _FIELD_TYPES.items())
        outcome = _entry(item).game().outcome if has_right_types else None
    except (KeyError, TypeError, ValueError, GobangError):
        return False
    return outcome is not None and outcome.ending is Ending.FIVE


def _wins(content: Content) -> list[Win]:
    return list(map(_entry, content.get("entries", [])))


def _identify(item: Content) -> tuple[str, str]:
    return item["game_id"], item["date"]


def _enter(entry: Win, content: Content) -> None:
    """Add a game's entry, or update it where it stands, and drop the entries that it outdoes."""
    by_game = {item["game_id"]: item for item in content.get("entries", [])}
    by_game[entry.game_id] = entry._asdict()
    dropped = outdone(list(map(_entry, by_game.values())), entry)
    content["entries"] = [item for game_id, item in by_game.items() if game_id not in dropped]


class Leaderboard(FromSaves):
    """The file leaderboard.json: one table for people, and one for each level of the computer."""

    lists: ClassVar[Tests] = {"entries": _is_sound}
    tables: ClassVar[Tests] = {STAMPS: is_stamp}

    def top(self, table: str, month: str = "") -> list[Win]:
        """Return a table's best wins, of all time or of a month such as "2026-12"."""
        return ranked(_wins(self.content()), table, month)[:PLACES]

    def placing(self, entry: Win) -> Placing:
        return placing_of(entry, _wins(self.content()))

    def winners(self) -> list[str]:
        return [win.name for win in _wins(self.content())]

    def enter(self, entry: Win, then: Then = None) -> None:
        self.edit(partial(_enter, entry), then)

    def rename(self, old: str, new: str) -> None:
        def rename(content: Content) -> None:
            for item in content.get("entries", []):
                for field in ("name", "opponent"):
                    if item[field].casefold() == old.casefold():
                        item[field] = new

        self.edit(rename)

    def remove(self, game_id: str) -> None:
        self.edit(partial(_drop, "game_id", game_id))

    def clear(self, table: str) -> None:
        self.edit(partial(_drop, "table", table))

    def part(self, name: str | None) -> Content:
        """Return the content for an export: the wins of the player with this name, or for None all."""

        def is_wanted(item: Content) -> bool:
            return name is None or item["name"].casefold() == name.casefold()

        return part_of("entries", self.content(), _identify, is_wanted)

    def join(self, content: Content, other: Content) -> None:
        entries = [win._asdict() for win in _wins(other)]
        join_lists("entries", content, {**other, "entries": entries}, _identify)

    def add_game(self, game: MatchState, date: str, content: Content) -> None:
        entry = entry_for(game, date)
        if entry:
            _enter(entry, content)


def _drop(field: str, value: str, content: Content) -> None:
    content["entries"] = [item for item in content.get("entries", []) if item[field] != value]
