"""Saving a game, or a set of puzzles, to a file of the user's. It never takes the place of a collection."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from gobang.formats.collection import Collection
from gobang.formats.encoding import Encoding
from gobang.formats.errors import FAULTS
from gobang.formats.puzzle_marks import is_our_set
from gobang.formats.sgf_file import SgfFile
from gobang.formats.source import Progress
from gobang.persistence import files
from gobang.persistence.errors import CannotRead, CannotWrite, HoldsOtherGames, TooLarge
from gobang.persistence.origin import Origin, fingerprint
from gobang.persistence.records import MAX_COLLECTION_SIZE, read_collection


class Placed(NamedTuple):
    """A file's new content with one game in it, and where that game stands."""

    data: bytes
    number: int = 0
    others: int = 0  # games in the file besides


def place_game(path: Path, game: bytes, origin: Origin, progress: Progress) -> Placed:
    """Among other games in SGF it takes its old place, or else goes to the end. Other formats refuse."""
    collection = _collection_at(path, origin, progress)
    if collection is None:
        return Placed(game)
    readable = [
        (index, fingerprint(record)) for index in range(len(collection)) if (record := collection.record(index))
    ]
    number = _old_place([mark for _, mark in readable], origin, path)
    if number is None:
        placed = Placed(collection.with_game_added(game), len(readable), len(collection))
    else:
        placed = Placed(collection.with_game(readable[number][0], game), number, len(collection) - 1)
    if len(placed.data) > MAX_COLLECTION_SIZE:
        raise CannotWrite(path, TooLarge(MAX_COLLECTION_SIZE))
    return placed


def write_set(path: Path, puzzles: bytes, progress: Progress) -> None:
    """It may replace an earlier set, or the one game that the user has agreed to replace."""
    games = _several_games_at(path, None, progress)
    if games is not None and not is_our_set(games):
        raise HoldsOtherGames(path)
    files.write_bytes(path, puzzles)


def _several_games_at(path: Path, encoding: str | None, progress: Progress) -> Collection | None:
    """None unless the file holds more than the one game that the user has agreed to replace."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        return None
    try:
        games = read_collection(path, encoding, progress)
    except CannotRead as error:
        if isinstance(error.cause, TooLarge) or _count_of_sgf_games(path) > 1:
            raise HoldsOtherGames(path) from error
        return None
    return games if len(games) > 1 or games.problems else None


def _count_of_sgf_games(path: Path) -> int:
    """Though none can be read, as with games of Go."""
    try:
        return len(SgfFile(files.read_bytes(path, MAX_COLLECTION_SIZE).decode("latin-1")))
    except FAULTS:
        return 0


def _collection_at(path: Path, origin: Origin, progress: Progress) -> SgfFile | None:
    games = _several_games_at(path, origin.encoding if _is_same(origin.path, path) else None, progress)
    if games is None:
        return None
    collection = SgfFile(Encoding(games.encoding).decode(files.read_bytes(path, MAX_COLLECTION_SIZE)))
    if path.suffix.lower() != ".sgf" or len(collection) < len(games):
        raise HoldsOtherGames(path)
    return collection


def _old_place(fingerprints: list[int], origin: Origin, path: Path) -> int | None:
    """Only a game that is surely this one is replaced."""
    alike = [number for number, mark in enumerate(fingerprints) if mark == origin.fingerprint]
    if _is_same(origin.path, path) and origin.number in alike:
        return origin.number
    may_be_here = not origin.path or any(_is_same(origin.path, place) for place in (path, *path.absolute().parents))
    return alike[0] if may_be_here and len(alike) == 1 else None


def _is_same(one: Path | None, other: Path) -> bool:
    return one is not None and os.path.realpath(one) == os.path.realpath(other)
