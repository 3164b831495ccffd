"""The roster as the running program uses it. A file that cannot be read or written never stops a game."""

from __future__ import annotations

from collections import defaultdict

from gobang.controller.shell.app import App
from gobang.model.errors import GobangError
from gobang.model.players import THE_GUEST, Player, Roster
from gobang.model.standings import Standing, standings
from gobang.persistence.store import Store

_NAME_SETTINGS = ("black_name", "white_name", "network_name", "learner_name")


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
        with app.store.players.edit() as roster:
            return roster.named(name)
    except GobangError as error:
        app.report(error)
        return THE_GUEST


def all_standings(store: Store) -> defaultdict[str, Standing]:
    return standings(store.results.read(), store.players.read().owners())


def pass_on_name(app: App, old: str, new: str) -> None:
    """After a player was renamed, merged or, with no new name, removed. The leaderboard keeps a removed one's name."""
    seats = [seat for seat in _NAME_SETTINGS if getattr(app.settings, seat).casefold() == old.casefold()]
    app.change_settings(**dict.fromkeys(seats, new))
    if new:
        app.store.submit(lambda: app.store.leaderboard.rename(old, new))
