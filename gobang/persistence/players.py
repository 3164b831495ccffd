"""The remembered players."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import partial
from typing import Any, Callable, ClassVar, Iterable, TypeVar

from gobang.model.board import Colour
from gobang.model.errors import GobangError
from gobang.model.match_state import MatchState
from gobang.model.players import FACES, MAX_PLAYERS, PRIZE_FACES, SHARED, Player, Roster
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Tests
from gobang.persistence.saved_game import new_id
from gobang.persistence.saves import FromSaves, Saves
from gobang.persistence.writer import Writer

T = TypeVar("T")
_ALWAYS_STORED = {"id", "name", "face", "warnings", "confirm", "merged"}  # An entry that lacks one is damaged.
_OPTIONAL_TYPES = {name: type(default) for name, default in Player._field_defaults.items()}
_TYPES = {"id": str, "name": str, "face": str, **_OPTIONAL_TYPES}


def _is_id(value: object) -> bool:
    """Return whether the value is a player's id. The test is strict, because an id is also used as a file's name."""
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{8}", value) is not None


def _fields(item: Content) -> Content:
    """Return the fields of a stored player. One that an earlier release did not store has its default."""
    stored = {name: item[name] for name in Player._fields if name in item}
    fields = {**Player._field_defaults, **stored}
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}


def _is_sound(item: Any) -> bool:
    if not isinstance(item, dict) or not item.keys() >= _ALWAYS_STORED:
        return False
    fields = _fields(item)
    if any(type(fields[name]) is not kind for name, kind in _TYPES.items()):
        return False
    has_sound_ids = _is_id(fields["id"]) and all(each == SHARED or _is_id(each) for each in fields["merged"])
    has_sound_keys = all(isinstance(key, str) and re.fullmatch("[0-9a-f]{16}", key) for key in fields["keys"])
    return has_sound_ids and has_sound_keys and bool(clean_name(fields["name"]))


def _player(item: Content) -> Player:
    player = Player(**_fields(item))
    face = player.face if player.face in FACES + PRIZE_FACES else FACES[-1]
    return player._replace(name=clean_name(player.name), face=face)


def roster_in(content: Content) -> Roster:
    by_id = {item["id"]: _player(item) for item in content.get("players", [])}
    return Roster(by_id.values(), content.get("removed", []))


def _apply(edit: Callable[[Roster], object], content: Content) -> None:
    roster = roster_in(content)
    with suppress(GobangError):  # Another window may have taken the name, or the last place, at the same moment.
        edit(roster)
    content.update(content_of(roster))


def content_of(roster: Roster) -> Content:
    players = [{**each._asdict(), "merged": list(each.merged), "keys": list(each.keys)} for each in roster.players]
    return {"players": players, "removed": roster.removed}


def _add_first_players(names: list[str], content: Content) -> None:
    """Add a player for each name, unless another window has made the first players already."""

    def add_all(roster: Roster) -> None:
        for name in names:
            roster.put(roster.named(name)._replace(merged=(SHARED,)))

    if "players" not in content:
        _apply(add_all, content)


class Players(FromSaves):
    """The file players.json. Until there is one, the names that are remembered elsewhere become the first players."""

    lists: ClassVar[Tests] = {"players": _is_sound, "removed": _is_id}

    def __init__(self, writer: Writer, name: str, saves: Saves, remembered_names: Callable[[], Iterable[str]]) -> None:
        super().__init__(writer, name, saves)
        self._remembered_names = remembered_names

    def read(self) -> Roster:
        content = self.content()
        if "players" in content:
            return roster_in(content)
        names = list(filter(None, self._remembered_names()))[:MAX_PLAYERS]
        if names:
            self.edit(partial(_add_first_players, names))
            _add_first_players(names, content)
        return roster_in(content)

    def update(self, edit: Callable[[Roster], T]) -> T:
        """Change the roster and return the result of `edit`, which runs again on the roster that is written."""
        result = edit(self.read())
        self.edit(partial(_apply, edit))
        return result

    def with_keys(self) -> Roster:
        """Return the roster, after giving a key to each player who has none yet."""
        new_keys = {player.id: new_id() for player in self.read().players if not player.keys}

        def give(roster: Roster) -> None:
            for player in list(roster.players):
                if player.id in new_keys:
                    roster.put(player.with_keys([new_keys[player.id]]))

        if new_keys:
            self.update(give)
        return self.read()

    def add_game(self, game: MatchState, date: str, content: Content) -> None:
        """Add a saved game's players to the content, with the ids and names that the save has for them."""

        def restore(player_id: str, name: str, roster: Roster) -> None:
            player = roster.by_id(player_id) or roster.newcomer(name)._replace(id=player_id)
            roster.put(player._replace(name=name))

        for colour in Colour:
            if _is_id(game.player_id(colour)) and game.info.name(colour):
                _apply(partial(restore, game.player_id(colour), game.info.name(colour)), content)
