"""The roster of remembered players, as the running program uses it.

The settings remember who has each of three seats: the *current player*, who earns the stars and plays the computer or
another PC, and Black and White of a game between two people here. A
roster file that cannot be read or written never stops a game.
"""

from __future__ import annotations

from collections import defaultdict
from typing import Any, Iterable

from gobang.controller.shell.app import App
from gobang.model.errors import GobangError
from gobang.model.players import THE_GUEST, Player, Roster
from gobang.model.standings import Standing, standings
from gobang.persistence.settings import Settings
from gobang.persistence.store import Store

_SEATS = ("player", "black", "white")  # The settings remember a name and an id for each.


def roster_of(app: App) -> Roster:
    """Return the roster. If it cannot be read, report that and return an empty one."""
    try:
        return app.store.players.read()
    except GobangError as error:
        app.report(error)
        return Roster()


def player_named(app: App, name: str) -> Player:
    """Return the player with this name, who is added to the roster if the name is new.

    Return the guest if the name is empty or the player cannot be added.
    """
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
    """Return every player's standing by id, worked out from all the stored results."""
    return standings(store.results.read(), store.players.read().owners())


def standing_of(app: App, player_id: str) -> Standing:
    """Return one player's standing. If the results cannot be read, report that and return a newcomer's."""
    try:
        return all_standings(app.store)[player_id]
    except GobangError as error:
        app.report(error)
        return Standing()


def with_current_names(app: App) -> Settings:
    """Return the settings with the name that each seat's player has now.

    Another window may have renamed or removed the player.
    """
    ids = {seat: getattr(app.settings, f"{seat}_id") for seat in _SEATS}
    roster = roster_of(app) if any(ids.values()) else Roster()
    names: dict[str, Any] = {}
    for seat, player_id in ids.items():
        player = roster.by_id(player_id)
        if player:
            names[f"{seat}_name"] = player.name
        elif player_id in roster.removed:
            names[f"{seat}_name"] = ""
    return app.settings._replace(**names)


def current_player(app: App) -> Player:
    """Return who is playing, or the guest if nobody is chosen."""
    name = with_current_names(app).player_name
    return (roster_of(app).by_name(name) if name else None) or THE_GUEST


def choose_player(app: App, name: str) -> None:
    """Make the named player, or the guest for "", the current player.

    A player who is not one of the pair takes an empty seat of it, or else that of the former current player.
    """
    settings = with_current_names(app)
    app.has_asked_who = True
    _take_seat(app, "player", name)
    seats = {"black": settings.black_name.casefold(), "white": settings.white_name.casefold()}
    if name and name.casefold() not in seats.values():
        by_name = {seated: seat for seat, seated in reversed(seats.items())}
        _take_seat(app, by_name.get("") or by_name.get(settings.player_name.casefold(), "black"), name)


def seat_pair(app: App, black: str, white: str) -> None:
    """Remember the two who play each other. If both are other players, who is playing will be asked again."""
    _take_seat(app, "black", black)
    _take_seat(app, "white", white)
    current = with_current_names(app).player_name.casefold()
    if black and white and current and current not in (black.casefold(), white.casefold()):
        _take_seat(app, "player", "")
        app.has_asked_who = False


def _take_seat(app: App, seat: str, name: str) -> None:
    """Remember in the settings who has this seat. The id stays empty if no player has that name yet."""
    player = roster_of(app).by_name(name)
    app.change_settings(**{f"{seat}_name": name, f"{seat}_id": player.id if player else ""})


def note_ids(app: App, players: Iterable[Player]) -> None:
    """Fill in the missing id of each seat that the settings remember under one of these players' names."""
    for player in players:
        if not player.name:
            continue
        for seat in _seats_named(app, player.name):
            if not getattr(app.settings, f"{seat}_id"):
                _take_seat(app, seat, player.name)


def replace_name(app: App, old: str, new: str) -> None:
    """Replace a player's name in the remembered seats and on the leaderboard, after a rename or a merge.

    For a removed player `new` is "": the seats are emptied, and the leaderboard keeps the old name.
    """
    for seat in _seats_named(app, old):
        _take_seat(app, seat, new)
    if new:
        app.store.leaderboard.rename(old, new)


def _seats_named(app: App, name: str) -> list[str]:
    return [seat for seat in _SEATS if getattr(app.settings, f"{seat}_name").casefold() == name.casefold()]
