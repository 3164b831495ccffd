"""Editing a record: trying moves, commenting, pruning variations and setting up positions."""

from __future__ import annotations

from enum import Enum, auto
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import Callable, Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.coach import fair_play
from gobang.controller.coach.analysable import AnalysableActivity
from gobang.controller.coach.finish import finish_command
from gobang.controller.coach.toolbox import position_commands
from gobang.controller.play.practice import practice_commands
from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.controller.records.exporting import save_as
from gobang.controller.records.record_activity import POINTER_FIRST, RecordActivity, rule_commands, set_record_rule
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Task
from gobang.controller.shell.handler import DISABLED, Handler, Handlers
from gobang.controller.shell.waiting import READING, run_with_progress
from gobang.controller.study.details import Details
from gobang.controller.study.draft_saver import DraftSaver
from gobang.controller.text import wording
from gobang.controller.text.messages import describe
from gobang.formats import registry
from gobang.formats.collection import Collection
from gobang.formats.source import Progress
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point, Turn
from gobang.model.editing import Editor
from gobang.model.game import Occupied
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.model.text import whole
from gobang.persistence.drafts import Draft
from gobang.persistence.origin import Origin


class Tool(Enum):
    """What a click on the board does."""

    MOVE = auto()
    BLACK = auto()
    WHITE = auto()
    ERASE = auto()
    LETTER = auto()
    MARK = auto()


_STONES = {Tool.BLACK: Colour.BLACK, Tool.WHITE: Colour.WHITE}
_MARKS = ("△", "□", "○", "")  # Each click on a point gives the next mark, and the last removes it.


def study(app: App, on_open: Callable[[Study], object] | None = None) -> None:
    """Open Study on the record in front, or else on an empty one. An analysis that is on stays on.

    `on_open` is called with the new activity, unless a question about other unsaved edits holds it back.
    """
    activity = app.activity
    record = activity.record() or Record(app.settings.size, Rule(app.settings.rule))
    if isinstance(activity, RecordActivity):
        if record is activity.cursor.record:
            cursor = activity.cursor.copy()
        else:
            cursor = activity.cursor.copy(OpenRecord(record, activity.origin()))
    else:
        cursor = RecordCursor(OpenRecord(record, activity.origin()))
        cursor.go_to(activity.ply)
    opened = Study(app, cursor)
    if isinstance(activity, AnalysableActivity):
        opened.analysis.go_on_from(activity.analysis)
    app.visit(opened)
    if on_open and app.activity is opened:
        on_open(opened)


def restore(app: App, draft: Draft) -> None:
    """Open Study on a draft, which holds the unsaved edits of an earlier run of the program."""
    bookmark = draft.bookmark()

    def read(progress: Progress) -> Collection:
        return registry.read(draft.file.load() or b"", draft.file.path.name, None, progress)

    def show(games: Collection) -> None:
        draft.file.open()
        path = Path(bookmark.path) if bookmark.path else None
        origin = Origin(path, bookmark.encoding or None, bookmark.number, bookmark.fingerprint)
        cursor = RecordCursor(OpenRecord(games[0], origin))
        cursor.go_to(cursor.line.ply_of_move(bookmark.ply))
        app.visit(Study(app, cursor, draft))

    run_with_progress(app, READING, _("Study"), read, show)


