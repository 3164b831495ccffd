"""The switch Edit of a replay: adding moves, commenting, pruning variations and setting up positions."""

from __future__ import annotations

from contextlib import contextmanager
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, Callable, Iterator, Sequence

from gobang.controller.records.cursor import with_letters
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.shell.activity import Question
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.study.details import Details
from gobang.controller.study.draft_saver import DraftSaver
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point, Turn
from gobang.model.editing import Editor
from gobang.model.record import MARKS
from gobang.model.text import whole

if TYPE_CHECKING:
    from gobang.persistence.drafts import Draft


class Tool(Enum):
    """What a click on the board does."""

    MOVE = auto()
    BLACK = auto()
    WHITE = auto()
    ERASE = auto()
    LETTER = auto()
    MARK = auto()


_STONES = {Tool.BLACK: Colour.BLACK, Tool.WHITE: Colour.WHITE}
_MARKS = (*MARKS, "")  # Each click on a point gives the next mark, and the last removes it.


class Editing:
    """The edits to the record of `board`, and the tools that make them. Unsaved edits are kept on disk as a draft.

    Moves that were only tried enter the record with the first edit that follows them. `on_reshape` is called whenever
    the record's moves, stones or rule may have changed.
    """

    def __init__(self, board: RecordActivity, on_reshape: Callable[[], object], draft: Draft | None = None) -> None:
        self.is_on = draft is not None
        self.tool = Tool.MOVE
        self.editor = Editor(board.cursor.record, starts_unsaved=draft is not None)
        self.draft = DraftSaver(board.app.store, board.cursor, self.editor, draft)
        self._board = board
        self._app = board.app
        self._cursor = board.cursor
        self._on_reshape = on_reshape

    def toggle(self) -> None:
        self.is_on = not self.is_on
        self.tool = Tool.MOVE

    def colour_to_place(self) -> Colour | None:
        return self._cursor.line.turn(self._cursor.ply) if self.tool is Tool.MOVE else _STONES.get(self.tool)

    def commands(self) -> Handlers:
        """Return the commands that work while Edit is on."""
        cursor = self._cursor
        editor = self.editor
        return {
            "edit_details": Handler(lambda: self._app.visit(Details(self._app, editor))),
            "pass": Handler(self._pass, not cursor.line.is_drawn_by_passes(cursor.ply)),
            "other_side": Handler(self._give_the_other_side_the_move),
            "tool": Handler(self._next_tool),
            "comment": Handler(partial(self._app.desktop.focus_field, "comment")),
            "prune": Handler(self._delete_variation, cursor.ply > 0),
            "promote": Handler(self._promote, not cursor.line.is_main or cursor.is_on_a_detour),
            "undo": Handler(partial(self._go_through_history, editor.undo), editor.can_undo),
            "redo": Handler(partial(self._go_through_history, editor.redo), editor.can_redo),
            "discard": Handler(self._ask_to_discard, editor.unsaved),
        }

    def objection(self) -> Question | None:
        if not self.editor.unsaved:
            return None
        text = _("Your edits are not saved. Save them?")
        return Question(text, _("Save as…"), _("Discard"), partial(self._app.go, "save_as"), self._discard)

    def mark_saved(self) -> None:
        self.editor.mark_saved()
        self.draft.drop()

    def keep_tried_moves(self) -> None:
        """Add the moves that were only tried to the record, as a variation."""
        cursor = self._cursor
        if cursor.is_on_a_detour:
            ply = cursor.ply
            start = cursor.own_ply
            before = [*cursor.own_line.path(start), *cursor.own_line.step(start)[1:]]
            added = self.editor.add_line(before[-1], cursor.line.turns[start:], as_variation=True)
            cursor.go_to_node([*before, *added[1:]])
            cursor.go_to(ply)
            self._on_reshape()

    def add_line(self, turns: Sequence[Turn | Move], as_variation: bool = False) -> None:
        """Add these turns after the position on the board, and step to the first of them."""
        cursor = self._cursor
        with self._reshaping():
            cursor.choose(self.editor.add_line(cursor.line.node(cursor.ply, last=True), turns, as_variation))
        self._board.stepper.step()

    def write_comment(self, text: str) -> None:
        cursor = self._cursor
        if whole(text) != cursor.line.node(cursor.ply).comment:
            self.keep_tried_moves()
            self.editor.comment(cursor.line.node(cursor.ply), whole(text))

    def use_tool(self, point: Point) -> None:
        """Apply the tool, which is not the one for moves, to a point of the record."""
        labels = self._cursor.line.labels(self._cursor.ply)
        if self.tool in (Tool.LETTER, Tool.ERASE) and point in labels:
            self._label(point, "")
        elif self.tool is Tool.LETTER:
            self._label(point, with_letters(labels, [point])[point])
        elif self.tool is Tool.MARK:
            self._label(point, _next_mark(labels.get(point)))
        else:
            self._set_up(point, _STONES.get(self.tool))

    @contextmanager
    def _reshaping(self) -> Iterator[None]:
        """Make one edit of keeping any tried moves and of what the block changes."""
        with self.editor.one_edit():
            self.keep_tried_moves()
            yield
        self._cursor.rebuild_line()
        self._on_reshape()

    def _go_through_history(self, step: Callable[[], None]) -> None:
        self._cursor.go_to(self._cursor.own_ply)
        step()
        self._cursor.rebuild_line()
        self._on_reshape()

    def _discard(self) -> None:
        self.draft.drop()
        self._go_through_history(self.editor.discard)
        self._app.go_on()

    def _ask_to_discard(self) -> None:
        text = _("Discard all unsaved edits?")
        self._board.asked = Question(text, _("Discard"), _("Keep"), self._discard, is_final=True)

    def _next_tool(self) -> None:
        tools = list(Tool)
        self.tool = tools[(tools.index(self.tool) + 1) % len(tools)]

    def _delete_variation(self) -> None:
        """Delete the last turn on the board, and all that follows it."""
        cursor = self._cursor
        with self._reshaping():
            *_earlier, parent, node = cursor.line.path(cursor.ply)
            self._board.stepper.go_to(cursor.ply - 1)
            self.editor.delete(parent, node)

    def _promote(self) -> None:
        """Make the line on the board the record's main line."""
        with self._reshaping():
            line = self._cursor.line
            self.editor.promote(line.path(len(line.turns)))

    def _pass(self) -> None:
        cursor = self._cursor
        if cursor.choose_variation(None):
            self._board.stepper.step()
        else:
            self.add_line([Turn(cursor.line.turn(cursor.ply), None)])

    def _give_the_other_side_the_move(self) -> None:
        """Change the side to move. In a line without turns, change who starts.

        Otherwise add a pass, or remove the pass just made if nothing follows it and it has no comment, label or setup.
        """
        cursor = self._cursor
        node = cursor.line.node(cursor.ply)
        if not cursor.line.turns:
            self.editor.assign(cursor.record, first=cursor.line.turn(0).other)
        elif cursor.follows_a_pass and not (node.children or node.comment or node.labels or node.setup):
            self._delete_variation()
        else:
            self._pass()

    def _label(self, point: Point, text: str) -> None:
        """Set a point's label at this ply, or remove it if `text` is empty.

        The label goes in the node that already labels the point, or else in the last node of this ply.
        """
        self.keep_tried_moves()
        nodes = self._cursor.line.step(self._cursor.ply)
        labelled = [node for node in nodes if point in node.labels]
        self.editor.label((labelled or nodes)[-1], point, text)

    def _set_up(self, point: Point, colour: Colour | None) -> None:
        """Put a setup stone on a point, or clear the point if `colour` is None or is already there."""
        cursor = self._cursor
        present = cursor.line.stones(cursor.ply).get(point)
        if not present and not colour:
            return
        with self._reshaping():
            following = [] if cursor.at_end else [cursor.line.node(cursor.ply + 1)]
            self.editor.set_up(cursor.line.node(cursor.ply, last=True), point, None if present is colour else colour)
            cursor.rebuild_line()
            cursor.choose([cursor.line.node(cursor.ply, last=True), *following])


def _next_mark(label: str | None) -> str:
    if label and label in _MARKS:
        return _MARKS[_MARKS.index(label) + 1]
    return _MARKS[0]
