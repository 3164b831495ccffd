"""What a move on the board of a record does: it follows the record, or leads to a twin, or is tried, or is added."""

from __future__ import annotations

from typing import Sequence

from gobang.art.scene import Scene
from gobang.controller.records.cursor import annotated
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.records.transpositions import Transpositions
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.study.editing import Editing
from gobang.controller.text.messages import describe
from gobang.i18n import _, ngettext
from gobang.model.board import Move, Point
from gobang.model.game import Forbidden, Occupied
from gobang.model.renju import foul_at
from gobang.model.rules import Ending
from gobang.model.twins import Twin


class Mover:
    """The moves that the user makes on `board`, and the ways on that its record offers, those of twins included."""

    def __init__(self, board: RecordActivity, editing: Editing) -> None:
        self.twins = Transpositions(board.cursor, lambda: board.app.activity is board and board.can_place())
        self._board = board
        self._app = board.app
        self._cursor = board.cursor
        self._editing = editing

    def scene(self) -> Scene:
        cursor = self._cursor
        scene = annotated(cursor.line, cursor.ply, list(self.twins.continuations()), self.twins.labels())
        return scene.transformed(cursor.symmetry)

    def comment(self) -> str:
        """Return the comments on the position: its own, and then those of its twins."""
        comments = [self._cursor.line.comment(self._cursor.ply), *(twin.node.comment for twin in self.twins.others())]
        return "\n".join(dict.fromkeys(filter(None, comments)))

    def status(self) -> str:
        """Return what there is to say of how the position stands to the record, or ""."""
        progress = self.twins.progress()
        count = len(self.twins.others())
        if progress is not None:
            return _("Looking for other orders of these moves: {percent}%").format(percent=round(100 * progress))
        if count:
            text = ngettext(
                "The record has this position in {count} other place",
                "The record has this position in {count} other places",
                count,
            )
            return text.format(count=count)
        return _("The moves with a blue rim are not in the record") if self._cursor.is_on_a_detour else ""

    def foul_text(self) -> str:
        """Return a sentence that names the foul, if the last move is one, or else ""."""
        cursor = self._cursor
        outcome = cursor.line.outcome_on_board(cursor.ply)
        point = cursor.line.turns[cursor.ply - 1].point if outcome and outcome.ending is Ending.FOUL else None
        if not point:
            return ""
        foul = foul_at(cursor.line.stones(cursor.ply - 1), cursor.record.size, point)
        return describe(Forbidden(cursor.to_board(point), foul)) if foul else ""

    def commands(self) -> Handlers:
        """Return the command that steps on through a twin, if only a twin goes on from here."""
        ways_on = list(self.twins.continuations().values()) if self._cursor.at_end else []
        return {"next": Handler(lambda: self._go_to(ways_on[0]))} if ways_on else {}

    def follow(self, shown: Point) -> bool:
        """Play on a point of the board as it is shown, if the record has the position after that. Return whether so."""
        cursor = self._cursor
        if cursor.choose_variation(shown):
            self._board.stepper.step()
            return True
        point = cursor.to_record(shown)
        twins = self.twins.after(point)
        if not twins:
            return False
        is_new_order = not any(twin.ends_with(point, cursor.record.size) for twin in twins)
        if self._editing.is_on and (is_new_order or cursor.is_on_a_detour):
            self._editing.add_line([Move(cursor.line.turn(cursor.ply), point)])
        self._go_to(twins[0])
        return True

    def play(self, shown: Point) -> None:
        cursor = self._cursor
        point = cursor.to_record(shown)
        if self.follow(shown):
            return
        if point in cursor.line.stones(cursor.ply):
            self._app.brief_status = describe(Occupied(shown))
        else:
            self.play_line([Move(cursor.line.turn(cursor.ply), point)], as_variation=False)

    def play_line(self, moves: Sequence[Move], as_variation: bool = True) -> None:
        """Step to the first of these moves. They are added to the record while Edit is on, and otherwise only tried."""
        if not moves:
            return
        if self._editing.is_on:
            self._editing.add_line(moves, as_variation)
        else:
            self._cursor.take_detour(moves)
            self._board.stepper.go_to(self._cursor.ply)
            self._app.play_effect("stone")

    def _go_to(self, twin: Twin) -> None:
        self._cursor.go_to_node(twin.path, twin.symmetry)
        self._board.stepper.go_to(self._cursor.ply)
        self._app.play_effect("stone")
        if twin.symmetry:
            self._app.brief_status = _("The record has this position turned or mirrored, and goes on from there.")
        else:
            self._app.brief_status = _("The record has this position by another order, and goes on from there.")
