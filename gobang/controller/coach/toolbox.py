"""The commands with which a replay asks the computer about its position."""

from __future__ import annotations

from functools import partial

from gobang.controller.coach import fair_play
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers

_INQUIRIES = ("win_by_fours", "win_by_threats", "threat", "defences")


def position_commands(app: App, cursor: RecordCursor) -> Handlers:
    actions = {name: partial(_inquire, app, cursor, name) for name in _INQUIRIES}
    actions["make_puzzle"] = partial(app.go, "make_puzzle")
    actions["find_position"] = partial(app.go, "find_position")
    is_allowed = not app.forbids_help
    return {name: Handler(fair_play.as_help(app, cursor.record, run), is_allowed) for name, run in actions.items()}


def _inquire(app: App, cursor: RecordCursor, command: str) -> None:
    from gobang.controller.coach import inquiries  # Imported late, because it loads the engine core.

    if command == "threat":
        inquiries.show_threat(app, cursor)
    elif command == "defences":
        inquiries.show_defences(app, cursor)
    else:
        inquiries.find_win(app, cursor, threes=command == "win_by_threats")
