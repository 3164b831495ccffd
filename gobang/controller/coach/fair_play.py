"""Limits the computer's help with a game that is still being played.

Help is refused during a network game or an event's game. In any other unfinished game it counts as a hint.
"""

from __future__ import annotations

from functools import partial
from typing import Callable

from gobang.controller.play.activity import Play
from gobang.controller.shell.app import App
from gobang.i18n import N_, _
from gobang.model.match_state import Aid
from gobang.model.record import Line, Record
from gobang.model.seats import REMOTE
from gobang.persistence.saved_game import game_id, seats_of

NO_HELP = N_("There is no help from the computer during a network game or an event's game.")


def allow_help(app: App, record: Record) -> bool:
    """Return whether the computer may help with this record. If not, show the reason in the status.

    If the record is an unfinished game of this PC, that game is marked as having had a hint.
    """
    record_id = game_id(record)
    play = app.find(Play, lambda play: play.live.state.id == record_id)
    saved = play.live.autosave.record() if play else app.store.saves.find(record_id)
    is_live = saved is not None and not Line(saved).outcome()
    if app.forbids_help or (saved and is_live and REMOTE in seats_of(saved)):
        app.brief_status = _(NO_HELP)
        return False
    if is_live:
        if play:
            play.live.note_help()
        else:
            app.store.saves.note_aid(record_id, Aid.HINT)
        app.brief_status = _("This game is not over, so this counts as a hint.")
    return True


def as_help(app: App, record: Record, action: Callable[[], object]) -> Callable[[], object]:
    """Return a function that runs `action` only if `allow_help` permits it at that time."""
    return partial(_run_if_allowed, app, record, action)


def _run_if_allowed(app: App, record: Record, action: Callable[[], object]) -> None:
    if allow_help(app, record):
        action()
