"""What can go wrong with a file."""

from __future__ import annotations

from pathlib import Path
from typing import Callable

from gobang.model.errors import GobangError

Report = Callable[[GobangError], None]  # is told of a problem that did not stop the work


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
    """A file has more than the `limit` of bytes that is read or kept."""

    def __init__(self, limit: int) -> None:
        self.limit = limit


class SetAside(GobangError):
    """A damaged file was moved to `kept`."""

    def __init__(self, path: Path, kept: Path) -> None:
        self.path = path
        self.kept = kept
        self.moves_rescued = 0  # from a damaged game; they are saved again under `path`


class NewerVersion(GobangError):
    """A later release wrote the file, so this one neither reads nor changes it."""

    def __init__(self, path: Path) -> None:
        self.path = path


class InUse(GobangError):
    """Another window holds the game."""


class ContinuedAsCopy(GobangError):
    """Another window holds the game, so this one plays on in a file of its own."""
