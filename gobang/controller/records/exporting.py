"""Writes games to files, the clipboard and the list of classics."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Sequence

from gobang.controller.errors import CannotConvert
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.board_activity import board_in_front
from gobang.controller.shell.waiting import WRITING, run_with_progress
from gobang.controller.text import format_messages, record_facts, wording
from gobang.formats import registry, sgf
from gobang.formats.errors import FormatError
from gobang.formats.loss import ONLY_IN_RENLIB, Loss
from gobang.formats.source import Progress
from gobang.i18n import _, ngettext
from gobang.model.board import Colour
from gobang.model.record import Record
from gobang.model.text import shortened
from gobang.persistence import files
from gobang.persistence.game_file import Placed, place_game
from gobang.persistence.origin import Origin, fingerprint

_MAX_NAME_IN_QUESTION = 30  # In characters.
_MAX_FILE_NAME = 80  # In characters.
_FORBIDDEN_IN_WINDOWS = r'[<>:"/\\|?*\0-\x1f]'
_RESERVED_IN_WINDOWS = r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)"


def write_records(records: Sequence[Record], path: Path, progress: Progress | None = None) -> str:
    """Write the records to `path`, in the format that its extension names.

    Return a sentence on what that format could not hold, or "" if nothing was lost.
    """
    data, losses = _serialise(records, path, progress)
    with suppress(OSError):  # If this fails, so does the write, and its error names the cause.
        path.parent.mkdir(parents=True, exist_ok=True)
    files.write_bytes(path, data)
    return _describe_losses(losses, path)


def save_as(app: App) -> None:
    """Ask the user for a file, and save the record in front to it.

    The dialog starts at the file that the game came from or was last saved to, in that file's format.
    """
    activity = app.activity
    record = activity.record()
    if not record:
        return
    origin = activity.origin() or Origin()
    file = origin.path if origin.path and not origin.path.is_dir() else None
    if file:
        own_extension = file.suffix.lower()
        own_first = sorted(registry.WRITABLE, key=lambda extension: extension != own_extension)
        path = app.desktop.choose_file_to_save(file.stem, own_first, file.absolute().parent)
    else:
        path = app.desktop.choose_file_to_save(file_name_of(record), list(registry.WRITABLE), origin.path)
    if not path:
        return

    def prepare(progress: Progress) -> tuple[Placed, set[Loss]]:
        data, losses = _serialise([record], path, progress)
        known = origin._replace(fingerprint=origin.fingerprint or fingerprint(record))
        return place_game(path, data, known, progress), losses

    def write_or_ask(prepared: tuple[Placed, set[Loss]]) -> None:
        placed, losses = prepared
        write = partial(_write, app, path, placed, losses, fingerprint(record))
        if path.suffix.lower() == ".sgf" or not os.path.lexists(path):
            write()
        else:  # The readers of other formats skip notes and times, so overwriting the file would lose those.
            text = _("{name} will hold only what Gobang writes, and whatever else is in it now will be lost.")
            text = text.format(name=shortened(path.name, _MAX_NAME_IN_QUESTION))
            text = wording.sentences(text, _("SGF keeps everything."))
            activity.asked = Question(text, _("Replace"), _("Cancel"), write, is_final=True)

    run_with_progress(app, WRITING, path.name, prepare, write_or_ask)


def _write(app: App, path: Path, placed: Placed, losses: set[Loss], new_fingerprint: int) -> None:
    files.write_bytes(path, placed.data)
    if app.store.folder.resolve() in path.resolve().parents:  # A file in the data folder has a spare copy to update.
        app.store.tidy()
    others = ngettext("{count} other game in it is kept", "{count} other games in it are kept", placed.others)
    kept = others.format(count=placed.others) if placed.others else ""
    app.brief_status = wording.joined(_("Saved as {path}").format(path=path), kept)
    if losses:
        app.notify(_describe_losses(losses, path))
    if losses <= ONLY_IN_RENLIB:
        app.activity.mark_saved(Origin(path, placed.encoding, placed.number, new_fingerprint))
        app.go_on()


def _serialise(records: Sequence[Record], path: Path, progress: Progress | None) -> tuple[bytes, set[Loss]]:
    try:
        return registry.write(records, path.suffix, progress)
    except FormatError as error:
        raise CannotConvert(path, error) from error


def _describe_losses(losses: set[Loss], path: Path) -> str:
    lost = _(", ").join(format_messages.loss(kind) for kind in Loss if kind in losses)
    return _("A {extension} file cannot hold: {lost}.").format(extension=path.suffix, lost=lost) if lost else ""


def copy_game(app: App) -> None:
    record = app.activity.record()
    if record:
        app.desktop.write_clipboard(sgf.write(record).decode())
        app.brief_status = _("The game is on the clipboard, as SGF")


def copy_moves(app: App) -> None:
    activity = board_in_front(app)
    words = []
    turn = Colour.BLACK
    for colour, point in activity.turns[: activity.ply]:
        if colour is not turn:
            words.append("pass")
        words.append(str(point or "pass"))
        turn = colour.other
    app.desktop.write_clipboard(" ".join(words))
    app.brief_status = _("The moves up to here are on the clipboard")


def keep_as_classic(app: App) -> None:
    activity = app.activity
    record = activity.record()
    if not record:
        return

    def on_saved(data: bytes) -> None:
        now = activity.record()
        if now and sgf.write(now) == data:  # The record may have been edited while the disk was full.
            activity.mark_saved()
        app.brief_status = _("This game is now in Classic games")

    def keep(data: bytes) -> None:
        app.store.classics.keep(record.info, data, partial(on_saved, data))

    run_with_progress(app, WRITING, file_name_of(record), partial(sgf.write, record), keep)


def file_name_of(record: Record) -> str:
    info = record_facts.info(record)
    return file_name(info.title or f"{wording.pairing(info.black, info.white)} {info.date}")


def file_name(name: str) -> str:
    """Return `name` changed as needed to be a file name that Windows allows."""
    name = re.sub(_FORBIDDEN_IN_WINDOWS, "_", name)
    name = name[:_MAX_FILE_NAME].strip(". ")
    is_reserved = re.match(_RESERVED_IN_WINDOWS, name, re.IGNORECASE)
    return f"_{name}" if is_reserved or not name else name
