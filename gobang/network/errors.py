"""The errors of network play."""

from gobang.model.errors import GobangError


class NetworkError(GobangError):
    """The base of the failures of network play. `detail` names the address or message concerned."""

    def __init__(self, detail: str = "") -> None:
        self.detail = detail


class BadAddress(NetworkError):
    """The typed text is not a host with an optional port."""


class CannotListen(NetworkError):
    """The port is in use, or the address is not one that this PC may bind."""


class UnknownHost(NetworkError):
    """The host's name could not be looked up."""


class NobodyThere(NetworkError):
    """The PC answered that nothing listens on that port."""


class NoAnswer(NetworkError):
    """The call timed out, could not be routed or was cut off before it was answered."""


class OwnAddress(NetworkError):
    """The call reached the window that made it."""


class Declined(NetworkError):
    """The player who was called turned the game down."""


class Busy(NetworkError):
    """The player who was called is occupied with another call or game."""


class OtherVersion(NetworkError):
    """The other side speaks a different version of the protocol."""


class OldVersion(OtherVersion):
    """The other side is release 1.0, which must be updated."""


class Dropped(NetworkError):
    """The connection closed, broke or was silent for too long."""


class Violation(NetworkError):
    """The other side sent what the protocol or the rules forbid."""


class CannotResume(NetworkError):
    """An interrupted game cannot be taken up again with its opponent."""
