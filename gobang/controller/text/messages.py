"""A sentence for each named error."""

from __future__ import annotations

import errno
from typing import Any, Callable

from gobang.audio import errors as audio
from gobang.controller import errors
from gobang.controller.text import format_messages, storage_messages, wording
from gobang.engine.players import errors as engines
from gobang.formats import errors as formats
from gobang.i18n import N_, _
from gobang.model import game, merging, notation, players
from gobang.model.board import MAX_SIZE, MIN_SIZE, Point
from gobang.model.errors import GobangError
from gobang.model.opening_rules import turns
from gobang.model.text import clean_name
from gobang.network import errors as network
from gobang.persistence import errors as storage

_MAX_QUOTED = 20  # The most characters of a mistyped point that its error quotes.
_EXAMPLE_POINT = Point(7, 7)

_OS_ERRORS = {
    errno.ENOENT: N_("There is no such file or folder."),
    errno.ENOTDIR: N_("There is no such file or folder."),
    errno.EEXIST: N_("A file stands where a folder should be."),
    errno.EISDIR: N_("It is a folder."),
    errno.EACCES: N_("Permission is denied, or another program holds the file."),
    errno.EPERM: N_("Permission is denied, or another program holds the file."),
    errno.ENAMETOOLONG: N_("The name is too long."),
    errno.EROFS: N_("The disk is read-only."),
    errno.ENOSPC: N_("The disk is full."),
}

