"""Game records from a file or a folder, whoever wrote them."""

from __future__ import annotations

import os
from pathlib import Path

from gobang.formats import registry
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS, InFile, NoGames, TooManyFiles
from gobang.formats.source import MAX_BYTES, Progress, ignore_progress
from gobang.model.errors import GobangError
from gobang.model.rules import Rule
from gobang.persistence.errors import CannotRead, TooLarge
from gobang.persistence.files import read_bytes

MAX_COLLECTION_SIZE = MAX_BYTES  # The most bytes in a file that the user opens, or in a folder's files together.
MAX_FILES = 100_000  # The most entries of any kind in a folder and those below it.


def read_collection(
    path: Path, encoding: str | None = None, progress: Progress | None = None, rule: Rule | None = None
) -> Collection:
    """Return the games in a file of any format, or in all files under a folder. Raises CannotRead if there are none.

    If `rule` is given, it replaces the rule of every game.
    """
    try:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where permission is denied)
            return _read_folder(path, encoding, progress or ignore_progress, rule)
        games = registry.read(read_bytes(path, MAX_COLLECTION_SIZE), path.name, encoding, progress, rule)
    except FAULTS as error:
        raise CannotRead(path, error) from error
    for index, header in enumerate(games.headers):
        if not (header.info.title or header.info.black or header.info.white):
            games.headers[index] = header._replace(info=header.info._replace(title=path.name))
    return games


def is_read_from(file: Path, source: Path) -> bool:
    """Return whether reading the file or folder `source` reads `file`, by whatever name."""
    try:
        inputs = _game_files(source, [], ignore_progress) if source.is_dir() else [source]
        return any(map(file.samefile, inputs))
    except OSError:  # There is no such file yet.
        return False


def _read_folder(folder: Path, encoding: str | None, progress: Progress, rule: Rule | None) -> Collection:
    games = Collection(rule)
    sizes = _game_files(folder, games.problems, progress)
    done = 0
    total = sum(sizes.values()) or 1
    if total > MAX_COLLECTION_SIZE:
        raise CannotRead(folder, TooLarge(MAX_COLLECTION_SIZE))
    for path, size in sorted(sizes.items()):

        def report(share: float, before: int = done, size: int = size) -> None:
            progress((before + share * size) / total)

        report(0)
        try:
            found = read_collection(path, encoding, report, rule)
        except CannotRead as error:
            games.problems.append(CannotRead(path, error.cause.with_traceback(None)))
        else:
            games.extend(found)
            games.problems += [InFile(path.name, problem) for problem in found.problems]
        done += size
    if not games:
        raise games.problems[0] if games.problems else NoGames()
    return games


def _game_files(folder: Path, problems: list[GobangError], progress: Progress) -> dict[Path, int]:
    """Return the size of each file under `folder` that has a known extension.

    Hidden names and links to folders are passed over. A folder that cannot be read is added to `problems`.
    """
    sizes = {}
    folders = [folder]
    seen = 0
    while folders:
        progress(0)
        place = folders.pop()
        try:
            with os.scandir(place) as entries:
                for entry in entries:
                    seen += 1
                    if seen > MAX_FILES:
                        raise TooManyFiles(MAX_FILES)
                    if entry.name.startswith("."):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(Path(entry))
                    elif entry.name.lower().endswith(registry.READABLE) and entry.is_file():
                        sizes[Path(entry)] = entry.stat().st_size
        except OSError as error:
            problems.append(CannotRead(place, error))
    return sizes
