"""Opening a file, a folder or the clipboard. Nothing is left until the read has succeeded."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Callable, NamedTuple

from gobang.controller.activity import Activity
from gobang.controller.app import App
from gobang.controller.errors import BadClipboard
from gobang.controller.job import Job
from gobang.controller.menu import Welcome
from gobang.controller.messages import describe
from gobang.controller.record_lists import FileGames
from gobang.controller.replay import Replay
from gobang.formats.encoding import ENCODINGS
from gobang.i18n import _, ngettext
from gobang.model.errors import GobangError
from gobang.model.text import clean_name, whole
from gobang.persistence import records

if TYPE_CHECKING:
    from gobang.formats.collection import Collection

_TICK = 0.1
_PROBLEMS_TOLD = 3


class Origin(NamedTuple):
    path: Path
    encoding: str


class _Cancelled(Exception):
    pass


def open_path(app: App, path: Path | None, encoding: str | None = None, patience: float = 0.3) -> None:
    """A read that takes longer than `patience` goes on behind a screen with its progress."""
    if path:
        reading = Reading(app, path, encoding)
        if reading.job.wait(patience):
            reading.finish()
        else:
            app.visit(reading)


def reopen_in_next_encoding(app: App, origin: Origin) -> None:
    choices = [name for name in ENCODINGS if not name.startswith("UTF-16")]  # Those are never in doubt.
    present = choices.index(origin.encoding) if origin.encoding in choices else -1
    following = choices[(present + 1) % len(choices)]
    before = app.activity
    open_path(app, origin.path, following)
    if isinstance(before, Replay) and isinstance(app.activity, Replay):
        app.activity.go_to(before.ply)


def paste(app: App) -> None:
    from gobang.formats import registry

    try:
        games = registry.read(whole(app.desktop.read_clipboard()).encode())
    except GobangError as error:
        raise BadClipboard(error) from error
    _show(app, games, _("Pasted games"), None)


def _show(app: App, games: Collection, title: str, origin: Origin | None) -> None:
    app.visit(Replay(app, games[0], origin) if len(games) == 1 else FileGames(app, title, games, origin))
    for problem in games.problems[:_PROBLEMS_TOLD]:
        app.notify(describe(problem))
    more = len(games.problems) - _PROBLEMS_TOLD
    if more > 0:
        text = ngettext("{count} more part was left out.", "{count} more parts were left out.", more)
        app.notify(text.format(count=more))


class Reading(Activity):
    screen = "reading"

    def __init__(self, app: App, path: Path, encoding: str | None) -> None:
        super().__init__(app)
        self.name = clean_name(path.name)
        self.progress = 0.0
        self._path = path
        self._chosen = encoding
        self.job = Job(self._read)

    def status(self) -> str:
        return _("Reading {name}: {percent}%").format(name=self.name, percent=int(100 * self.progress))

    def finish(self) -> None:
        games = self.job.result()
        _show(self.app, games, self.name, Origin(self._path, games.encoding))
        if games.encoding_is_guess or self._chosen:
            text = _("The text was read as {encoding}. If it looks wrong, choose Replay > Another encoding.")
            self.app.remark = text.format(encoding=games.encoding)

    def wait_time(self) -> float | None:
        return _TICK if self.app.activity is self else None

    def poll(self) -> bool:
        app = self.app
        if app.activity is not self:
            return False
        if self.job.done:
            app.back() if app.can_go_back else app.start(Welcome(app))
            self.finish()
        return True

    def close(self) -> None:
        self.job.stop()

    def _read(self, should_stop: Callable[[], bool]) -> Collection:
        def report(share: float) -> None:
            self.progress = share
            if should_stop():
                raise _Cancelled

        return records.read_collection(self._path, self._chosen, report)
