"""Saving a game, or a set of puzzles, to a file of the user's, without losing other games that the file holds."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from gobang.formats.collection import Collection
from gobang.formats.encoding import passages
from gobang.formats.errors import FAULTS
from gobang.formats.puzzle_marks import is_our_set
from gobang.formats.sgf_file import SgfFile
from gobang.formats.source import Progress
from gobang.persistence import files
from gobang.persistence.errors import CannotRead, CannotWrite, HoldsOtherGames, TooLarge
from gobang.persistence.origin import Origin, fingerprint
from gobang.persistence.records import MAX_COLLECTION_SIZE, read_collection


class Placed(NamedTuple):
    """The new content of a file into which a game was put, and that game's place in it."""

    data: bytes
    number: int = 0  # The game's number in the file, from 0.
    others: int = 0  # How many other games the file holds.
    encoding: str | None = None  # The encoding that the user chose, if it still holds for the file.


def place_game(path: Path, game: bytes, origin: Origin, progress: Progress) -> Placed:
    """Return the content that the file at `path` should have with `game` saved in it. Nothing is written.

    In an SGF file with other games, the game replaces its earlier self, or else goes to the end. A file of another
    format with other games raises HoldsOtherGames.
    """
    is_its_file = _is_same(origin.path, path)
    chosen = origin.encoding if is_its_file else None
    is_sgf = path.suffix.lower() == ".sgf"
    games = _games_at(path, chosen, progress)
    if games is None:
        return Placed(game)
    # Text that was only guessed at goes back in the same encoding, so that a wrong guess garbles nothing.
    keeps_encoding = is_its_file and is_sgf and games.encoding_is_guess
    if not _holds_more(games) and not keeps_encoding:
        return Placed(game)
    collection = SgfFile(passages(files.read_bytes(path, MAX_COLLECTION_SIZE), chosen))
    if not is_sgf or len(collection) < len(games):
        raise HoldsOtherGames(path)
    placed = _among_others(collection, game, origin, path)
    if len(placed.data) > MAX_COLLECTION_SIZE:
        raise CannotWrite(path, TooLarge(MAX_COLLECTION_SIZE))
    is_in_utf8 = game.rstrip() in placed.data
    return placed._replace(encoding=None if is_in_utf8 else chosen)


def write_set(path: Path, puzzles: bytes, progress: Progress) -> None:
    """Write a set of puzzles to `path`.

    It may replace an earlier set, or the one game that the user has agreed to replace. Any other collection raises
    HoldsOtherGames.
    """
    games = _games_at(path, None, progress)
    if games is not None and _holds_more(games) and not is_our_set(games):
        raise HoldsOtherGames(path)
    files.write_bytes(path, puzzles)


def _games_at(path: Path, encoding: str | None, progress: Progress) -> Collection | None:
    """Return the file's games, or None if it has none. An unreadable collection raises HoldsOtherGames."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        return None
    try:
        return read_collection(path, encoding, progress)
    except CannotRead as error:
        if isinstance(error.cause, TooLarge) or _count_of_sgf_games(path) > 1:
            raise HoldsOtherGames(path) from error
        return None


def _holds_more(games: Collection) -> bool:
    """Return whether a file holds more than the one game that the user has agreed to replace."""
    return len(games) > 1 or bool(games.problems)


def _count_of_sgf_games(path: Path) -> int:
    """Count the games in an SGF file, even if none can be read, as with games of Go."""
    try:
        return len(SgfFile(passages(files.read_bytes(path, MAX_COLLECTION_SIZE), "Windows-1252")))
    except FAULTS:
        return 0


def _among_others(collection: SgfFile, game: bytes, origin: Origin, path: Path) -> Placed:
    """Put the game into a collection: in its old place if that is found, and otherwise at the end."""
    indexes = []  # The index in the collection of each game that can be read.
    fingerprints = []
    for index in range(len(collection)):
        record = collection.record(index)
        if record:
            indexes.append(index)
            fingerprints.append(fingerprint(record))
    number = _old_place(fingerprints, origin, path)
    if number is None:
        return Placed(collection.with_game_added(game), len(indexes), len(collection))
    return Placed(collection.with_game(indexes[number], game), number, len(collection) - 1)


def _old_place(fingerprints: list[int], origin: Origin, path: Path) -> int | None:
    """Return the number of the game in the file that is surely the one from `origin`, or None if none is."""
    alike = [number for number, mark in enumerate(fingerprints) if mark == origin.fingerprint]
    if _is_same(origin.path, path) and origin.number in alike:
        return origin.number
    may_be_here = not origin.path or any(_is_same(origin.path, place) for place in (path, *path.absolute().parents))
    return alike[0] if may_be_here and len(alike) == 1 else None


def _is_same(one: Path | None, other: Path) -> bool:
    return one is not None and os.path.realpath(one) == os.path.realpath(other)
