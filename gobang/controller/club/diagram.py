"""The screen Diagram, on which the numbered moves of a picture are chosen before it is copied, saved or printed."""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.art.scene import Diagram, Scene
from gobang.controller.club.printing import print_diagram
from gobang.controller.records.cursor import annotated
from gobang.controller.records.pictures import diagram_of, numbered
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.shell.app import App
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import _
from gobang.model.board import Turn
from gobang.model.record import Record


def make_diagram(app: App) -> None:
    assert isinstance(app.activity, RecordActivity)
    app.visit(DiagramMaker(app.activity))


class DiagramMaker(BoardActivity):
    """The activity that shows a diagram of the line on `board`, whose numbers run from `first` to `last`."""

    screen = "diagram"
    help_topic = "study"
    may_cover_edits = True

    def __init__(self, board: RecordActivity) -> None:
        super().__init__(board.app, board.cursor.record.size)
        self.first = 1
        self.last = board.ply
        self._cursor = board.cursor
        self._as_on_the_board = Diagram(board.scene(), board.comment())

    @property
    def turns(self) -> Sequence[Turn]:
        return self._cursor.turns[: self.last]

    @property
    def length(self) -> int:
        return len(self._cursor.line.turns)

    def first_numbered(self) -> int:
        return self.first

    def scene(self) -> Scene:
        return numbered(self._unnumbered().scene, "", self.turns, self.first).scene

    def comment(self) -> str:
        return self._unnumbered().comment

    def record(self) -> Record:
        return self._cursor.record

    def status(self) -> str:
        return _("The arrows change the first and the last number")

    def choose_first(self, number: int) -> None:
        """Number the moves from this one on. One more than the last move leaves them all without a number."""
        self.first = max(1, min(number, self.last + 1))

    def choose_last(self, number: int) -> None:
        self.last = max(0, min(number, self.length))
        self.choose_first(self.first)

    def commands(self) -> Handlers:
        return {
            "up": Handler(partial(self.choose_first, self.first + 1)),
            "down": Handler(partial(self.choose_first, self.first - 1)),
            "right": Handler(partial(self.choose_last, self.last + 1)),
            "left": Handler(partial(self.choose_last, self.last - 1)),
            "print": Handler(lambda: print_diagram(self.app, self._cursor.record, diagram_of(self))),
        }

    def _unnumbered(self) -> Diagram:
        cursor = self._cursor
        if self.last == cursor.ply:
            return self._as_on_the_board
        return Diagram(annotated(cursor.line, self.last).transformed(cursor.symmetry), cursor.line.comment(self.last))
