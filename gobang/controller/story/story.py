"""The switch Captions of a replay, and what else is told of a record that is simply watched."""

from __future__ import annotations

from typing import Callable, Sequence

from gobang.art.scene import Scene
from gobang.controller.coach.finish import FINISH
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.shell.background import Task
from gobang.controller.shell.display import Caption
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.story.epilogue import Epilogue
from gobang.controller.story.find_move import FindMove
from gobang.controller.story.narrator import Narrator
from gobang.controller.story.opening_story import OpeningStory
from gobang.controller.text import record_facts, wording
from gobang.engine.coach.notes import Note
from gobang.i18n import _


class Story:
    """The captions, key moments and end of the record on `board`. `is_narrated` says whether captions are shown."""

    def __init__(self, board: RecordActivity, is_narrated: Callable[[], bool]) -> None:
        self._app = board.app
        self._cursor = board.cursor
        self._stepper = board.stepper
        self._is_narrated = is_narrated
        self._opening = OpeningStory(board.cursor)
        self._narrator = Narrator(board.cursor, lambda: board.app.activity is board and is_narrated())
        self.epilogue = Epilogue(board.app, board.cursor, self._narrator.notes)

    def tasks(self) -> Sequence[Task]:
        return [self._narrator, self.epilogue]

    def read_record(self) -> None:
        """Read the record, at the start and whenever its moves or its rule may have changed."""
        self._opening = OpeningStory(self._cursor)
        self._narrator.read_record()

    def on_board(self, scene: Scene) -> Scene:
        """Return the scene with the letters of an opening's offers, and rings on what the caption speaks of."""
        scene = scene._replace(labels={**self._opening.letters(), **scene.labels})
        # At a fork the scene already marks the variation that comes next, and that mark stays.
        if self._is_narrated() and not scene.marked and not self.epilogue.shows_card():
            return scene._replace(marked=self._narrator.caption().marked)
        return scene

    def caption(self) -> Caption:
        """Return the caption of the last turn, followed by the message, whose card is hidden meanwhile."""
        if self.epilogue.shows_card():
            return self.epilogue.card()
        caption = self._narrator.caption()
        if self.epilogue.is_finishing:
            caption = caption._replace(title=_("Computer's move"))
        return caption._replace(text="\n".join(filter(None, [caption.text, self.message_text()])))

    def subtitle(self) -> str:
        if self.epilogue.is_finishing:
            return _(FINISH.subtitle)
        record = self._cursor.record
        line = self._cursor.line
        opening = "" if line.stones(0) else record_facts.opening(line.moves, record.size)
        terms = wording.joined(wording.record_terms(record), self._opening.rule(), opening)
        return "\n".join(filter(None, [record_facts.occasion(record_facts.info(record)), terms]))

    def message_text(self) -> str:
        # A caption tells of a pass itself.
        passing = "" if self._is_narrated() else record_facts.passing(self._cursor.line, self._cursor.ply)
        return wording.sentences(self._opening.text(), passing, self._place_in_the_record())

    def key_moments(self) -> dict[int, Note]:
        return self._narrator.key_moments() if self._is_narrated() else {}

    def commands(self) -> Handlers:
        """Return the commands that work while captions are shown."""
        ply = self._cursor.ply
        moments = sorted(self.key_moments())
        earlier = [moment for moment in moments if moment < ply]
        later = [moment for moment in moments if moment > ply]
        return {
            "key_moment": Handler(lambda: self._stepper.go_to(later[0]), bool(later)),
            "key_moment_before": Handler(lambda: self._stepper.go_to(earlier[-1]), bool(earlier)),
            "find_move": Handler(self.find_the_move, ply in moments),
        }

    def find_the_move(self) -> FindMove:
        finder = FindMove(self._app, self._cursor, self.key_moments()[self._cursor.ply], self._stepper.step)
        self._app.visit(finder)
        return finder

    def _place_in_the_record(self) -> str:
        """Return the message for the start of the record, a preset stone or the end of a line, or else ""."""
        cursor = self._cursor
        if self.epilogue.shows_card():
            return self.epilogue.card().text
        if self.epilogue.can_go_on():
            return self.epilogue.text()
        if cursor.is_on_a_detour:
            return ""
        if cursor.at_end:
            outcome = cursor.outcome()
            end = _("The record ends here.") if cursor.line.is_main else _("This variation ends here.")
            return wording.sentences(wording.outcome(outcome) if outcome else "", end)
        if cursor.ply == 0:
            return _("Press Enter, or click Next, for each move.")
        is_preset = cursor.ply <= cursor.record.preset
        return _("The organisers placed the stones marked with a square.") if is_preset else ""
