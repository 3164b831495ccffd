"""Libraries: collections of games that have been read and indexed, so that positions can be looked up in them."""

from __future__ import annotations

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Sequence, Union

from gobang.controller.text import record_facts
from gobang.formats.source import Progress
from gobang.model.errors import GobangError
from gobang.model.position_index import PositionIndex
from gobang.model.record import Info, Line, Record
from gobang.model.rules import Outcome
from gobang.persistence import records
from gobang.persistence.store import Store


class Shelf(Enum):
    """A collection of games that the program keeps itself: the classics, or the user's saved games."""

    CLASSICS = auto()
    OWN = auto()


Source = Union[Shelf, Path]


class Library(NamedTuple):
    """A collection of games, with the details and result of each and an index of their positions."""

    source: Source
    games: Sequence[Record]
    infos: Sequence[Info]
    results: Sequence[Outcome | None]
    positions: PositionIndex
    problems: Sequence[GobangError] = ()


def read(store: Store, source: Source, encoding: str | None, progress: Progress) -> Library:
    """Read and index the games of a shelf, a file or a folder."""
    if source is Shelf.CLASSICS:
        classics = [classic.record for classic in store.classics.all()]
        infos = list(map(record_facts.info, classics))
        results = [Line(record).outcome() for record in classics]
        return Library(source, classics, infos, results, _indexed(classics, progress))
    path = source if isinstance(source, Path) else store.saves.path
    store.wait_while_saving()
    if source is Shelf.OWN and not any(path.glob("*.sgf")):
        return Library(source, [], [], [], PositionIndex())
    # Reading is the first half of the progress, and indexing is the second.
    games = records.read_collection(path, encoding, lambda share: progress(share / 2))
    positions = _indexed(games, lambda share: progress((1 + share) / 2))
    infos = [header.info for header in games.headers]
    results = [header.result for header in games.headers]
    return Library(source, games, infos, results, positions, games.problems)


def _indexed(games: Sequence[Record], progress: Progress) -> PositionIndex:
    positions = PositionIndex()
    for number, record in enumerate(games):
        progress(number / len(games))
        positions.add(record)
    return positions
