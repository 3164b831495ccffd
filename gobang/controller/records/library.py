"""Many games that have been read, so that positions can be looked up in them."""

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
    """Games that the program keeps itself."""

    CLASSICS = auto()
    OWN = auto()


Source = Union[Shelf, Path]


class Library(NamedTuple):
    """The games, what a list shows of each, and their positions."""

    source: Source
    games: Sequence[Record]
    infos: Sequence[Info]
    results: Sequence[Outcome | None]
    positions: PositionIndex
    problems: Sequence[GobangError] = ()


def read(store: Store, source: Source, encoding: str | None, progress: Progress) -> Library:
    if source is Shelf.CLASSICS:
        classics = [classic.record for classic in store.classics.all()]
        infos, results = list(map(record_facts.info, classics)), [Line(record).outcome() for record in classics]
        return Library(source, classics, infos, results, _indexed(classics, progress))
    path = source if isinstance(source, Path) else store.saves.path
    store.wait_while_saving()
    if source is Shelf.OWN and not any(path.glob("*.sgf")):
        return Library(source, [], [], [], PositionIndex())
    games = records.read_collection(path, encoding, lambda share: progress(share / 2))
    positions = _indexed(games, lambda share: progress((1 + share) / 2))
    infos, results = [header.info for header in games.headers], [header.result for header in games.headers]
    return Library(source, games, infos, results, positions, games.problems)


def _indexed(games: Sequence[Record], progress: Progress) -> PositionIndex:
    positions = PositionIndex()
    for number, record in enumerate(games):
        progress(number / len(games))
        positions.add(record)
    return positions
