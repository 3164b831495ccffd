"""Errors of the controllers and front ends."""

from pathlib import Path

from gobang.model.errors import GobangError


class NoDisplay(GobangError):
    """The window cannot be opened."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


class BadClipboard(GobangError):
    """No game could be read from the clipboard."""

    def __init__(self, cause: GobangError) -> None:
        self.cause = cause


class CannotConvert(GobangError):
    """The games cannot be written in the format that the extension of `path` names."""

    def __init__(self, path: Path, cause: GobangError) -> None:
        self.path = path
        self.cause = cause


class NoTypesetter(GobangError):
    """This system offers no way to put text into a PNG picture."""


class ClipboardInUse(GobangError):
    """Another program holds the clipboard."""
