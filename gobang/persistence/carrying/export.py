"""Gathering everything in the data folder, or one player's part, into an export."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from gobang.formats.source import Progress
from gobang.model.errors import GobangError
from gobang.model.players import THE_GUEST, Player, Roster
from gobang.persistence import files
from gobang.persistence.carrying.archive import PLAYERS, Archive, CarriedGame, carried_game, pack
from gobang.persistence.errors import CannotWrite
from gobang.persistence.players import content_of
from gobang.persistence.results import players_in
from gobang.persistence.store import Store


def export(store: Store, path: Path, player: Player | None, progress: Progress) -> Archive:
    """Write all records, or one player's, to a .zip, and return what it holds.

    A player's part has their games, wins, progress and the sets of homework from files. Their opponents are only named.
    """
    roster = store.players.with_keys()
    results = store.results.part(player.ids if player else None)
    saves = [game for game in _saves(store, lambda share: progress(share / 2)) if not player or _is_by(game, player)]
    if player:
        wanted = {player.id, *(each for line in results["games"] for each in players_in(line))}
        wanted.update(player_id for game in saves for player_id, _name in game.players)
        roster = Roster(each for each in roster.players if wanted.intersection(each.ids))
    documents = {
        PLAYERS: content_of(roster),
        "results.json": results,
        "leaderboard.json": store.leaderboard.part(player.name if player else None),
        "homework.json": store.homework.part(is_whole=not player),
    }
    learners = [player] if player else [*roster.players, THE_GUEST]
    archive = Archive(documents, {each.id: store.progress.part(each) for each in learners}, [], saves, [])
    if not player:
        documents["puzzles.json"] = {"own": store.own_puzzles.read()}
        documents["bookmarks.json"] = {"games": store.bookmarks.content().get("games", {})}
        archive.events.extend(file.content() for file in store.events.all())
        archive.classics.extend(kept_classics(store))
    try:
        data = pack(store, archive, lambda share: progress((1 + share) / 2))
    except GobangError as error:
        raise CannotWrite(path, error) from error
    files.write_bytes(path, data)
    return archive


def kept_classics(store: Store) -> list[bytes]:
    return list(filter(None, (store.classics.file(name).load() for name in store.classics.names(".sgf"))))


def _saves(store: Store, progress: Progress) -> Iterator[CarriedGame]:
    """Yield the saved games, the earliest first. The list reports any that cannot be read."""
    summaries = store.save_list.summaries()
    for index, summary in enumerate(reversed(summaries)):
        progress(index / len(summaries))
        data = store.saves.file(summary.file).load()
        if data:
            yield carried_game(data, summary.modified)


def _is_by(game: CarriedGame, player: Player) -> bool:
    """Return whether a player had a seat. A save from before there were players has only names."""
    return any(
        player_id in player.ids if player_id else name.casefold() == player.name.casefold()
        for player_id, name in game.players
    )
