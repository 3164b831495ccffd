"""The roster as the running program uses it. A file that cannot be read or written never stops a game."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, Iterable

from gobang.controller.shell.app import App
from gobang.model.errors import GobangError
from gobang.model.players import THE_GUEST, Player, Roster
from gobang.model.standings import Standing, standings
from gobang.persistence.settings import Settings
from gobang.persistence.store import Store

_SEATS = ("black", "white", "network", "learner")  # The settings remember a name and an id for each.


def roster_of(app: App) -> Roster:
    try:
        return app.store.players.read()
    except GobangError as error:
        app.report(error)
        return Roster()


def player_named(app: App, name: str) -> Player:
    """A new name makes a new player. The guest stands in for no name, and where that cannot be done."""
    if not name:
        return THE_GUEST
    known = roster_of(app).by_name(name)
    if known:
        return known
    try:
        return app.store.players.update(lambda roster: roster.named(name))
    except GobangError as error:
        app.report(error)
        return THE_GUEST


def all_standings(store: Store) -> defaultdict[str, Standing]:
    return standings(store.results.read(), store.players.read().owners())


def with_current_names(app: App) -> Settings:
    """The settings, with the name that each seat's player has now. Another window may have renamed or removed them."""
    ids = {seat: getattr(app.settings, f"{seat}_id") for seat in _SEATS}
    roster = roster_of(app) if any(ids.values()) else Roster()
    names: dict[str, Any] = {}
    for seat, player_id in ids.items():
        player = roster.by_id(player_id)
        if player or player_id in roster.removed:
            names[f"{seat}_name"] = player.name if player else ""
    return app.settings._replace(**names)


def take_seat(app: App, seat: str, name: str) -> None:
    """Remember who has one of the seats. A name that is no player's yet has no id."""
    player = roster_of(app).by_name(name)
    app.change_settings(**{f"{seat}_name": name, f"{seat}_id": player.id if player else ""})


def note_ids(app: App, players: Iterable[Player]) -> None:
    """Give the seats that are remembered under these players' names their ids."""
    for player in players:
        for seat in _seats_named(app, player.name) if player.name else ():
            if not getattr(app.settings, f"{seat}_id"):
                take_seat(app, seat, player.name)


def pass_on_name(app: App, old: str, new: str) -> None:
    """After a player was renamed, merged or, with no new name, removed. The leaderboard keeps a removed one's name."""
    for seat in _seats_named(app, old):
        take_seat(app, seat, new)
    if new:
        app.store.leaderboard.rename(old, new)


def _seats_named(app: App, name: str) -> list[str]:
    return [seat for seat in _SEATS if getattr(app.settings, f"{seat}_name").casefold() == name.casefold()]