class Study(AnalysableActivity):
    """The activity in which a record is edited. Unsaved edits are kept on disk as a draft."""

    screen = "study"
    help_topic = "files"

    def __init__(self, app: App, cursor: RecordCursor, draft: Draft | None = None) -> None:
        super().__init__(app, cursor)
        self.editor = Editor(starts_unsaved=draft is not None)
        self.tool = Tool.MOVE
        self._draft = DraftSaver(app.store, cursor, self.editor, draft)

    @property
    def unsaved(self) -> bool:
        return self.editor.unsaved

    def scene(self) -> Scene:
        colour = self.turn() if self.tool is Tool.MOVE else _STONES.get(self.tool)
        scene = self.cursor.annotated_position()
        scene = scene._replace(numbers=self.numbers(), pointer=self.pointer.shown(), to_place=colour)
        return self.analysis.on_board(scene) if self.analysis.is_on else scene

    def turn(self) -> Colour:
        return self.cursor.line.turn(self.ply)

    def status(self) -> str:
        if self.analysis.is_on:
            return wording.joined(self.progress(), self.analysis.status())
        state = _("Unsaved edits") if self.unsaved else _("Click, or press Space, to try a move")
        return wording.joined(_("Study"), state, self.progress())

    def rule_label(self) -> str:
        """Return the name of the record's rule, with a question mark if the rule is only assumed."""
        record = self.cursor.record
        return wording.rule(record.rule) + ("?" if record.rule_is_assumed else "")

    def comment(self) -> str:
        return self.cursor.line.node(self.ply).comment

    def commands(self) -> Handlers:
        app = self.app
        cursor = self.cursor
        record = cursor.record
        is_allowed = not app.forbids_help
        finish = finish_command(app, cursor)
        review = fair_play.as_help(app, record, partial(app.go, "review"))
        return {
            **self.stepper.commands(),
            **self.stepper.variation_commands(),
            **self.pointer.commands(),
            **self.placing_commands(),
            **practice_commands(self),
            **rule_commands(self.cursor.record.rule, self._set_rule),
            **self.analysis.commands(),
            **position_commands(app, cursor),
            "study": DISABLED,
            "hint": Handler(self.analysis.toggle, is_allowed and not self.analysis.is_on),
            "review": Handler(review, is_allowed and bool(cursor.line.moves)),
            "finish": Handler(fair_play.as_help(app, record, finish.run), is_allowed and finish.enabled),
            "edit_details": Handler(lambda: app.visit(Details(app, record, self.editor))),
            "pass": Handler(self._pass, not cursor.line.is_drawn_by_passes(self.ply)),
            "other_side": Handler(self._give_the_other_side_the_move),
            "tool": Handler(self._next_tool),
            "comment": Handler(self._go_to_the_comment),
            "prune": Handler(self._delete_variation, self.ply > 0),
            "promote": Handler(self._promote, not self.cursor.line.is_main),
            "undo": Handler(self._undo, self.editor.can_undo),
            "discard": Handler(self._ask_to_discard, self.unsaved),
        }

    def keys(self) -> Mapping[str, str]:
        return POINTER_FIRST

    def background_tasks(self) -> Sequence[Task]:
        return [self.stepper, self._draft, self.analysis]

    def objection(self, newcomer: Activity | None) -> Question | None:
        if not self.unsaved:
            return None
        text = _("Your edits are not saved. Save them?")
        return Question(text, _("Save as…"), _("Discard"), partial(save_as, self.app), self.discard)

    def checkpoint(self) -> None:
        self._draft.flush()

    def mark_saved(self, origin: Origin | None = None) -> None:
        super().mark_saved(origin)
        self.editor.mark_saved()
        self._draft.drop()

    def discard(self) -> None:
        self._draft.drop()
        self.editor.discard()
        self.cursor.rebuild_line()
        self.app.go_on()

    def can_place(self) -> bool:
        return True

    def choose_tool(self, tool: Tool) -> None:
        self.tool = tool

    def place(self, point: Point) -> None:
        record_point = self.cursor.to_record(point)
        labels = self.cursor.line.labels(self.ply)
        if self.tool is Tool.MOVE:
            if not self.follow(point):
                self._add_move(record_point)
        elif self.tool in (Tool.LETTER, Tool.ERASE) and record_point in labels:
            self._label(record_point, "")
        elif self.tool is Tool.LETTER:
            unused = (letter for letter in ascii_uppercase if letter not in labels.values())
            self._label(record_point, next(unused, "+"))
        elif self.tool is Tool.MARK:
            self._label(record_point, _next_mark(labels.get(record_point)))
        else:
            self._set_up(record_point, _STONES.get(self.tool))

    def choose_option(self, index: int) -> None:
        self.add_line(self.analysis.moves_of(index))

    def add_line(self, turns: Sequence[Turn | Move]) -> None:
        """Add these turns as a variation, and step to the first of them."""
        if turns:
            parent = self.cursor.line.node(self.ply, last=True)
            path = self.editor.add_line(parent, turns)
            self.cursor.choose(path)
            self.stepper.step()

    def write_comment(self, text: str) -> None:
        if whole(text) != self.comment():
            self.editor.comment(self.cursor.line.node(self.ply), whole(text))

    def _go_to_the_comment(self) -> None:
        self.analysis.is_on = False  # The analysis is shown in the place of the comment field.
        self.app.desktop.focus_field("comment")

    def _ask_to_discard(self) -> None:
        self.asked = Question(_("Discard all unsaved edits?"), _("Discard"), _("Keep"), self.discard, is_final=True)

    def _next_tool(self) -> None:
        tools = list(Tool)
        self.tool = tools[(tools.index(self.tool) + 1) % len(tools)]

    def _set_rule(self, rule: Rule) -> None:
        self.editor.set_rule(self.cursor.record, rule)
        set_record_rule(self.app, self.cursor.record, rule)

    def _delete_variation(self) -> None:
        """Delete the last turn on the board, and all that follows it."""
        *_earlier, parent, node = self.cursor.line.path(self.ply)
        self.stepper.go_to(self.ply - 1)
        self.editor.delete(parent, node)
        self.cursor.rebuild_line()

    def _promote(self) -> None:
        """Make the line on the board the record's main line."""
        line = self.cursor.line
        self.editor.promote(line.path(len(line.turns)))
        self.cursor.rebuild_line()

    def _undo(self) -> None:
        self.editor.undo()
        self.cursor.rebuild_line()

    def _add_move(self, point: Point) -> None:
        line = self.cursor.line
        if point in line.stones(self.ply):
            self.app.brief_status = describe(Occupied(self.cursor.to_board(point)))
            return
        self.add_line([Move(self.turn(), point)])

    def _pass(self) -> None:
        if self.cursor.choose_variation(None):
            self.stepper.step()
        else:
            self.add_line([Turn(self.turn(), None)])

    def _give_the_other_side_the_move(self) -> None:
        """Change the side to move. In a line without turns, change who starts.

        Otherwise add a pass, or remove the pass just made if nothing follows it and it has no comment, label or setup.
        """
        cursor = self.cursor
        node = cursor.line.node(self.ply)
        if not cursor.line.turns:
            self.editor.set_first(cursor.record, self.turn().other)
        elif cursor.follows_a_pass and not (node.children or node.comment or node.labels or node.setup):
            self._delete_variation()
        else:
            self._pass()

    def _label(self, point: Point, text: str) -> None:
        """Set a point's label at this ply, or remove it if `text` is empty.

        The label goes in the node that already labels the point, or else in the last node of this ply.
        """
        nodes = self.cursor.line.step(self.ply)
        labelled = [node for node in nodes if point in node.labels]
        node = labelled[-1] if labelled else nodes[-1]
        self.editor.label(node, point, text)

    def _set_up(self, point: Point, colour: Colour | None) -> None:
        """Put a setup stone on a point, or clear the point if `colour` is None or is already there."""
        cursor = self.cursor
        present = cursor.line.stones(self.ply).get(point)
        if not present and not colour:
            return
        following = [] if cursor.at_end else [cursor.line.node(self.ply + 1)]
        new_colour = None if present is colour else colour
        self.editor.set_up(cursor.line.node(self.ply, last=True), point, new_colour)
        cursor.rebuild_line()
        cursor.choose([cursor.line.node(self.ply, last=True), *following])


def _next_mark(label: str | None) -> str:
    if label and label in _MARKS:
        return _MARKS[_MARKS.index(label) + 1]
    return _MARKS[0]
