"""Errors of the controllers and front ends."""

from pathlib import Path

from gobang.model.errors import GobangError


class NoDisplay(GobangError):
    """The window cannot be opened."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


class BadClipboard(GobangError):
    """What was pasted is no game."""

    def __init__(self, cause: GobangError) -> None:
        self.cause = cause


class CannotConvert(GobangError):
    """The games cannot be written in the format of this file's name."""

    def __init__(self, path: Path, cause: GobangError) -> None:
        self.path = path
        self.cause = cause
