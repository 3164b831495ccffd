"""The errors of reading and writing game files. Lines, bytes and games count from 1."""

from __future__ import annotations

from gobang.model.errors import GobangError
from gobang.model.game import BadSize

MAX_QUOTED = 20  # The most characters of a file that an error quotes.


class FormatError(GobangError):
    """The base of the errors of reading and writing."""


FAULTS = (FormatError, BadSize)  # Every error that a reader raises.


class EmptyFile(FormatError):
    """The file has nothing but blanks."""


class NotAGame(FormatError):
    """No format recognises the file."""


class NoGames(FormatError):
    """A folder, a database or a list to be written has nothing in it."""


class OtherGame(FormatError):
    """The file is a well-formed record of another board game."""


class GoRecord(OtherGame):
    """The SGF record is a game of Go."""


class Truncated(FormatError):
    """A text ends in the middle of a game."""

    def __init__(self, line: int) -> None:
        self.line = line


class Unexpected(FormatError):
    """The file has text where its format allows no such text."""

    guessed_encoding = ""  # The file's encoding if it was guessed, since a wrong guess can be the real cause.

    def __init__(self, text: str, line: int) -> None:
        self.text = text[:MAX_QUOTED]
        self.line = line


class BadPoint(Unexpected):
    """The file names a point that is not on the board."""


class Uncertain(Unexpected):
    """The text can be read in more than one way, so it is refused rather than guessed at."""


class Contradiction(Unexpected):
    """The text states a colour, a size or a rule that another part of it rules out."""


class UnknownRule(Unexpected):
    """The file names a rule that Gobang does not play."""


class BadByte(FormatError):
    """A binary file is damaged at the byte with this number."""

    def __init__(self, byte: int) -> None:
        self.byte = byte


class MissingBytes(BadByte):
    """A binary file ends too soon, after `byte`."""


class DeclaresEntities(FormatError):
    """An XML file declares entities, which can swell without bound or name other files.

    No database of games needs them, so the file is refused.
    """


class Skipped(FormatError):
    """The game that starts on `line` was left out."""

    def __init__(self, game: int, line: int, cause: GobangError) -> None:
        self.game = game
        self.line = line
        self.cause = cause


class PartlyRead(FormatError):
    """A part of the file that is not a whole game, such as a variation, was left out."""

    def __init__(self, cause: GobangError) -> None:
        self.cause = cause


class InFile(FormatError):
    """One file of a folder has a problem, though other games of the folder were read."""

    def __init__(self, name: str, cause: GobangError) -> None:
        self.name = name
        self.cause = cause


class OverLimit(FormatError):
    """The base of the errors for input beyond one of the reader's limits, which refuses the whole file."""

    def __init__(self, limit: int) -> None:
        self.limit = limit


class TooManyGames(OverLimit):
    """A file or a folder has more games than the limit."""


class TooManyFiles(OverLimit):
    """A folder has more files and subfolders than the limit."""


class TooManyNodes(OverLimit):
    """An SGF game has more nodes, setup stones or property values than the limit."""


class TooDeep(OverLimit):
    """A line of play has more nodes than the limit."""


class TooManyBytes(OverLimit):
    """A file, or a folder's game files together, are larger than the limit."""


class CommentTooLong(OverLimit):
    """A comment in a RenLib library has more bytes than the limit."""


class WouldNotOpen(FormatError):
    """A file is not written, because it would be over a limit of the reader."""

    def __init__(self, cause: OverLimit) -> None:
        self.cause = cause


class UnknownExtension(FormatError):
    """No format that Gobang writes has this file extension."""

    def __init__(self, extension: str, known: tuple[str, ...]) -> None:
        self.extension = extension
        self.known = known


class WrongSize(FormatError):
    """The format has one board size, and the record has another."""

    def __init__(self, size: int, only: int) -> None:
        self.size = size
        self.only = only


class TooManyMoves(FormatError):
    """The game has more moves than the format can hold."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
