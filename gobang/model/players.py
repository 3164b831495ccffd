"""The people who play at this PC, and are remembered."""

from __future__ import annotations

import zlib
from itertools import count
from typing import Iterable, NamedTuple

from gobang.model.errors import GobangError

GUEST = "guest"  # The id that is shared by everyone who chooses no name.
SHARED = "shared"  # The id that owns the puzzles that were solved before there were players.
MAX_PLAYERS = 200
MOST_KEYS = 50
FACES = ("girl", "boy", "woman", "man", "grandma", "grandpa", "cat", "dog", "bear", "frog", "pig", "chick")
PRIZE_FACES = ("penguin", "tiger", "robot", "dragon")  # Stars win these.
_ANIMAL_FACES = FACES[FACES.index("cat") :]


class TooManyPlayers(GobangError):
    """No player can be added, because there are `MAX_PLAYERS` already."""


class NameTaken(GobangError):
    """Another player has this name."""

    def __init__(self, name: str) -> None:
        self.name = name


class Player(NamedTuple):
    """A remembered person: their name, their face and the help that they want."""

    id: str
    name: str
    face: str
    warnings: bool = False
    confirm: bool = False
    merged: tuple[str, ...] = ()  # The other ids whose games and puzzles are this player's too.
    keys: tuple[str, ...] = ()  # Random tokens by which imports and events know this player under any name.

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.merged)

    def with_keys(self, keys: Iterable[str]) -> Player:
        return self._replace(keys=tuple(sorted({*self.keys, *keys})[:MOST_KEYS]))


THE_GUEST = Player(GUEST, "", GUEST, merged=(SHARED,))


class Roster:
    """The players, the oldest first. No two have the same name, whatever its capitals."""

    def __init__(self, players: Iterable[Player] = (), removed: Iterable[str] = ()) -> None:
        self.players = list(players)
        self.removed = list(removed)  # The ids of removed players, which a new player must not get.

    def by_id(self, player_id: str) -> Player | None:
        return next((player for player in self.players if player_id in player.ids), None)

    def by_name(self, name: str) -> Player | None:
        return next((player for player in self.players if player.name.casefold() == name.casefold()), None)

    def owners(self) -> dict[str, str]:
        """Return a map from each merged id to the id of the player who has its games now."""
        return {merged: player.id for player in self.players for merged in player.merged}

    def newcomer(self, name: str) -> Player:
        """Return a new player with this name and an unused id, without adding them to the roster.

        The id is derived from the name, so that a player who was lost with the file finds their games again.
        """
        taken = {*self.removed, *(each for player in self.players for each in player.ids)}
        ids = (f"{zlib.crc32(name.casefold().encode(), attempt):08x}" for attempt in count())
        free_id = next(each for each in ids if each not in taken)
        faces_in_use = [player.face for player in self.players]
        # A name does not tell which of the people's faces would suit, so the least used animal is taken.
        face = min(_ANIMAL_FACES, key=faces_in_use.count)
        return Player(free_id, name, face)

    def named(self, name: str) -> Player:
        """Return the player with this name, adding a new one if there is none."""
        return self.by_name(name) or self.put(self.newcomer(name))

    def put(self, player: Player) -> Player:
        """Add a player, or replace the one with the same id. Raises NameTaken or TooManyPlayers."""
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
        """Remove a player, and give their games and puzzles to the player with the id `into`."""
        player = self.by_id(player_id)
        heir = self.by_id(into)
        if player and heir and player != heir:
            self.players.remove(player)
            merged_ids = tuple(dict.fromkeys([*heir.merged, *player.ids]))
            self.put(heir._replace(merged=merged_ids).with_keys(player.keys))
