"""Games out: to files, pictures, the clipboard and the list of classics."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Sequence

from gobang.controller import captions, format_messages, wording
from gobang.controller.activity import Activity, BoardActivity
from gobang.controller.errors import CannotConvert
from gobang.formats import sgf
from gobang.formats.errors import FormatError, UnknownExtension
from gobang.i18n import _
from gobang.model.record import Record
from gobang.persistence import files

if TYPE_CHECKING:
    from gobang.controller.app import App

PICTURES = (".png", ".svg")


def write_records(records: Sequence[Record], path: Path) -> str:
    """In the format that the extension names. Returns a sentence on what that format could not hold, if anything."""
    from gobang.formats import registry

    try:
        data, losses = registry.write(records, path.suffix)
    except FormatError as error:
        raise CannotConvert(path, error) from error
    files.write_bytes(path, data)
    lost = _(", ").join(format_messages.loss(kind) for kind in registry.Loss if kind in losses)
    return _("A {extension} file cannot hold: {lost}.").format(extension=path.suffix, lost=lost) if lost else ""


def save_as(app: App) -> None:
    from gobang.formats.registry import WRITABLE

    activity, record = app.activity, app.activity.record()
    path = record and app.desktop.choose_file_to_save(file_name(record), WRITABLE)
    if record and path:
        lost = write_records([record], path)
        app.remark = _("Saved as {path}").format(path=path)
        if lost:
            app.notify(lost)
        else:
            activity.mark_saved()
            app.go_on()


def export_picture(activity: BoardActivity) -> None:
    from gobang.art import handout, svg

    app, scene = activity.app, activity.scene()
    path = app.desktop.choose_file_to_save(file_name(activity.record() or Record()), PICTURES)
    if not path:
        return
    if path.suffix.lower() not in PICTURES:
        raise CannotConvert(path, UnknownExtension(path.suffix, PICTURES))
    numbers = {move.point: number for number, move in enumerate(activity.moves[: activity.ply], 1)}
    scene = scene._replace(numbers=numbers, forbidden=())
    is_png = path.suffix.lower() == ".png"
    files.write_bytes(path, handout.picture(scene) if is_png else svg.diagram(scene, 720, coordinates=True).encode())
    app.remark = _("Saved as {path}").format(path=path)


def copy_game(activity: Activity) -> None:
    record = activity.record()
    if record:
        activity.app.desktop.write_clipboard(sgf.write(record).decode())
        activity.app.remark = _("The game is on the clipboard, as SGF")


def copy_moves(activity: BoardActivity) -> None:
    activity.app.desktop.write_clipboard(" ".join(str(move.point) for move in activity.moves[: activity.ply]))
    activity.app.remark = _("The moves up to here are on the clipboard")


def keep_as_classic(app: App) -> None:
    record = app.activity.record()
    if record:
        app.store.classics.keep(record)
        app.activity.mark_saved()
        app.remark = _("This game is now in Classic games")


def file_name(record: Record) -> str:
    """A name that Windows allows, whatever the game is called."""
    info = captions.info(record)
    name = info.title or f"{wording.pairing(info.black, info.white)} {info.date}"
    name = re.sub(r'[<>:"/\\|?*\0-\x1f]', "_", name)[:80].strip(". ")
    reserved = re.match(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", name, re.IGNORECASE)
    return f"_{name}" if reserved or not name else name
