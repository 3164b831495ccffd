"""The errors that are raised when an outside engine fails."""

from gobang.model.errors import GobangError


class EngineFailed(GobangError):
    """The base of an outside engine's failures. `detail` is what it or the system said."""

    def __init__(self, detail: str = "") -> None:
        self.detail = detail


class CannotStart(EngineFailed):
    """The system could not run the engine's program."""


class Exited(EngineFailed):
    """The engine's process ended, or closed its pipes, while it was still needed."""


class Silent(EngineFailed):
    """The engine gave no reply before its deadline, or before the wait was cancelled."""


class Refused(EngineFailed):
    """The engine answered a command with ERROR or UNKNOWN."""


class BadMove(EngineFailed):
    """The engine's reply is not a move that can be played."""
