"""Opens the games in a file, a folder or the clipboard. The current activity stays until the read has succeeded."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path

from gobang.controller.errors import BadClipboard
from gobang.controller.lists.file_games import FileGames
from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.controller.shell.app import App
from gobang.controller.shell.waiting import PATIENCE, READING, run_with_progress
from gobang.controller.story.replay import Replay
from gobang.controller.text import wording
from gobang.controller.text.messages import describe
from gobang.formats import registry
from gobang.formats.collection import Collection
from gobang.formats.encoding import ENCODINGS
from gobang.formats.puzzle_marks import looks_like_puzzles
from gobang.formats.source import Progress
from gobang.i18n import _
from gobang.model.errors import GobangError
from gobang.model.rules import Rule
from gobang.model.text import clean_name
from gobang.persistence import records
from gobang.persistence.drafts import Draft
from gobang.persistence.errors import CannotRead
from gobang.persistence.origin import Origin


def open_path(
    app: App, path: Path | None, encoding: str | None = None, rule: Rule | None = None, patience: float = PATIENCE
) -> None:
    """Read a file or a folder, and show its games. `encoding` and `rule` override what the file says.

    A progress screen appears if the read takes longer than `patience` seconds.
    """
    if not path:
        return

    def show(games: Collection) -> None:
        _show(app, games, clean_name(path.name), Origin(path, encoding))
        if games.encoding_is_guess or encoding:
            _say_encoding(app, games.encoding)

    read = partial(records.read_collection, path, encoding, rule=rule)
    run_with_progress(app, READING, path.name, read, show, patience)


def reopen_in_next_encoding(app: App) -> None:
    """Read the file in front again, in the next encoding in which it can be read at all.

    A replay stays at its game, its line and its move.
    """
    shown = app.activity
    origin = shown.origin() or Origin()
    path = origin.path
    if not path:
        return

    def show(games: Collection) -> None:
        if isinstance(shown, Replay) and origin.number < len(games):
            record = games[origin.number]
            record.rule = shown.cursor.record.rule
            record.rule_is_assumed = shown.cursor.record.rule_is_assumed
            source = OpenRecord(record, Origin(path, games.encoding, origin.number))
            app.visit(Replay(app, shown.cursor.copy(source)))
        else:
            _show(app, games, clean_name(path.name), Origin(path, games.encoding))
        _say_encoding(app, games.encoding)

    read = partial(_read_in_next_encoding, path, origin.encoding)
    run_with_progress(app, READING, path.name, read, show)


def restore(app: App, draft: Draft) -> None:
    """Open a draft, which holds the unsaved edits of an earlier run of the program."""
    bookmark = draft.bookmark()

    def read(progress: Progress) -> Collection:
        return registry.read(draft.file.load() or b"", draft.file.path.name, None, progress)

    def show(games: Collection) -> None:
        draft.file.open()
        path = Path(bookmark.path) if bookmark.path else None
        origin = Origin(path, bookmark.encoding or None, bookmark.number, bookmark.fingerprint)
        cursor = RecordCursor(OpenRecord(games[0], origin))
        cursor.go_to(cursor.line.ply_of_move(bookmark.ply))
        app.visit(Replay(app, cursor, draft))

    run_with_progress(app, READING, _("Unsaved edits"), read, show)


def paste(app: App) -> None:
    try:
        games = registry.read_text(app.desktop.read_clipboard())
    except GobangError as error:
        raise BadClipboard(error) from error
    _show(app, games, _("Pasted games"), Origin())


def _read_in_next_encoding(path: Path, chosen: str | None, progress: Progress) -> Collection:
    present = chosen or records.read_collection(path, None, progress).encoding
    choices = [name for name in ENCODINGS if not name.startswith("UTF-16")]  # UTF-16 is never in doubt.
    start = choices.index(present) + 1 if present in choices else 0
    for encoding in [*choices[start:], *choices[:start]]:
        with suppress(CannotRead):
            return records.read_collection(path, encoding, progress)
    return records.read_collection(path, present, progress)


def _say_encoding(app: App, encoding: str) -> None:
    text = _("The text was read as {encoding}. If it looks wrong, choose Replay > Another encoding.")
    app.brief_status = text.format(encoding=encoding)


def _show(app: App, games: Collection, title: str, origin: Origin) -> None:
    """Open the games as a set of puzzles, a replay or a list, and give notice of what could not be read."""
    if looks_like_puzzles(games):
        from gobang.controller.club.sets import open_as_puzzles  # Imported late, because it loads the coach.

        open_as_puzzles(app, games, title, origin)
    elif len(games) == 1:
        app.visit(Replay.of(app, games[0], origin))
    else:
        app.visit(FileGames(app, title, games, origin))
    problems = [describe(problem) for problem in games.problems]
    for notice in wording.first_few(problems):
        app.notify(notice)
