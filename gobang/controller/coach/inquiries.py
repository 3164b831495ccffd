"""Three questions about the position on the board: is there a win, what is the threat, and what stops it?"""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.art.scene import Scene, Suggestion
from gobang.controller.coach.finish import Finish, Topic
from gobang.controller.coach.line_words import why_none
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.app import App
from gobang.controller.shell.background import BackgroundTask, Task
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.engine.coach import threats
from gobang.engine.coach.threats import Defence
from gobang.engine.core.engine import Stop
from gobang.i18n import N_, _
from gobang.model.board import Colour, Point, Turn

_BY_FOURS = Topic(N_("A win by fours. These moves were not played."), N_("No win by fours was found."))
_BY_THREATS = Topic(
    N_("A win by fours and threes. These moves were not played."), N_("No win by fours and threes was found.")
)
_THREAT = Topic(N_("The threat: what would follow a pass."), N_("No threat to win by force was found."))
_POLL_INTERVAL = 0.05
_MOST_NAMED = 8


def find_win(app: App, cursor: RecordCursor, threes: bool) -> None:
    position = cursor.snapshot()
    if _is_open(app, cursor):
        finish = Finish(app, cursor.at_position(cursor.ply), [], position.turn, _BY_THREATS if threes else _BY_FOURS)
        app.visit(finish)
        finish.look_for(partial(threats.win_by_threats, position, threes))


def show_threat(app: App, cursor: RecordCursor) -> None:
    position = cursor.snapshot()
    if _is_open(app, cursor):
        finish = Finish(app, cursor.at_position(cursor.ply, position.turn.other), [], position.turn.other, _THREAT)
        app.visit(finish)
        finish.look_for(partial(threats.threat, position))


def show_defences(app: App, cursor: RecordCursor) -> None:
    if _is_open(app, cursor):
        app.visit(Defences(app, cursor.at_position(cursor.ply)))


def _is_open(app: App, cursor: RecordCursor) -> bool:
    position = cursor.snapshot()
    if position.is_over():
        app.brief_status = why_none(position)
    return not position.is_over()


class Defences(BoardActivity):
    """Every move that is not proved to lose against the threat. Enter shows each, and a click refutes any other."""

    screen = "find"
    help_topic = "analysis"
    may_cover_edits = True

    def __init__(self, app: App, start: RecordCursor) -> None:
        super().__init__(app, start.record.size)
        self._start = start
        self._position = start.snapshot()
        self._verdicts: dict[Point, Defence] = {}  # by the points as they are shown
        self._arrived = self._verdicts
        self._tried: Point | None = None
        self._search = BackgroundTask(_POLL_INTERVAL)
        self._search.start(self._work)

    @property
    def turns(self) -> Sequence[Turn]:
        return [Turn(self._position.turn, self._tried)] if self._tried else []

    def turn(self) -> Colour:
        return self._position.turn

    def title(self) -> str:
        return _("All defences")

    def points(self, verdict: Defence) -> list[Point]:
        return sorted(point for point, each in self._verdicts.items() if each is verdict)

    def ringed(self) -> list[Point]:
        standing = self.points(Defence.STANDS)
        return [] if len(standing) > threats.MANY else standing or self.points(Defence.RESISTS)

    def scene(self) -> Scene:
        scene = self._start.position()
        tried = [self._tried] if self._tried else []
        delays = dict.fromkeys(self.points(Defence.DELAYS), Suggestion("4", "other"))
        return scene._replace(
            stones={**scene.stones, **dict.fromkeys(tried, self.turn())},
            imagined=tried,
            marked=[point for point in self.ringed() if point not in tried],
            suggestions=delays,
            to_place=self.turn() if self.can_place() else None,
            pointer=self.pointer.shown(),
        )

    def message_text(self) -> str:
        standing, delays = self.points(Defence.STANDS), self.points(Defence.DELAYS)
        if self._search.busy:
            return _("Trying every move…")
        if not self._verdicts:
            return _(_THREAT.not_found)
        if len(standing) > threats.MANY:
            return _("The threat is a deep one. Most moves could not be refuted, so see what Analysis prefers.")
        if not standing and not delays:
            hardest = (
                _("The hardest to refute: {points}.").format(points=_named(self.ringed())) if self.ringed() else ""
            )
            return wording.sentences(_("There is no defence. Every move is proved to lose."), hardest)
        return wording.sentences(
            _("No win was found against {points}.").format(points=_named(standing)) if standing else "",
            _("A four at {points} is not refuted, but the threat remains after its block.").format(
                points=_named(delays)
            )
            if delays
            else "",
            _("Every other move is proved to lose: click one to see how.") if self.points(Defence.LOSES) else "",
        )

    def status(self) -> str:
        standing = self.ringed()
        place = standing.index(self._tried) + 1 if self._tried in standing else 0
        number = _("{number} of {total}").format(number=place, total=len(standing)) if place else ""
        return wording.joined(number, _("Enter shows the next defence") if standing else "")

    def commands(self) -> Handlers:
        step = Handler(self._next, bool(self.ringed()))
        return {**self.pointer.commands(), **self.placing_commands(), "next": step}

    def keys(self) -> dict[str, str]:
        return {"next": "Enter", "place": "Space J"}

    def can_place(self) -> bool:
        return bool(self._verdicts)

    def place(self, point: Point) -> None:
        if self._verdicts.get(point) in (Defence.LOSES, Defence.RESISTS):
            finish = Finish(self.app, self._start.at_position(0), [], self.turn().other)
            self.app.visit(finish)
            finish.defend(point)
        elif point in self._verdicts:
            self._tried = point

    def background_tasks(self) -> Sequence[Task]:
        return [self._search]

    def poll(self) -> bool:
        changed, before = super().poll(), self._verdicts
        self._verdicts = self._arrived
        return changed or self._verdicts is not before

    def _next(self) -> None:
        standing = self.ringed()
        self._tried = next((point for point in standing if self._tried and point > self._tried), standing[0])
        self.app.cue("stone")

    def _work(self, should_stop: Stop) -> None:
        for verdicts in threats.defences(self._position, should_stop):
            self._arrived = {self._start.shown(point): verdict for point, verdict in verdicts.items()}


def _named(points: list[Point]) -> str:
    names = _(", ").join(map(wording.point, points[:_MOST_NAMED]))
    return names + "…" if len(points) > _MOST_NAMED else names