_SENTENCES: dict[type[GobangError], Callable[[Any], str]] = {
    game.BadSize: lambda e: _(
        "A board of size {size} is not supported. Boards are square, of {least} to {most} lines."
    ).format(size=clean_name(e.size), least=MIN_SIZE, most=MAX_SIZE),
    game.GameOver: lambda e: _("The game is over."),
    game.OffBoard: lambda e: _("That point is off the board. It runs from {first} to {last}.").format(
        first=wording.point(Point(0, 0)), last=wording.point(Point(e.size - 1, e.size - 1))
    ),
    notation.NotAPoint: lambda e: _("“{text}” is not a point. Type a letter and a number, as {example}.").format(
        text=clean_name(e.text)[:_MAX_QUOTED], example=wording.point(_EXAMPLE_POINT)
    ),
    audio.NoSoundDevice: lambda e: _("No sound device was found, so the game is silent."),
    audio.BadTrack: lambda e: _("{name} is damaged or is no music, and was skipped.").format(name=e.path.name),
    audio.NoTracks: lambda e: _("There is no music in {path}.").format(path=e.path),
    game.Occupied: lambda e: _("{point} is taken. Choose an empty point.").format(point=wording.point(e.point)),
    game.Forbidden: lambda e: _("{point} is forbidden to Black: {foul}.").format(
        point=wording.point(e.point), foul=wording.foul(e.foul)
    ),
    game.CannotPass: lambda e: _("A pass is allowed only in Renju, after the first move."),
    turns.OutsideSquare: lambda e: (
        _("This stone must lie in the central {square}×{square}.").format(square=e.square)
        if e.square > 1
        else _("The first stone must lie in the centre.")
    ),
    turns.SameShape: lambda e: (
        _("{point} is offered already.")
        if e.point == e.earlier
        else _("{point} makes the same shape as {earlier}, mirrored or turned. Offer another.")
    ).format(point=wording.point(e.point), earlier=wording.point(e.earlier)),
    turns.NotOffered: lambda e: _("Pick one of the lettered fifth moves."),
    game.AlreadyDecided: lambda e: _("This position is already decided. Step back to play on from an earlier one."),
    merging.OtherBoard: lambda e: _(
        "Nothing was merged: that file has a game on {size} lines, and this record has {wanted}."
    ).format(size=e.size, wanted=e.wanted),
    merging.TooLargeToMerge: lambda e: _(
        "Nothing was merged: that file has more than {most} moves in one record. Open it, and merge this one into it."
    ).format(most=merging.MOST_MERGED),
    storage.NotAnExport: lambda e: (
        _("The .zip file is damaged, cut off or locked with a password. Nothing was taken from it.")
        if e.is_damaged
        else _("It holds no records from Gobang's Export.")
    ),
    storage.BadPart: lambda e: (
        _("{name} in it was written by a newer Gobang. Nothing was taken from it.")
        if e.is_newer
        else _("{name} in it is damaged. Nothing was taken from it.")
    ).format(name=clean_name(e.name)),
    storage.TooManyParts: lambda e: _("It has more than {limit} files.").format(limit=e.limit),
    players.TooManyPlayers: lambda e: _("There are {most} players already. Remove one to make room.").format(
        most=players.MAX_PLAYERS
    ),
    players.NameTaken: lambda e: _("There is a player named {name} already.").format(name=e.name),
    errors.NoDisplay: lambda e: _(
        "There is no display to open the window on ({cause}). Try: gobang play --terminal"
    ).format(cause=e.cause),
    errors.NoTypesetter: lambda e: _("This system cannot put the text into a PNG picture. Save it as SVG."),
    errors.ClipboardInUse: lambda e: _("Another program is using the clipboard. Try again."),
    errors.BadClipboard: lambda e: _("No game could be read from the clipboard. {cause}").format(
        cause=describe(e.cause)
    ),
    errors.CannotConvert: lambda e: _("Cannot write {path}. {cause}").format(path=e.path, cause=describe(e.cause)),
    engines.CannotStart: lambda e: _engine_failure(
        _("The engine could not be started ({cause}).").format(cause=e.detail)
    ),
    engines.Exited: lambda e: _engine_failure(_("The engine has stopped running.")),
    engines.Silent: lambda e: _engine_failure(_("The engine does not answer.")),
    engines.Refused: lambda e: _engine_failure(_("The engine says “{text}”.").format(text=clean_name(e.detail))),
    engines.BadMove: lambda e: _engine_failure(
        _("The engine played “{text}”, which is not allowed.").format(text=clean_name(e.detail))
    ),
    network.BadAddress: lambda e: _("“{text}” is not an address. It should look like 192.168.1.5.").format(
        text=clean_name(e.detail)
    ),
    network.CannotListen: lambda e: _("Cannot listen at {address}: the port is in use, or that is not this PC.").format(
        address=e.detail
    ),
    network.UnknownHost: lambda e: _("No PC named {name} was found. Try the address that its screen shows.").format(
        name=e.detail
    ),
    network.NobodyThere: lambda e: _("Nobody is waiting at {address}. Ask them to open Network game first.").format(
        address=e.detail
    ),
    network.NoAnswer: lambda e: _(
        "No answer from {address}. Check the address and their firewall, or let them call you."
    ).format(address=e.detail),
    network.OwnAddress: lambda e: _("That is your own address. Call the other player's."),
    network.Declined: lambda e: _("The other player declined."),
    network.Busy: lambda e: _("The other player is busy. Try again later."),
    network.OtherVersion: lambda e: _(
        "The other PC has a version of Gobang that cannot play with this one. Update the older of the two."
    ),
    network.OldVersion: lambda e: _("The other PC has Gobang 1.0, which cannot play with this one. Please update it."),
    network.Dropped: lambda e: _("The link is down. Check the network: the game goes on by itself when it returns."),
    network.Violation: lambda e: _("The other program broke the rules, so the link was closed. The game is kept."),
    network.CannotResume: lambda e: _("This PC has no key to this network game, so it cannot go on."),
    **format_messages.SENTENCES,
    formats.WouldNotOpen: lambda e: _("Gobang could not open such a file again. {cause}").format(
        cause=describe(e.cause)
    ),
    formats.Skipped: lambda e: _("Game {game}, from line {line}, was left out. {cause}").format(
        game=e.game, line=e.line, cause=describe(e.cause)
    ),
    formats.PartlyRead: lambda e: _("A part of the file was left out. {cause}").format(cause=describe(e.cause)),
    formats.InFile: lambda e: _("In {name}: {cause}").format(name=e.name, cause=describe(e.cause)),
    storage.ReadOnly: lambda e: _("The file {name} is read-only.").format(name=e.path.name),
    storage.HoldsOtherGames: lambda e: _("{name} holds other games, which would be lost. Choose another name.").format(
        name=e.path.name
    ),
    storage.TooLarge: lambda e: _("It is larger than the limit of {megabytes} MB.").format(
        megabytes=e.limit // format_messages.MEGABYTE
    ),
    storage.CannotRead: lambda e: _("Cannot open {path}. {cause}").format(path=e.path, cause=describe(e.cause)),
    storage.CannotWrite: lambda e: _("Cannot save in {folder}. {cause}").format(
        folder=e.path.parent, cause=describe(e.cause)
    ),
    storage.FolderGone: lambda e: _("The folder {path} is gone. If it is on a USB stick, put that back.").format(
        path=e.path
    ),
    storage.SlowDisk: lambda e: _("The disk is slow."),
    storage.Unsaved: lambda e: storage_messages.unsaved(e, describe(e.cause)),
    storage.Damaged: storage_messages.damaged,
    storage.NewerVersion: lambda e: _("The file {name} is from a newer Gobang, and was left as it is.").format(
        name=e.path.name
    ),
    storage.InUse: lambda e: _("It is in use in another Gobang window."),
    storage.ContinuedAsCopy: lambda e: _("This game is open in another window, so you are playing on in a copy."),
}


def _engine_failure(cause: str) -> str:
    return wording.sentences(cause, _("The game is kept, and Move now tries again."))


def describe(error: GobangError | OSError) -> str:
    """Return the sentences that explain an error to the user."""
    if isinstance(error, OSError):
        known = _OS_ERRORS.get(error.errno or 0)
        return _(known) if known else f"{error.strerror or error}."
    sentence = _SENTENCES[type(error)](error)
    if isinstance(error, formats.Unexpected) and error.guessed_encoding:
        doubt = _("Its text was taken for {encoding}. If that is wrong, save it as UTF-8, or use --encoding.")
        return wording.sentences(sentence, doubt.format(encoding=error.guessed_encoding))
    return sentence
