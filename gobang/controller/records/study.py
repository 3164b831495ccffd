"""Editing a record: trying moves, commenting, pruning variations and setting up positions."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gobang.art.scene import Scene
from gobang.controller.lists.game_list import GameList
from gobang.controller.records.draft_saver import DraftSaver
from gobang.controller.records.exporting import save_as
from gobang.controller.records.replay import Replay
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import POLL_INTERVAL, App
from gobang.controller.shell.waiting import READING, run_with_progress
from gobang.controller.text import wording
from gobang.controller.text.messages import describe
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point
from gobang.model.editing import Editor
from gobang.model.game import Occupied
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.model.text import whole
from gobang.persistence import records
from gobang.persistence.drafts import Bookmark, Draft
from gobang.persistence.origin import Origin

if TYPE_CHECKING:
    from gobang.formats.collection import Collection

MOVE, ERASE = "move", "erase"
TOOLS = (MOVE, Colour.BLACK, Colour.WHITE, ERASE)


def study(app: App) -> None:
    """The record on the board, or else an empty one in which to set up a position."""
    now = app.activity
    record = now.record() or Record(app.settings.size, Rule(app.settings.rule))
    activity = Study(app, record, now.origin if isinstance(now, (Replay, GameList)) else None)
    if isinstance(now, Replay):
        activity.follow(now)
    elif now.screen == "play":
        activity.go_to(len(activity.moves))
    app.visit(activity)


def restore(app: App, draft: Draft) -> None:
    """Go on with the edits of a run that was ended."""
    path, mark = draft.path(), draft.bookmark()

    def show(games: Collection) -> None:
        draft.lock.acquire()
        origin = Origin(Path(mark.path) if mark.path else None, mark.encoding or None, mark.number, mark.fingerprint)
        activity = Study(app, games[0], origin, draft)
        activity.go_to(mark.ply)
        app.visit(activity)

    if path:
        run_with_progress(app, READING, _("Study"), partial(records.read_collection, path, None), show)


class Study(Replay):
    """A record that is being edited. Unsaved edits are kept as a draft."""

    screen = "study"

    def __init__(self, app: App, record: Record, origin: Origin | None = None, draft: Draft | None = None) -> None:
        super().__init__(app, record, origin)
        self.editor = Editor(starts_unsaved=draft is not None)
        self.tool: Colour | str = MOVE
        self._draft = DraftSaver(app.store, record, draft)
        self._changes_drafted = 0

    @property
    def unsaved(self) -> bool:
        return self.editor.unsaved

    def objection(self, newcomer: Activity | None) -> Question | None:
        text = _("Your edits are not saved. Save them?")
        return (
            Question(text, _("Save as…"), _("Discard"), partial(save_as, self.app), self.discard)
            if self.unsaved
            else None
        )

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

    def set_rule(self, rule: Rule) -> None:
        self.editor.set_rule(self.line.record, rule)
        super().set_rule(rule)

    def discard(self) -> None:
        self._draft.drop()
        self.editor.discard()
        self._retrace(self.ply)
        self.app.go_on()

    def mark_saved(self) -> None:
        self.editor.mark_saved()
        self._draft.drop()

    def wait_time(self) -> float | None:
        is_behind = self._draft.busy or self._changes_drafted != self.editor.changes
        return POLL_INTERVAL if is_behind else super().wait_time()

    def poll(self) -> bool:
        self._renew_draft()
        self._draft.poll()
        return super().poll()

    def checkpoint(self) -> None:
        self._renew_draft()
        self._draft.flush()

    def close(self) -> None:
        self._renew_draft()
        self._draft.close()

    def _renew_draft(self) -> None:
        if self._changes_drafted == self.editor.changes:
            return
        self._changes_drafted = self.editor.changes
        if self.unsaved:
            path, encoding, number, fingerprint = self.origin
            self._draft.keep(
                Bookmark(str(path.absolute()) if path else "", encoding or "", number, fingerprint, self.ply)
            )
        else:
            self._draft.drop()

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
