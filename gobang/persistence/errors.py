"""What can go wrong with a file."""

from __future__ import annotations

from pathlib import Path
from typing import Callable

from gobang.model.errors import GobangError

Report = Callable[[GobangError], None]  # receives a problem that the work went on in spite of


class CannotRead(GobangError):
    def __init__(self, path: Path, cause: OSError | GobangError) -> None:
        self.path = path
        self.cause = cause


class CannotWrite(GobangError):
    def __init__(self, path: Path, cause: OSError | GobangError) -> None:
        self.path = path
        self.cause = cause


class ReadOnly(GobangError):
    def __init__(self, path: Path) -> None:
        self.path = path


class HoldsOtherGames(GobangError):
    def __init__(self, path: Path) -> None:
        self.path = path


class TooLarge(GobangError):
    def __init__(self, limit: int) -> None:
        self.limit = limit


class SetAside(GobangError):
    """A damaged file was moved to `kept`."""

    def __init__(self, path: Path, kept: Path) -> None:
        self.path = path
        self.kept = kept
        self.moves_rescued = 0  # of a game, which go on under the old name


class NewerVersion(GobangError):
    def __init__(self, path: Path) -> None:
        self.path = path


class InUse(GobangError):
    """Another window holds the game."""


class ContinuedAsCopy(GobangError):
    """Another window holds the game, so this one plays on in a file of its own."""
