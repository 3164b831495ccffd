"""The base of the activities that step through a record: a replay, a finish and Find this position."""

from __future__ import annotations

from functools import partial
from typing import Callable, Sequence

from gobang.controller.records.cursor import RecordCursor
from gobang.controller.records.stepper import Stepper
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Task
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import record_facts, wording
from gobang.i18n import _
from gobang.model.board import Colour, Turn
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.persistence.origin import Origin

# The keys of an activity in which the arrows and Space belong to the pointer.
POINTER_FIRST = {
    "next": "Enter",
    "previous": "Backspace",
    "variation": "F6",
    "variation_before": "",
    "autoplay": "",
    "place": "Space J",
}


class RecordActivity(BoardActivity):
    """An activity whose board shows a record at a cursor. Each subclass declares its own commands."""

    def __init__(self, app: App, cursor: RecordCursor) -> None:
        super().__init__(app, cursor.record.size)
        self.cursor = cursor
        self.stepper = Stepper(app, self, cursor)

    @property
    def turns(self) -> Sequence[Turn]:
        return self.cursor.turns

    @property
    def ply(self) -> int:
        return self.cursor.ply

    @property
    def length(self) -> int:
        """The number of turns in the line that is followed."""
        return len(self.cursor.line.turns)

    def go_to(self, ply: int) -> None:
        self.stepper.go_to(ply)

    def name(self, colour: Colour) -> str:
        return record_facts.info(self.cursor.record).name(colour)

    def turn(self) -> Colour | None:
        return None if self.cursor.at_end else self.cursor.line.turn(self.ply)

    def progress(self) -> str:
        return _("Move {number} of {total}").format(number=self.ply, total=self.length)

    def status(self) -> str:
        step = "" if self.cursor.at_end else _("Enter plays the next move")
        fork = _("Click a letter, or press ↑ ↓, for another variation") if self.cursor.at_fork() else ""
        return wording.joined(self.progress(), step, fork)

    def has_record(self) -> bool:
        return True

    def record(self) -> Record:
        return self.cursor.record

    def origin(self) -> Origin:
        return self.cursor.source.origin

    def mark_saved(self, origin: Origin | None = None) -> None:
        self.cursor.source.origin = origin or self.origin()
        self.cursor.source.library = None  # The library may have been read from the file that has just changed.

    def background_tasks(self) -> Sequence[Task]:
        return [self.stepper]

    def enter(self) -> None:
        self.cursor.rebuild_line()
        self.stepper.go_to(self.ply)


def rule_commands(present: Rule, set_rule: Callable[[Rule], None]) -> Handlers:
    """Return the commands that change a record's rule, for a file that names no rule or the wrong one."""
    rules = list(Rule)
    commands = {rule.value: Handler(partial(set_rule, rule), checked=rule is present) for rule in rules}
    next_rule = rules[(rules.index(present) + 1) % len(rules)]
    commands["rule"] = commands[next_rule.value]
    return commands


def set_record_rule(app: App, record: Record, rule: Rule) -> None:
    """Set the record's rule, so that it is no longer assumed, and say so in the status."""
    record.rule = rule
    record.rule_is_assumed = False
    app.brief_status = _("The rule of this record is now: {rule}").format(rule=wording.rule(rule))


def cursor_in_front(app: App) -> RecordCursor:
    """Return the cursor of the activity in front, for a command that only records offer."""
    assert isinstance(app.activity, RecordActivity)
    return app.activity.cursor
