"""Stepping through a record and its variations."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Sequence

from gobang.art.scene import Scene
from gobang.controller.coach.analysable import AnalysableActivity
from gobang.controller.coach.finish import FINISH, finish_command
from gobang.controller.coach.toolbox import position_commands
from gobang.controller.play.activity import Play
from gobang.controller.play.practice import practice_commands
from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.controller.records.record_activity import rule_commands, set_record_rule
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Task
from gobang.controller.shell.display import Caption, Headline, Message, PlayerCard
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.shell.preferences import switch
from gobang.controller.story.epilogue import Epilogue
from gobang.controller.story.find_move import FindMove
from gobang.controller.story.narrator import Narrator
from gobang.controller.story.opening_story import OpeningStory
from gobang.controller.text import record_facts, wording
from gobang.engine.coach.notes import Note
from gobang.formats import sgf
from gobang.i18n import _, language
from gobang.model.board import Colour, Point
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.persistence.origin import Origin
from gobang.persistence.saved_game import game_id

if TYPE_CHECKING:
    from gobang.controller.study.activity import Study


def replay_game(app: App) -> None:
    """Replay the game that is being played."""
    app.visit(Replay.of(app, app.activity.record() or Record()))


class Replay(AnalysableActivity):
    """The activity that steps through a record, a move for each Enter. It never changes the record's moves."""

    screen = "replay"
    help_topic = "classics"

    def __init__(self, app: App, cursor: RecordCursor) -> None:
        super().__init__(app, cursor)
        self._opening = OpeningStory(cursor)
        self._narrator = Narrator(cursor, lambda: app.activity is self and self.is_narrated())
        self.epilogue = Epilogue(app, cursor, self._narrator.notes)

    @classmethod
    def of(cls, app: App, record: Record, origin: Origin | None = None) -> Replay:
        return cls(app, RecordCursor(OpenRecord(record, origin)))

    def scene(self) -> Scene:
        scene = self.cursor.annotated_position()
        scene = scene._replace(numbers=self.numbers(), labels={**self._opening.letters(), **scene.labels})
        if self.analysis.is_on:
            return self.analysis.on_board(scene._replace(to_place=self.cursor.line.turn(self.ply)))
        # At a fork the scene already marks the variation that comes next, and that mark stays.
        if self.is_narrated() and not scene.marked and not self.shows_end_card:
            return scene._replace(marked=self._narrator.caption().marked)
        return scene

    def is_narrated(self) -> bool:
        """Return whether captions are shown."""
        return self.app.settings.captions and not self.analysis.is_on and not self._is_live()

    def caption(self) -> Caption:
        """Return the caption of the last turn, followed by the message, whose card is hidden meanwhile."""
        if self.shows_end_card:
            return self.epilogue.card()
        caption = self._narrator.caption()
        if self.epilogue.is_finishing:
            caption = caption._replace(title=_("Computer's move"))
        return caption._replace(text="\n".join(filter(None, [caption.text, self.message_text()])))

    @property
    def shows_end_card(self) -> bool:
        return not self.analysis.is_on and self.epilogue.shows_card()

    def next_label(self) -> str:
        return _("Next")

    def player_card(self, colour: Colour) -> PlayerCard:
        """Return a player's card. It is lit if the caption tells of that player's move."""
        card = super().player_card(colour)
        if self.is_narrated():
            return card._replace(is_lit=self.ply > 0 and self.cursor.line.turns[self.ply - 1].colour is colour)
        return card

    def headline(self) -> Headline | None:
        return self.epilogue.headline() if self.shows_end_card else None

    def key_moments(self) -> dict[int, Note]:
        return self._narrator.key_moments() if self.is_narrated() else {}

    def message(self) -> Message:
        return Message() if self.is_narrated() or self.analysis.is_on else super().message()

    def status(self) -> str:
        return wording.joined(self.progress(), self.analysis.status()) if self.analysis.is_on else super().status()

    def subtitle(self) -> str:
        if self.epilogue.is_finishing:
            return _(FINISH.subtitle)
        record = self.cursor.record
        line = self.cursor.line
        opening = "" if line.stones(0) else record_facts.opening(line.moves, record.size)
        terms = wording.joined(wording.record_terms(record), self._opening.rule(), opening)
        return "\n".join(filter(None, [record_facts.occasion(record_facts.info(record)), terms]))

    def message_text(self) -> str:
        # A caption tells of a pass itself.
        passing = "" if self.is_narrated() else record_facts.passing(self.cursor.line, self.ply)
        return wording.sentences(self._opening.text(), passing, self._place_in_the_record())

    def _place_in_the_record(self) -> str:
        """Return the message for the start of the record, a preset stone or the end of a line, or else ""."""
        cursor = self.cursor
        if self.shows_end_card:
            return self.epilogue.card().text
        if self.epilogue.can_go_on():
            return self.epilogue.text()
        if cursor.at_end:
            outcome = cursor.outcome()
            end = _("The record ends here.") if cursor.line.is_main else _("This variation ends here.")
            return wording.sentences(wording.outcome(outcome) if outcome else "", end)
        if self.ply == 0:
            return _("Press Enter, or click Next, for each move.")
        is_preset = self.ply <= cursor.record.preset
        return _("The organisers placed the stones marked with a square.") if is_preset else ""

    def comment(self) -> str:
        translated = "" if self.ply else sgf.root_text(self.cursor.record, "C" + language().upper())
        return translated or self.cursor.line.comment(self.ply)

    def commands(self) -> Handlers:
        app = self.app
        record = self.cursor.record
        commands = {
            **self.stepper.commands(),
            **self.stepper.variation_commands(),
            **practice_commands(self),
            **rule_commands(record.rule, self._set_rule),
            **self._key_moment_commands(),
            **self.analysis.commands(),
            **position_commands(app, self.cursor),
            "encoding": app.link("encoding", self.origin().path is not None),
            "captions": switch(app, "captions"),
        }
        if not self._is_live():
            commands["review"] = app.link("review", bool(self.cursor.line.moves))
            commands["finish"] = finish_command(app, self.cursor)
            commands.update(self.epilogue.commands())
            if self.epilogue.can_go_on() and not app.forbids_help:
                commands["next"] = Handler(self.epilogue.go_on)
        return commands

    def place(self, point: Point) -> None:
        if self.follow(point) or point in self.cursor.position().stones:
            return
        if self.analysis.is_on:
            self._study(lambda study: study.place(point))
        elif self.ply in self.key_moments():
            self._find_move().click(point)

    def choose_option(self, index: int) -> None:
        """Open Study, and add the chosen line of the analysis there, since a replay never changes its record."""
        moves = self.analysis.moves_of(index)
        self._study(lambda study: study.add_line(moves))

    def background_tasks(self) -> Sequence[Task]:
        return [self.stepper, self._narrator, self.epilogue, self.analysis]

    def enter(self) -> None:
        super().enter()
        self._opening = OpeningStory(self.cursor)
        self._narrator.read_record()

    def _study(self, on_open: Callable[[Study], object]) -> None:
        from gobang.controller.study.activity import study  # Imported late, because it loads every format's writer.

        study(self.app, on_open)

    def _key_moment_commands(self) -> Handlers:
        moments = sorted(self.key_moments())
        earlier = [ply for ply in moments if ply < self.ply]
        later = [ply for ply in moments if ply > self.ply]
        return {
            "key_moment": Handler(lambda: self.stepper.go_to(later[0]), bool(later)),
            "key_moment_before": Handler(lambda: self.stepper.go_to(earlier[-1]), bool(earlier)),
            "find_move": Handler(self._find_move, self.ply in moments),
        }

    def _find_move(self) -> FindMove:
        finder = FindMove(self.app, self.cursor, self.key_moments()[self.ply], self.stepper.step)
        self.app.visit(finder)
        return finder

    def _set_rule(self, rule: Rule) -> None:
        set_record_rule(self.app, self.cursor.record, rule)
        self._narrator.read_record()

    def _is_live(self) -> bool:
        """Return whether the record is a game that is still being played.

        The coach's help would be an unrecorded hint there.
        """
        record_id = game_id(self.cursor.record)
        return bool(self.app.find(Play, lambda play: not play.live.game.outcome and play.live.state.id == record_id))
