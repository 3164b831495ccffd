"""The people who play at this PC, and are remembered."""

from __future__ import annotations

import zlib
from itertools import count
from typing import Iterable, NamedTuple

from gobang.model.errors import GobangError

GUEST = "guest"  # the id that all who choose no name share
SHARED = "shared"  # the id of the puzzles that were solved before there were players
MAX_PLAYERS = 200
FACES = ("girl", "boy", "woman", "man", "grandma", "grandpa", "cat", "dog", "bear", "frog", "pig", "chick")


class TooManyPlayers(GobangError):
    """There are `MAX_PLAYERS` already."""


class NameTaken(GobangError):
    """Another player has this name."""

    def __init__(self, name: str) -> None:
        self.name = name


class Player(NamedTuple):
    """A name and a face, and the help that this player wants."""

    id: str
    name: str
    face: str
    warnings: bool = False
    confirm: bool = False
    merged: tuple[str, ...] = ()  # the ids whose games and puzzles are this player's too

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.merged)


THE_GUEST = Player(GUEST, "", GUEST, merged=(SHARED,))


class Roster:
    """The players, the oldest first. No two have the same name, whatever its capitals."""

    def __init__(self, players: Iterable[Player] = (), removed: Iterable[str] = ()) -> None:
        self.players = list(players)
        self.removed = list(removed)  # ids that a new player must not get

    def by_id(self, player_id: str) -> Player | None:
        return next((player for player in self.players if player_id in player.ids), None)

    def by_name(self, name: str) -> Player | None:
        return next((player for player in self.players if player.name.casefold() == name.casefold()), None)

    def owners(self) -> dict[str, str]:
        """For each id that was merged, the player who has its games now."""
        return {merged: player.id for player in self.players for merged in player.merged}

    def newcomer(self, name: str) -> Player:
        """Not yet added. The id follows from the name, so a player lost with the file finds their games again."""
        taken = {*self.removed, *(each for player in self.players for each in player.ids)}
        ids = (f"{zlib.crc32(name.casefold().encode(), attempt):08x}" for attempt in count())
        animals = FACES[6:]  # A name does not tell which of the people's faces would suit.
        worn = [player.face for player in self.players]
        return Player(next(each for each in ids if each not in taken), name, min(animals, key=worn.count))

    def named(self, name: str) -> Player:
        """A new name makes a new player."""
        return self.by_name(name) or self.put(self.newcomer(name))

    def put(self, player: Player) -> Player:
        """Add one, or replace the one with this id."""
        namesake = self.by_name(player.name)
        if namesake and namesake.id != player.id:
            raise NameTaken(player.name)
        ids = [other.id for other in self.players]
        if player.id in ids:
            self.players[ids.index(player.id)] = player
        elif len(ids) >= MAX_PLAYERS:
            raise TooManyPlayers
        else:
            self.players.append(player)
        return player

    def remove(self, player_id: str) -> None:
        player = self.by_id(player_id)
        if player:
            self.players.remove(player)
            self.removed += [each for each in player.ids if each != SHARED]

    def merge(self, player_id: str, into: str) -> None:
        player, heir = self.by_id(player_id), self.by_id(into)
        if player and heir and player != heir:
            self.players.remove(player)
            self.put(heir._replace(merged=tuple(dict.fromkeys([*heir.merged, *player.ids]))))
