"""Stepping through a record and its variations."""

from __future__ import annotations

from functools import partial

from gobang.art.scene import Scene
from gobang.controller.coach.finish import finish_command
from gobang.controller.commands.handler import Handler, Handlers
from gobang.controller.play.activity import Play
from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.controller.records.record_activity import RecordActivity, practice_commands, rule_commands, state_rule
from gobang.controller.shell.app import App
from gobang.controller.text import captions, wording
from gobang.formats import sgf
from gobang.i18n import _, language
from gobang.model.board import Point
from gobang.model.record import Record
from gobang.persistence.origin import Origin
from gobang.persistence.saved_game import game_id


class Replay(RecordActivity):
    """Enter plays the next move. The record's moves are never changed."""

    screen = "replay"

    @classmethod
    def of(cls, app: App, record: Record, origin: Origin | None = None) -> Replay:
        return cls(app, RecordCursor(OpenRecord(record, origin)))

    def scene(self) -> Scene:
        return self.cursor.annotated_position()._replace(numbers=self.numbers())

    def heading(self) -> str:
        record, line = self.cursor.record, self.cursor.line
        opening = "" if line.stones(0) else captions.opening(line.moves, record.size)
        terms = wording.joined(wording.record_terms(record), opening)
        return "\n".join(filter(None, [captions.occasion(captions.info(record)), terms]))

    def banner(self) -> str:
        cursor = self.cursor
        if cursor.at_end:
            outcome = cursor.outcome()
            end = _("The record ends here.") if cursor.line.is_main else _("This variation ends here.")
            return wording.sentences(wording.outcome(outcome) if outcome else "", end)
        if self.ply == 0:
            return _("Press Enter to play each move.")
        is_preset = self.ply <= cursor.record.preset
        return _("The organisers placed the stones marked with a square.") if is_preset else ""

    def comment(self) -> str:
        translated = "" if self.ply else sgf.root_text(self.cursor.record, "C" + language().upper())
        return translated or self.cursor.line.comment(self.ply)

    def commands(self) -> Handlers:
        app, record = self.app, self.cursor.record
        commands = {
            **self.stepper.commands(),
            **self.stepper.variation_commands(),
            **practice_commands(self),
            **rule_commands(record, partial(state_rule, app, record)),
        }
        if not self._is_live():
            commands["review"] = Handler(partial(app.routes.review, record), bool(self.cursor.line.moves))
            commands["finish"] = finish_command(app, self.cursor)
        return commands

    def place(self, point: Point) -> None:
        if self.cursor.choose_variation(point):
            self.stepper.step()

    def _is_live(self) -> bool:
        """Whether it shows a game that is still being played, where the coach's word would be an unmarked hint."""
        shown = game_id(self.cursor.record)
        return bool(self.app.find(Play, lambda play: not play.live.game.outcome and play.live.state.id == shown))
