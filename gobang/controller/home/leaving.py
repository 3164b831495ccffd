"""The screen that warns the user who leaves the program while some data is not yet on disk."""

from __future__ import annotations

from pathlib import Path
from typing import Sequence

from gobang.controller.errors import CannotConvert
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.formats import sgf
from gobang.formats.errors import UnknownExtension
from gobang.i18n import _
from gobang.model.record import Record
from gobang.persistence.game_file import write_set


def save_elsewhere(games: Sequence[Record], path: Path) -> str:
    """Write games that could not be saved in the data folder to one SGF file. Return a confirmation."""
    if path.suffix.lower() != ".sgf":
        raise CannotConvert(path, UnknownExtension(path.suffix, (".sgf",)))
    write_set(path, sgf.write_all(games), lambda share: None)
    return _("Saved as {path}").format(path=path)


class Leaving(Activity):
    """The activity that asks before unsaved work is given up at exit.

    If the work is saved in the meantime, the program ends without an answer.
    """

    screen = "leaving"
    help_topic = "saving"
    may_cover_edits = True

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.has_games = bool(app.store.unsaved_games())
        self._saved_as = ""
        self._is_in_dialog = False  # The window polls behind a dialog too, and must not close under it.

    def title(self) -> str:
        return _("Not everything is saved")

    def advice(self) -> str:
        if self._saved_as:
            return self._saved_as
        return _("What is not saved is lost if you leave now. Gobang closes by itself as soon as it can save.")

    def status(self) -> str:
        return _("Esc goes back")

    def commands(self) -> Handlers:
        return {"save_elsewhere": Handler(self._save_elsewhere, self.has_games), "leave_unsaved": Handler(self._leave)}

    def wait_time(self) -> float | None:
        return 0.0 if self._may_close() else None

    def poll(self) -> bool:
        if self.app.activity is not self:  # A user who goes to another screen has chosen to stay.
            self.app.close_activity(self)
        elif self._may_close():
            self._leave()
        return not self.app.running

    def _may_close(self) -> bool:
        return not (self._is_in_dialog or self.app.store.unsaved_names())

    def _leave(self) -> None:
        self.app.running = False

    def _save_elsewhere(self) -> None:
        games = self.app.store.unsaved_games()
        if not games:
            return
        self._is_in_dialog = True
        try:
            path = self.app.desktop.choose_file_to_save(_("Gobang"), [".sgf"])
        finally:
            self._is_in_dialog = False
        if path:
            self._saved_as = save_elsewhere(games, path)
