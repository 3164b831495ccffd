"""Merges the games or the library of a file into the record that is being edited."""

from __future__ import annotations

from functools import partial
from typing import Callable

from gobang.controller.shell.app import App
from gobang.controller.shell.waiting import READING, run_with_progress
from gobang.controller.text import record_facts, wording
from gobang.controller.text.messages import describe
from gobang.formats.collection import Collection
from gobang.formats.source import Progress
from gobang.i18n import N_, ngettext
from gobang.model.editing import Editor
from gobang.model.merging import merge
from gobang.model.record import Line, Record
from gobang.persistence import records

_MERGING = N_("Merging {name}: {percent}%")


def merge_file(app: App, editor: Editor, on_merged: Callable[[], object]) -> None:
    """Ask for a file, and merge all its games into the editor's record as one edit."""
    path = app.desktop.choose_file_to_open()
    if not path:
        return

    def work(games: Collection, progress: Progress) -> int:
        new_turns = 0
        with editor.one_edit():
            for index, game in enumerate(games):
                report = partial(_report, progress, index, len(games))
                new_turns += merge(editor, game, _signature(game), report)
        return new_turns

    def tell(new_turns: int) -> None:
        on_merged()
        text = ngettext("Merged: {count} move is new.", "Merged: {count} moves are new.", new_turns)
        app.brief_status = text.format(count=new_turns)

    def start(games: Collection) -> None:
        for notice in wording.first_few([describe(problem) for problem in games.problems]):
            app.notify(notice)
        run_with_progress(app, _MERGING, path.name, partial(work, games), tell)

    run_with_progress(app, READING, path.name, partial(records.read_collection, path, None), start)


def _report(progress: Progress, games_done: int, total: int, share: float) -> None:
    progress((games_done + share) / total)


def _signature(record: Record) -> str:
    """Return a game's players, occasion and result, which would otherwise be lost in the merge. A library has none."""
    if not record.is_game:
        return ""
    info = record_facts.info(record)
    outcome = Line(record).outcome()
    result = wording.short_result(outcome.winner) if outcome else ""
    return wording.joined(wording.pairing(info.black, info.white), record_facts.occasion(info), result)
