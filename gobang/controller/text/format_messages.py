"""A sentence for each error of the file formats, and a phrase for each thing that a format cannot hold."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from gobang.formats import errors
from gobang.i18n import N_, _
from gobang.model.errors import GobangError
from gobang.model.text import clean_name

if TYPE_CHECKING:
    from gobang.formats.loss import Loss

MEGABYTE = 2**20

SENTENCES: dict[type[GobangError], Callable[[Any], str]] = {
    errors.EmptyFile: lambda e: _("The file is empty."),
    errors.NotAGame: lambda e: _("It is not a game record in any format that Gobang knows."),
    errors.NoGames: lambda e: _("There are no games in it."),
    errors.OtherGame: lambda e: _("It is a record of another game than five-in-a-row."),
    errors.GoRecord: lambda e: _("It is a record of Go, not of five-in-a-row."),
    errors.Truncated: lambda e: (
        _("The record is cut off at line {line}.").format(line=e.line)
        if e.line > 1
        else _("The file is cut off in the middle of a game.")
    ),
    errors.Unexpected: lambda e: _("Line {line} has “{text}”, which does not belong there.").format(
        line=e.line, text=clean_name(e.text)
    ),
    errors.BadPoint: lambda e: _("Line {line} has “{text}”, which is no point on the board.").format(
        line=e.line, text=clean_name(e.text)
    ),
    errors.Uncertain: lambda e: _("Line {line} has “{text}”, which can be read in more than one way.").format(
        line=e.line, text=clean_name(e.text)
    ),
    errors.Contradiction: lambda e: _("Line {line} has “{text}”, which contradicts the rest of the game.").format(
        line=e.line, text=clean_name(e.text)
    ),
    errors.UnknownRule: lambda e: _("Line {line} names the rule “{text}”, which Gobang does not know.").format(
        line=e.line, text=clean_name(e.text)
    ),
    errors.TooManyBytes: lambda e: _("It is larger than the limit of {megabytes} MB.").format(
        megabytes=e.limit // MEGABYTE
    ),
    errors.CommentTooLong: lambda e: _("A comment in it is longer than the limit of {limit} MB.").format(
        limit=e.limit // MEGABYTE
    ),
    errors.BadByte: lambda e: _("The file is damaged at byte {byte}.").format(byte=e.byte),
    errors.MissingBytes: lambda e: _("The file is cut off after byte {byte}.").format(byte=e.byte),
    errors.DeclaresEntities: lambda e: _("It declares XML entities, which Gobang does not expand."),
    errors.TooManyGames: lambda e: _("It has more games than the limit of {limit}.").format(limit=e.limit),
    errors.TooManyFiles: lambda e: _("It has more files than the limit of {limit}.").format(limit=e.limit),
    errors.TooManyNodes: lambda e: _("A game in it has more moves and stones than the limit of {limit}.").format(
        limit=e.limit
    ),
    errors.TooDeep: lambda e: _("A line of play in it is longer than the limit of {limit} moves.").format(
        limit=e.limit
    ),
    errors.UnknownExtension: lambda e: _("The name of the file must end in one of these: {known}").format(
        known=" ".join(e.known)
    ),
    errors.WrongSize: lambda e: _("This format holds only boards of {only} lines, and the game has {size}.").format(
        only=e.only, size=e.size
    ),
    errors.TooManyMoves: lambda e: _("This format holds at most {limit} moves.").format(limit=e.limit),
}

_LOSSES = {
    "FURTHER_GAMES": N_("the games after the first"),
    "VARIATIONS": N_("the variations"),
    "ORDER": N_("the order of the variations (RenLib sorts them, so its main line may be another)"),
    "SETUP": N_("the setup stones"),
    "COLOURS": N_("the colours of moves out of turn"),
    "PASSES": N_("the passes"),
    "PASSES_IN_RENLIB": N_("passes that RenLib can read (it takes each for a stone)"),
    "RULE": N_("the rule"),
    "RESULT": N_("the result"),
    "NAMES": N_("the players' names"),
    "DETAILS": N_("details such as title, event and date"),
    "COMMENTS": N_("the comments"),
    "LABELS": N_("the labels on the board"),
    "CHARACTERS": N_("new characters that its encoding lacks"),
    "PROPERTIES": N_("other SGF properties"),
}


def loss(kind: Loss) -> str:
    """Return a noun phrase for something that a format cannot hold, to be used in a list."""
    return _(_LOSSES[kind.name])
