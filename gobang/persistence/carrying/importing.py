"""Adding exports to the data folder. All is read and checked, and can be shown, before anything is written."""

from __future__ import annotations

import json
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Collection, NamedTuple

from gobang.formats.source import Progress
from gobang.model.players import THE_GUEST, Player, Roster
from gobang.persistence import files
from gobang.persistence.carrying import archive, games
from gobang.persistence.carrying.archive import PLAYERS, Archive, document_named
from gobang.persistence.carrying.arrivals import Arrival, Renaming, welcome
from gobang.persistence.carrying.export import kept_classics
from gobang.persistence.document import Content, Document
from gobang.persistence.errors import CannotRead, CannotWrite, NotAnExport, TooLarge, TooManyParts
from gobang.persistence.events import continues
from gobang.persistence.players import roster_in
from gobang.persistence.results import with_players
from gobang.persistence.store import Store

MOST_EXPORTS = 500
_GAMES_AT_ONCE = 50  # This many games are handed to the writer before it is waited for.


class Additions(NamedTuple):
    """How much an import adds."""

    players: int
    games: int
    results: int
    wins: int
    stars: int
    sets: int
    events: int


class Import:
    """The exports in a file or a folder, and what they would add. `write` adds it.

    A damaged file raises CannotRead if it is the only one, and is otherwise left out whole and listed in `refused`.
    """

    def __init__(self, store: Store, path: Path, progress: Progress) -> None:
        self.refused: list[CannotRead] = []
        self.paths: list[Path] = []
        self.arrivals: list[list[Arrival]] = []  # The players of each export.
        self._store = store
        self._archives: list[Archive] = []
        self._joins: dict[Document, list[Content]] = {}  # What is to be joined into each file.
        self._read(path, lambda share: progress(0.8 * share))
        saves = (each.saves for each in self._archives)
        self._games = games.new_games(store, saves, lambda share: progress(0.8 + 0.2 * share))
        self._classics = {data for each in self._archives for data in each.classics} - set(kept_classics(store))
        self._apart: set[tuple[int, str]] = set()
        self.additions = self.plan(self._apart)

    def plan(self, apart: Collection[tuple[int, str]]) -> Additions:
        """Work out what is added if these namesakes, each given by its export's number and its id there, stay apart."""
        store = self._store
        roster = store.players.read()
        players_before = len(roster.players)
        arrivals = self._welcome_all(apart, roster)
        joins: dict[Document, list[Content]] = defaultdict(list)
        for each, players in zip(self._archives, arrivals):
            self._plan_joins(each, Renaming(players), joins)
        self._plan_events(joins)
        growth: dict[str, int] = defaultdict(int)
        for file, others in joins.items():
            content = file.content()
            before = file.measure(content)
            _join_all(file, others, content)
            growth[file.name] += file.measure(content) - before
            if len(json.dumps(content, indent=1)) > files.MAX_FILE_SIZE // 2:
                raise CannotWrite(file.path, TooLarge(files.MAX_FILE_SIZE // 2))
        self._apart = set(apart)
        self.arrivals = arrivals
        self._joins = joins
        self.additions = Additions(
            len(roster.players) - players_before,
            len(self._games) + len(self._classics),
            growth["results.json"],
            growth["leaderboard.json"],
            sum(self._new_stars(player, joins) for player in [*roster.players, THE_GUEST]),
            growth["homework.json"],
            sum(file.name.startswith("events/") for file in joins),
        )
        return self.additions

    def write(self, progress: Progress) -> None:
        """Hand everything to the store. If that is cut short, the same import adds the rest."""
        store = self._store
        self.plan(self._apart)  # Another window may have added a player since.
        store.players.update(partial(self._welcome_all, self._apart))
        for file, others in self._joins.items():
            file.edit(partial(_join_all, file, others))
        lines = [line for other in self._joins.get(store.results, []) for line in other["games"]]
        store.results.restore_players(lines, [each for player in store.players.read().players for each in player.ids])
        for data in self._classics:
            store.classics.file(f"{games.digest(data)}.sgf").change(partial(_unless_there, data))
        renamings = list(map(Renaming, self.arrivals))
        for index, new in enumerate(self._games):
            if index % _GAMES_AT_ONCE == 0:
                store.wait_while_saving()
                progress(index / len(self._games))
            data = games.renamed(new.game, renamings[new.source])
            store.saves.file(new.name).adopt(data, new.game.played, partial(_is_outdone_by, data))
        store.wait_while_saving()

    def _read(self, path: Path, progress: Progress) -> None:
        names = sorted(name for name in files.listing(path) if name.lower().endswith(".zip") and name[0] != ".")
        paths = [path / name for name in names] if path.is_dir() else [path]
        if not paths:
            raise CannotRead(path, NotAnExport(is_damaged=False))
        if len(paths) > MOST_EXPORTS:
            raise CannotRead(path, TooManyParts(MOST_EXPORTS))
        room = archive.MOST_UNPACKED
        for index, each in enumerate(paths):
            try:
                found, size = archive.read(self._store, each, partial(_report, progress, index, len(paths)), room)
            except CannotRead as error:
                self.refused.append(error)
            else:
                room -= size
                self.paths.append(each)
                self._archives.append(found)
        if not self.paths:
            raise self.refused[0]

    def _welcome_all(self, apart: Collection[tuple[int, str]], roster: Roster) -> list[list[Arrival]]:
        return [
            welcome(
                roster, roster_in(each.documents[PLAYERS]), [player for source, player in apart if source == number]
            )
            for number, each in enumerate(self._archives)
        ]

    def _plan_joins(self, source: Archive, renaming: Renaming, joins: dict[Document, list[Content]]) -> None:
        """Note which file each of an export's documents goes into, with its players as they are known here."""
        for name, content in source.documents.items():
            if name == "results.json":
                content = {**content, "games": [with_players(line, renaming.id) for line in content.get("games", [])]}
            elif name == "leaderboard.json":
                content = {**content, "entries": [_with_names(item, renaming) for item in content.get("entries", [])]}
            if name != PLAYERS:
                joins[document_named(self._store, name)].append(content)
        for player_id, content in source.progress.items():
            if renaming.knows(player_id):
                joins[self._store.progress.file(f"{renaming.id(player_id)}.json")].append(content)

    def _new_stars(self, player: Player, joins: dict[Document, list[Content]]) -> int:
        """Return the stars that a player gains. Some that they have are kept under other ids."""
        file = self._store.progress.file(f"{player.id}.json")
        if file not in joins:
            return 0
        content = self._store.progress.part(player)
        before = file.measure(content)
        _join_all(file, joins[file], content)
        return file.measure(content) - before

    def _plan_events(self, joins: dict[Document, list[Content]]) -> None:
        """Note the events that are new or further on. One that went two different ways is kept as two."""
        held: dict[Document, Content] = {file: file.content() for file in self._store.events.all()}
        for new in (event for each in self._archives for event in each.events):
            if not any(continues(old, new) for old in held.values()):
                earlier = (file for file, old in held.items() if continues(new, old))
                file = next(earlier, None) or self._store.events.file(f"{games.digest(json.dumps(new).encode())}.json")
                held[file] = new
                joins[file].append(new)


def _report(progress: Progress, done: int, total: int, share: float) -> None:
    progress((done + share) / total)


def _join_all(file: Document, others: list[Content], content: Content) -> None:
    for other in others:
        file.join(content, other)


def _with_names(item: Content, renaming: Renaming) -> Content:
    return {**item, "name": renaming.name(item["name"]), "opponent": renaming.name(item["opponent"])}


def _unless_there(data: bytes, old: bytes | None) -> bytes:
    return old or data


def _is_outdone_by(data: bytes, old: bytes | None) -> bool:
    return not old or games.covers(data, old)
