"""Deciding who the players of an export are on this PC."""

from __future__ import annotations

import zlib
from itertools import count
from typing import Collection, NamedTuple

from gobang.model.players import GUEST, Player, Roster
from gobang.model.text import numbered_name


class Arrival(NamedTuple):
    """A player of an export, and the player of this PC who gets their records."""

    stranger: Player
    player: Player
    is_new: bool
    has_a_namesake: bool  # Only the name says that the two are one, or would say so if they were not kept apart.


def welcome(roster: Roster, strangers: Roster, apart: Collection[str]) -> list[Arrival]:
    """Find or add a player in the roster for each stranger. Raises TooManyPlayers.

    A player who shares a key with a stranger is the same person. Failing that, so is one of the same name, unless the
    stranger's id is among those to keep `apart`.
    """
    by_key = {key: player.id for player in roster.players for key in player.keys}
    known = {each.id: by_key[key] for each in strangers.players for key in each.keys if key in by_key}
    arrivals = []
    for stranger in strangers.players:
        player = roster.by_id(known.get(stranger.id, ""))
        namesake = None if player else roster.by_name(stranger.name)
        is_free = namesake is not None and namesake.id not in known.values()
        if is_free and stranger.id not in apart:
            player = namesake
        is_new = player is None
        player = roster.put((player or _newcomer(roster, stranger, strangers)).with_keys(stranger.keys))
        arrivals.append(Arrival(stranger, player, is_new, is_free))
    return arrivals


class Renaming:
    """The id and the name that each player of one export has on this PC."""

    def __init__(self, arrivals: list[Arrival]) -> None:
        self._by_id = {each: arrival.player for arrival in arrivals for each in arrival.stranger.ids}
        self._by_name = {arrival.stranger.name.casefold(): arrival.player.name for arrival in arrivals}

    def knows(self, player_id: str) -> bool:
        return player_id == GUEST or player_id in self._by_id

    def id(self, player_id: str) -> str:
        """Return a player's id here. A player who was removed there gets one that belongs to nobody."""
        if player_id in self._by_id:
            return self._by_id[player_id].id
        return player_id if player_id in ("", GUEST) else f"x{zlib.crc32(player_id.encode(errors='replace')):08x}"

    def name(self, name: str, player_id: str = "") -> str:
        return self._by_id[player_id].name if player_id in self._by_id else self._by_name.get(name.casefold(), name)


def _newcomer(roster: Roster, stranger: Player, strangers: Roster) -> Player:
    """Return the stranger under a name that nobody has here, and that no other player of their export has."""
    names = (numbered_name(stranger.name, number) for number in count(1))
    name = next(name for name in names if not roster.by_name(name) and strangers.by_name(name) in (None, stranger))
    return stranger._replace(id=roster.newcomer(name).id, name=name, merged=())
