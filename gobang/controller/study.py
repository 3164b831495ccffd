"""Editing a record: trying moves, commenting, pruning variations and setting up positions."""

from __future__ import annotations

from gobang.art.scene import Scene
from gobang.controller import wording
from gobang.controller.app import App
from gobang.controller.messages import describe
from gobang.controller.replay import Replay
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point
from gobang.model.editing import Editor
from gobang.model.game import Occupied
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.model.text import whole

MOVE, ERASE = "move", "erase"
TOOLS = (MOVE, Colour.BLACK, Colour.WHITE, ERASE)


def study(app: App) -> None:
    """The record on the board, or else an empty one in which to set up a position."""
    now = app.activity
    record = now.record() or Record(app.settings.size, Rule(app.settings.rule))
    activity = Study(app, record)
    if isinstance(now, Replay):
        activity.follow(now)
    elif now.screen == "play":
        activity.go_to(len(activity.moves))
    app.visit(activity)


class Study(Replay):
    screen = "study"

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app, record)
        self.editor = Editor()
        self.tool: Colour | str = MOVE

    @property
    def unsaved(self) -> bool:
        return self.editor.unsaved

    def scene(self) -> Scene:
        colour = self.line.turn(self.ply) if self.tool == MOVE else self.tool
        return super().scene()._replace(cursor=self.cursor(), to_place=colour if isinstance(colour, Colour) else None)

    def heading(self) -> str:
        return ""

    def turn(self) -> Colour | None:
        return self.line.turn(self.ply)

    def status(self) -> str:
        state = _("Unsaved edits") if self.unsaved else _("Click, or press Space, to try a move")
        return wording.joined(_("Study"), state, self._progress())

    def banner(self) -> str:
        return ""

    def comment(self) -> str:
        return self.line.node(self.ply).comment

    def can_place(self) -> bool:
        return True

    def choose_tool(self, tool: Colour | str) -> None:
        self.tool = tool

    def next_tool(self) -> None:
        self.tool = TOOLS[(TOOLS.index(self.tool) + 1) % len(TOOLS)]

    def place(self, point: Point) -> None:
        if self.tool == MOVE:
            super().place(point)
        else:
            self._set_up(self.unshown(point), self.tool if isinstance(self.tool, Colour) else None)

    def write_comment(self, text: str) -> None:
        if whole(text) != self.comment():
            self.editor.comment(self.line.node(self.ply), whole(text))

    def delete_variation(self) -> None:
        """The move on the board, and all that follows it."""
        path = self.line.path(self.ply)
        self.editor.delete(path[-2], path[-1])
        self._retrace(self.ply - 1)

    def promote(self) -> None:
        self.editor.promote(self.line.path(len(self.line.moves)))
        self._retrace(self.ply)

    def undo(self) -> None:
        self.editor.undo()
        self._retrace(self.ply)

    def discard(self) -> None:
        self.editor.discard()
        self._retrace(self.ply)
        self.app.go_on()

    def mark_saved(self) -> None:
        self.editor.mark_saved()

    def _try(self, point: Point) -> None:
        if point in self.line.stones(self.ply):
            self.app.remark = describe(Occupied(self.shown(point)))
            return
        parent = self.line.node(self.ply, last=True)
        self._choose([parent, self.editor.add(parent, Move(self.line.turn(self.ply), point))])
        self.step(1)

    def _set_up(self, point: Point, colour: Colour | None) -> None:
        """A second click with the same colour takes the stone off again."""
        present = self.line.stones(self.ply).get(point)
        following = self.line.path(self.ply + 1)[-1:] if not self.at_end else []
        if present or colour:
            self.editor.set_up(self.line.node(self.ply, last=True), point, None if present is colour else colour)
            self._retrace(self.ply)
            self._choose([self.line.node(self.ply, last=True), *following])
