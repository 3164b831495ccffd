"""The ways from other screens to a replay of their game, with one of its switches on."""

from __future__ import annotations

from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.shell.app import App
from gobang.controller.story.replay import Replay
from gobang.model.record import Record
from gobang.model.rules import Rule


class SideReplay(Replay):
    """A replay of what another screen shows. Being of its own class, it leaves a replay behind that screen open."""


def replay_game(app: App) -> None:
    app.visit(Replay.of(app, app.activity.record() or Record()))


def study(app: App) -> None:
    replay = _of_the_screen_in_front(app)
    replay.toggle_editing()
    app.visit(replay)


def analyse(app: App) -> None:
    """Open the analysis of the position in front. On an empty board Edit is on too, so that one can be built."""
    replay = _of_the_screen_in_front(app)
    if not app.activity.has_record():
        replay.toggle_editing()
    replay.analysis.toggle()
    app.visit(replay)


def review(app: App) -> None:
    """Review the game that has just been played, and go to its first turning point."""
    replay = _of_the_screen_in_front(app)
    replay.go_to(replay.length)
    replay.review.toggle()
    replay.review.leads_the_way = True
    app.visit(replay)


def _of_the_screen_in_front(app: App) -> Replay:
    """Return a replay at the position in front, or of an empty record if there is none."""
    activity = app.activity
    if isinstance(activity, RecordActivity):
        return SideReplay(app, activity.cursor.copy())
    record = activity.record() or Record(app.settings.size, Rule(app.settings.rule))
    cursor = RecordCursor(OpenRecord(record, activity.origin()))
    cursor.go_to(activity.ply)
    return SideReplay(app, cursor)
