"""What can go wrong with a file."""

from __future__ import annotations

from enum import Enum, auto
from pathlib import Path
from typing import Callable

from gobang.model.errors import GobangError

Report = Callable[[GobangError], None]  # A callback that is told of a problem that did not stop the work.


class CannotRead(GobangError):
    """Opening or understanding the file at `path` failed, for the reason in `cause`."""

    def __init__(self, path: Path, cause: OSError | GobangError) -> None:
        self.path = path
        self.cause = cause


class CannotWrite(GobangError):
    """Saving, moving or deleting the file at `path` failed, for the reason in `cause`."""

    def __init__(self, path: Path, cause: OSError | GobangError) -> None:
        self.path = path
        self.cause = cause


class ReadOnly(GobangError):
    """The file's permissions forbid writing, so it is not replaced."""

    def __init__(self, path: Path) -> None:
        self.path = path


class HoldsOtherGames(GobangError):
    """Saving over this file would lose the other games in it."""

    def __init__(self, path: Path) -> None:
        self.path = path


class TooLarge(GobangError):
    """A file is larger than `limit`, the most bytes that are read or kept."""

    def __init__(self, limit: int) -> None:
        self.limit = limit


class FolderGone(GobangError):
    """The data folder was renamed, or its disk was taken out."""

    def __init__(self, path: Path) -> None:
        self.path = path


class SlowDisk(GobangError):
    """A write has neither succeeded nor failed for some time."""


class Unsaved(GobangError):
    """The files with these names in the data folder are not on disk as they should be."""

    def __init__(self, names: list[str], cause: GobangError) -> None:
        self.names = names
        self.cause = cause


class Remedy(Enum):
    """What took the place of a damaged file."""

    COPY = auto()  # Its last good copy.
    RECODED = auto()  # Its own text, which was in another encoding.
    FROM_SAVES = auto()  # Content that was rebuilt from the saved games.
    SOUND_PART = auto()  # The part of it that could be read, which may be nothing.


class Damaged(GobangError):
    """The file with this name in the data folder was damaged or missing. `remedy` says what took its place."""

    def __init__(self, name: str, is_missing: bool) -> None:
        self.name = name
        self.is_missing = is_missing
        self.remedy = Remedy.COPY
        self.encoding = ""  # The encoding that the file seems to be in, if that is not Unicode.
        self.kept: Path | None = None  # Where the damaged file was set aside, if the disk allowed that.
        self.moves_rescued = 0  # How many moves could be read, if it is a game without a copy.


class NewerVersion(GobangError):
    """A later release wrote the file, so this one neither reads nor changes it."""

    def __init__(self, path: Path) -> None:
        self.path = path


class InUse(GobangError):
    """Another window holds the game."""


class ContinuedAsCopy(GobangError):
    """Another window holds the game, so this one plays on in a file of its own."""


class NotAnExport(GobangError):
    """The file is not a .zip that Export wrote, or the .zip itself is damaged."""

    def __init__(self, is_damaged: bool) -> None:
        self.is_damaged = is_damaged


class BadPart(GobangError):
    """The file with this name inside an export is damaged, or was written by a later release."""

    def __init__(self, name: str, is_newer: bool = False) -> None:
        self.name = name
        self.is_newer = is_newer


class TooManyParts(GobangError):
    """An export holds more files than `limit`, or a folder more exports."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
