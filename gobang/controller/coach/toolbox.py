"""The commands with which Replay and Study ask the computer about their position."""

from __future__ import annotations

from functools import partial

from gobang.controller.coach import fair_play
from gobang.controller.commands.handler import Handler, Handlers
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.app import App


def position_commands(app: App, cursor: RecordCursor) -> Handlers:
    routes, is_allowed = app.routes, not app.forbids_help
    actions = {
        "win_by_fours": partial(routes.find_win, cursor, False),
        "win_by_threats": partial(routes.find_win, cursor, True),
        "threat": partial(routes.threat, cursor),
        "defences": partial(routes.defences, cursor),
        "make_puzzle": partial(routes.make_puzzle, cursor),
        "find_position": partial(routes.find_position, cursor),
    }
    return {name: Handler(fair_play.as_help(app, cursor.record, run), is_allowed) for name, run in actions.items()}
