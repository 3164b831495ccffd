"""Games out: to files, pictures, the clipboard and the list of classics."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Sequence

from gobang.controller.lists.game_list import GameList
from gobang.controller.records.replay import Replay
from gobang.controller.shell.activity import Activity, BoardActivity
from gobang.controller.shell.errors import CannotConvert
from gobang.controller.shell.waiting import WRITING, run_with_progress
from gobang.controller.text import captions, format_messages, wording
from gobang.formats import sgf
from gobang.formats.errors import FormatError, UnknownExtension
from gobang.formats.source import Progress
from gobang.i18n import _, ngettext
from gobang.model.board import Colour
from gobang.model.record import Record
from gobang.persistence import files
from gobang.persistence.game_file import Place, write_game
from gobang.persistence.origin import Origin, fingerprint

if TYPE_CHECKING:
    from gobang.controller.shell.app import App

PICTURES = (".png", ".svg")


def write_records(records: Sequence[Record], path: Path, progress: Progress | None = None) -> str:
    """In the format that the extension names. Returns a sentence on what that format could not hold, if anything."""
    data, lost = _serialise(records, path, progress)
    files.write_bytes(path, data)
    return lost


def save_as(app: App) -> None:
    """The dialog starts at the file that the game came from or was last saved to, in that file's format."""
    from gobang.formats.registry import WRITABLE

    activity, record = app.activity, app.activity.record()
    if not record:
        return
    origin = activity.origin if isinstance(activity, (Replay, GameList)) else Origin()
    file = origin.path if origin.path and not origin.path.is_dir() else None
    extensions = sorted(WRITABLE, key=lambda extension: not file or extension != file.suffix.lower())
    folder = file.absolute().parent if file else origin.path
    path = app.desktop.choose_file_to_save(file.stem if file else file_name(record), extensions, folder)
    if not path:
        return

    def write(progress: Progress) -> tuple[Place, str]:
        data, lost = _serialise([record], path, progress)
        known = origin._replace(fingerprint=origin.fingerprint or fingerprint(record))
        return write_game(path, data, known, progress), lost

    run_with_progress(app, WRITING, path.name, write, lambda result: _after_saving(activity, record, path, *result))


def _after_saving(activity: Activity, record: Record, path: Path, place: Place, lost: str) -> None:
    app = activity.app
    others = ngettext("{count} other game in it is kept", "{count} other games in it are kept", place.others)
    kept = others.format(count=place.others) if place.others else ""
    app.remark = wording.joined(_("Saved as {path}").format(path=path), kept)
    if lost:
        app.notify(lost)
        return
    if isinstance(activity, Replay):
        before, after = activity.origin, Origin(path, None, place.number, fingerprint(record))
        while view := app.find(Replay, lambda replay: replay.origin == before != after):
            view.origin = after
    activity.mark_saved()
    app.go_on()


def _serialise(records: Sequence[Record], path: Path, progress: Progress | None) -> tuple[bytes, str]:
    from gobang.formats import registry

    try:
        data, losses = registry.write(records, path.suffix, progress)
    except FormatError as error:
        raise CannotConvert(path, error) from error
    lost = _(", ").join(format_messages.loss(kind) for kind in registry.Loss if kind in losses)
    return data, _("A {extension} file cannot hold: {lost}.").format(extension=path.suffix, lost=lost) if lost else ""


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
    words, turn = [], Colour.BLACK
    for colour, point in activity.moves[: activity.ply]:
        if colour is not turn:
            words.append("pass")
        words.append(str(point))
        turn = colour.other
    activity.app.desktop.write_clipboard(" ".join(words))
    activity.app.remark = _("The moves up to here are on the clipboard")


def keep_as_classic(app: App) -> None:
    activity, record = app.activity, app.activity.record()

    def kept(result: None) -> None:
        activity.mark_saved()
        app.remark = _("This game is now in Classic games")

    if record:
        run_with_progress(app, WRITING, file_name(record), partial(app.store.classics.keep, record), kept)


def file_name(record: Record) -> str:
    """A name that Windows allows, whatever the game is called."""
    info = captions.info(record)
    name = info.title or f"{wording.pairing(info.black, info.white)} {info.date}"
    name = re.sub(r'[<>:"/\\|?*\0-\x1f]', "_", name)[:80].strip(". ")
    reserved = re.match(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", name, re.IGNORECASE)
    return f"_{name}" if reserved or not name else name
