"""Why bytes are no record, and why a record cannot be written. Lines, bytes and games count from 1."""

from __future__ import annotations

from gobang.model.errors import GobangError
from gobang.model.game import BadSize


class FormatError(GobangError):
    """The base of the errors of reading and writing."""


FAULTS = (FormatError, BadSize)  # all that a reader raises


class EmptyFile(FormatError):
    """The file has nothing but blanks."""


class NotAGame(FormatError):
    """No format recognises the file."""


class NoGames(FormatError):
    """A folder, a database or a list to be written has nothing in it."""


class OtherGame(FormatError):
    """A well-formed record of another board game."""


class GoRecord(OtherGame):
    """An SGF record of Go."""


class Truncated(FormatError):
    """A text ends in the middle of a game."""

    def __init__(self, line: int) -> None:
        self.line = line


class Unexpected(FormatError):
    """Text that the format has no place for."""

    guessed_encoding = ""  # in which the file was read, since a wrong guess can be the real cause

    def __init__(self, text: str, line: int) -> None:
        self.text = text[:20]
        self.line = line


class BadPoint(Unexpected):
    """A point that is not on the board."""


class Uncertain(Unexpected):
    """Text that could mean more than one game."""


class Contradiction(Unexpected):
    """A colour, a size or a rule that another part of the text rules out."""


class UnknownRule(Unexpected):
    """A rule that Gobang does not play."""


class BadByte(FormatError):
    """Damage in a binary file."""

    def __init__(self, byte: int) -> None:
        self.byte = byte


class MissingBytes(BadByte):
    """A binary file ends too soon, after `byte`."""


class DeclaresEntities(FormatError):
    """XML entities can swell without bound or name other files, and no database needs them."""


class Skipped(FormatError):
    """The game that starts on `line` was left out."""

    def __init__(self, game: int, line: int, cause: GobangError) -> None:
        self.game = game
        self.line = line
        self.cause = cause


class PartlyRead(FormatError):
    """A part of the file that is no whole game was left out."""

    def __init__(self, cause: GobangError) -> None:
        self.cause = cause


class InFile(FormatError):
    """A problem in one of a folder's files, from which other games were read."""

    def __init__(self, name: str, cause: GobangError) -> None:
        self.name = name
        self.cause = cause


class OverLimit(FormatError):
    """The base of the errors for input beyond one of the reader's limits, which refuses the whole file."""

    def __init__(self, limit: int) -> None:
        self.limit = limit


class TooManyGames(OverLimit):
    """A file or a folder has more games than are read."""


class TooManyFiles(OverLimit):
    """A folder has more entries than are looked through."""


class TooManyNodes(OverLimit):
    """An SGF game has more nodes, stones or values than are read."""


class TooDeep(OverLimit):
    """A line of play is longer than is read."""


class TooManyBytes(OverLimit):
    """A file is larger than is read."""


class CommentTooLong(OverLimit):
    """A library's comment has more bytes than are read."""


class WouldNotOpen(FormatError):
    """A file is not written, because it would be over a limit of the reader."""

    def __init__(self, cause: OverLimit) -> None:
        self.cause = cause


class UnknownExtension(FormatError):
    """No writer goes with this extension."""

    def __init__(self, extension: str, known: tuple[str, ...]) -> None:
        self.extension = extension
        self.known = known


class WrongSize(FormatError):
    """The format has one board size, and the record has another."""

    def __init__(self, size: int, only: int) -> None:
        self.size = size
        self.only = only


class TooManyMoves(FormatError):
    """The format cannot count that far."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
