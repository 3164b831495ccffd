"""Games out: to files, pictures, the clipboard and the list of classics."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Sequence

from gobang.art import handout, svg
from gobang.controller.errors import CannotConvert
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.waiting import WRITING, run_with_progress
from gobang.controller.text import format_messages, record_facts, wording
from gobang.formats import registry, sgf
from gobang.formats.errors import FormatError, UnknownExtension
from gobang.formats.loss import ONLY_IN_RENLIB, Loss
from gobang.formats.source import Progress
from gobang.i18n import _, ngettext
from gobang.model.board import Colour, stone_numbers
from gobang.model.record import Record
from gobang.model.text import shortened
from gobang.persistence import files
from gobang.persistence.game_file import Placed, place_game
from gobang.persistence.origin import Origin, fingerprint

PICTURES = (".png", ".svg")


def write_records(records: Sequence[Record], path: Path, progress: Progress | None = None) -> str:
    """In the format that the extension names. Returns a sentence on what that format could not hold, if anything."""
    data, losses = _serialise(records, path, progress)
    with suppress(OSError):  # The write names the cause.
        path.parent.mkdir(parents=True, exist_ok=True)
    files.write_bytes(path, data)
    return _sentence_on(losses, path)


def save_as(app: App) -> None:
    """The dialog starts at the file that the game came from or was last saved to, in that file's format."""
    activity, record = app.activity, app.activity.record()
    if not record:
        return
    origin = activity.origin() or Origin()
    file = origin.path if origin.path and not origin.path.is_dir() else None
    extensions = sorted(registry.WRITABLE, key=lambda extension: not file or extension != file.suffix.lower())
    folder = file.absolute().parent if file else origin.path
    path = app.desktop.choose_file_to_save(file.stem if file else _file_name_of(record), extensions, folder)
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
        else:  # The readers of other formats pass over notes and times, which only that file has.
            text = _("{name} will hold only what Gobang writes, and whatever else is in it now will be lost.")
            text = wording.sentences(text.format(name=shortened(path.name, 30)), _("SGF keeps everything."))
            activity.asked = Question(text, _("Replace"), _("Cancel"), write, is_final=True)

    run_with_progress(app, WRITING, path.name, prepare, write_or_ask)


def _write(app: App, path: Path, placed: Placed, losses: set[Loss], mark: int) -> None:
    files.write_bytes(path, placed.data)
    if app.store.folder.resolve() in path.resolve().parents:  # It is one of our own files, so its copy must follow.
        app.store.tidy()
    others = ngettext("{count} other game in it is kept", "{count} other games in it are kept", placed.others)
    kept = others.format(count=placed.others) if placed.others else ""
    app.brief_status = wording.joined(_("Saved as {path}").format(path=path), kept)
    if losses:
        app.notify(_sentence_on(losses, path))
    if losses <= ONLY_IN_RENLIB:
        app.activity.mark_saved(Origin(path, placed.encoding, placed.number, mark))
        app.go_on()


def _serialise(records: Sequence[Record], path: Path, progress: Progress | None) -> tuple[bytes, set[Loss]]:
    try:
        return registry.write(records, path.suffix, progress)
    except FormatError as error:
        raise CannotConvert(path, error) from error


def _sentence_on(losses: set[Loss], path: Path) -> str:
    lost = _(", ").join(format_messages.loss(kind) for kind in Loss if kind in losses)
    return _("A {extension} file cannot hold: {lost}.").format(extension=path.suffix, lost=lost) if lost else ""


def export_picture(app: App) -> None:
    activity = _board_in_front(app)
    scene = activity.scene()
    path = app.desktop.choose_file_to_save(_file_name_of(activity.record() or Record()), PICTURES)
    if not path:
        return
    if path.suffix.lower() not in PICTURES:
        raise CannotConvert(path, UnknownExtension(path.suffix, PICTURES))
    numbers = stone_numbers(activity.turns[: activity.ply])
    scene = scene._replace(numbers=numbers, forbidden=())
    is_png = path.suffix.lower() == ".png"
    files.write_bytes(path, handout.picture(scene) if is_png else svg.diagram(scene, 720, coordinates=True).encode())
    app.brief_status = _("Saved as {path}").format(path=path)


def copy_game(app: App) -> None:
    record = app.activity.record()
    if record:
        app.desktop.write_clipboard(sgf.write(record).decode())
        app.brief_status = _("The game is on the clipboard, as SGF")


def copy_moves(app: App) -> None:
    activity = _board_in_front(app)
    words, turn = [], Colour.BLACK
    for colour, point in activity.turns[: activity.ply]:
        if colour is not turn:
            words.append("pass")
        words.append(str(point or "pass"))
        turn = colour.other
    app.desktop.write_clipboard(" ".join(words))
    app.brief_status = _("The moves up to here are on the clipboard")


def keep_as_classic(app: App) -> None:
    activity, record = app.activity, app.activity.record()
    if not record:
        return

    def kept(data: bytes) -> None:
        now = activity.record()
        if now and sgf.write(now) == data:  # It may have been edited while the disk was full.
            activity.mark_saved()
        app.brief_status = _("This game is now in Classic games")

    def keep(data: bytes) -> None:
        app.store.classics.keep(record.info, data, partial(kept, data))

    run_with_progress(app, WRITING, _file_name_of(record), partial(sgf.write, record), keep)


def _file_name_of(record: Record) -> str:
    info = record_facts.info(record)
    return file_name(info.title or f"{wording.pairing(info.black, info.white)} {info.date}")


def file_name(name: str) -> str:
    """One that Windows allows, whatever the title."""
    name = re.sub(r'[<>:"/\\|?*\0-\x1f]', "_", name)[:80].strip(". ")
    reserved = re.match(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", name, re.IGNORECASE)
    return f"_{name}" if reserved or not name else name


def _board_in_front(app: App) -> BoardActivity:
    assert isinstance(app.activity, BoardActivity)
    return app.activity
