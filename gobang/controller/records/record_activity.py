"""What replay, study, review and a finish have in common: a cursor on a record. Each declares its own commands."""

from __future__ import annotations

from functools import partial
from typing import Callable, Sequence

from gobang.controller.commands.handler import Handler, Handlers
from gobang.controller.players.roster import with_current_names
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.records.guess import ask_side
from gobang.controller.records.stepper import Stepper
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Task
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.text import record_facts, wording
from gobang.i18n import _
from gobang.model.board import Colour, Point, Turn
from gobang.model.match_state import MatchState
from gobang.model.record import Info, Record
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
    """Answers a board screen's questions from its cursor."""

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

    def name(self, colour: Colour) -> str:
        return record_facts.info(self.cursor.record).name(colour)

    def turn(self) -> Colour | None:
        return None if self.cursor.at_end else self.cursor.line.turn(self.ply)

    def progress(self) -> str:
        return _("Move {number} of {total}").format(number=self.ply, total=len(self.cursor.line.turns))

    def status(self) -> str:
        step = "" if self.cursor.at_end else _("Enter plays the next move")
        fork = _("Click a letter, or press ↑ ↓, for another variation") if self.cursor.at_fork() else ""
        return wording.joined(self.progress(), step, fork)

    def follow(self, shown: Point) -> bool:
        """Play the record's move on this point, if it has one, or its mirror image."""
        if not self.cursor.choose_variation(shown):
            if not self.cursor.choose_mirrored_variation(shown):
                return False
            self.app.remark = _("The record has this line mirrored, so the board was turned to match.")
        self.stepper.step()
        return True

    def has_record(self) -> bool:
        return True

    def record(self) -> Record:
        return self.cursor.record

    def origin(self) -> Origin:
        return self.cursor.source.origin

    def mark_saved(self, origin: Origin | None = None) -> None:
        self.cursor.source.origin = origin or self.origin()
        self.cursor.source.library = None  # It may be the file that has just changed.

    def background_tasks(self) -> Sequence[Task]:
        return [self.stepper]

    def enter(self) -> None:
        self.cursor.retrace()
        self.stepper.go_to(self.ply)


def practice_commands(activity: RecordActivity) -> Handlers:
    """The two ways to try one's own moves against a record."""
    app, cursor = activity.app, activity.cursor
    return {
        "play_from_here": Handler(partial(_play_from_here, app, cursor)),
        "guess": Handler(partial(ask_side, app, activity, cursor), bool(cursor.line.moves)),
    }


def rule_commands(present: Rule, set_rule: Callable[[Rule], None]) -> Handlers:
    """For a file that names no rule, or the wrong one."""
    rules = list(Rule)
    commands = {rule.value: Handler(partial(set_rule, rule), checked=rule is present) for rule in rules}
    return {**commands, "rule": commands[rules[(rules.index(present) + 1) % len(rules)].value]}


def state_rule(app: App, record: Record, rule: Rule) -> None:
    record.rule, record.rule_is_assumed = rule, False
    app.remark = _("The rule of this record is now: {rule}").format(rule=wording.rule(rule))


def _play_from_here(app: App, cursor: RecordCursor) -> None:
    game = cursor.line.game(cursor.ply)
    if game.outcome:
        app.remark = _("The game is over here. Step back to play on from an earlier position.")
    else:
        settings = with_current_names(app)
        info = Info(settings.black_name, settings.white_name)
        app.routes.play(MatchState.played_on_from(game.transformed(cursor.symmetry), info))
