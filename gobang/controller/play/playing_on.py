"""Playing on from a record's position, against the computer or between two people."""

from __future__ import annotations

from functools import partial

from gobang.controller.play.activity import Play
from gobang.controller.players.roster import with_current_names
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.match_state import Aid, MatchState
from gobang.model.record import Info
from gobang.model.seats import PERSON, computer


class Retry(Play):
    """A game against the computer from a position of a record, which stays open behind it."""

    is_reviewable = False


def play_the_computer(app: App, cursor: RecordCursor, ply: int, level: int = 0) -> None:
    """Let the current player take the side to move at this ply, against `level` or else their usual opponent."""
    game = cursor.line.game(ply).transformed(cursor.symmetry)
    settings = with_current_names(app)
    state = MatchState.played_on_from(game, Info(settings.player_name), (PERSON, computer(level or settings.level)))
    state.aids.add(Aid.RETRY)
    if game.turn is Colour.WHITE:
        state.swap()
    app.visit(Retry(app, state))


def practice_commands(activity: RecordActivity) -> Handlers:
    app = activity.app
    cursor = activity.cursor
    return {
        "play_from_here": Handler(partial(_play_from_here, app, cursor)),
        "drill": app.link("drill", bool(cursor.own_line.moves)),
    }


def _play_from_here(app: App, cursor: RecordCursor) -> None:
    game = cursor.line.game(cursor.ply)
    if game.outcome:
        app.brief_status = _("The game is over here. Step back to play on from an earlier position.")
    else:
        settings = with_current_names(app)
        info = Info(settings.black_name, settings.white_name)
        state = MatchState.played_on_from(game.transformed(cursor.symmetry), info)
        app.start(Play(app, state))
