"""Answers three questions about the position on the board: is there a win, what is the threat, and what stops it?"""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.art.scene import Scene, Suggestion
from gobang.controller.coach.finish import Finish, Topic
from gobang.controller.coach.line_words import why_no_moves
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
_MOST_NAMED = 8  # The most points that one sentence lists.


def find_win(app: App, cursor: RecordCursor, threes: bool) -> None:
    """Open a search for a win by fours, or also by open threes if `threes`, for the side to move."""
    if _refuse_if_over(app, cursor):
        return
    position = cursor.snapshot()
    topic = _BY_THREATS if threes else _BY_FOURS
    finish = Finish(app, cursor.at_position(cursor.ply), [], position.turn, topic)
    app.visit(finish)
    finish.look_for(partial(threats.win_by_threats, position, threes))


def show_threat(app: App, cursor: RecordCursor) -> None:
    """Open a search for the win that the opponent would have if the side to move passed."""
    if _refuse_if_over(app, cursor):
        return
    position = cursor.snapshot()
    attacker = position.turn.other
    finish = Finish(app, cursor.at_position(cursor.ply, attacker), [], attacker, _THREAT)
    app.visit(finish)
    finish.look_for(partial(threats.threat, position))


def show_defences(app: App, cursor: RecordCursor) -> None:
    if not _refuse_if_over(app, cursor):
        app.visit(Defences(app, cursor.at_position(cursor.ply)))


def _refuse_if_over(app: App, cursor: RecordCursor) -> bool:
    """Return whether the game is over at the cursor. If it is, say so in the status."""
    position = cursor.snapshot()
    is_over = position.is_over()
    if is_over:
        app.brief_status = why_no_moves(position)
    return is_over


class Defences(BoardActivity):
    """The activity that shows every move that is not proved to lose against the opponent's threat.

    Enter shows each defence in turn, and a click on a losing move shows how it loses.
    """

    screen = "find"
    help_topic = "analysis"
    may_cover_edits = True

    def __init__(self, app: App, start: RecordCursor) -> None:
        super().__init__(app, start.record.size)
        self._start = start
        self._position = start.snapshot()
        self._verdicts: dict[Point, Defence] = {}  # The keys are points of the board as it is shown.
        self._arrived = self._verdicts  # The latest verdicts. The search's thread sets them.
        self._tried: Point | None = None  # The defence that is shown as a stone.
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

    def best_defences(self) -> list[Point]:
        """Return the moves that were not refuted, or else those that were hardest to refute.

        Return an empty list if so many moves were not refuted that marking them would tell nothing.
        """
        standing = self.points(Defence.STANDS)
        if len(standing) > threats.MANY:
            return []
        return standing or self.points(Defence.RESISTS)

    def scene(self) -> Scene:
        scene = self._start.position()
        tried = [self._tried] if self._tried else []
        delays = dict.fromkeys(self.points(Defence.DELAYS), Suggestion("4", "other"))
        return scene._replace(
            stones={**scene.stones, **dict.fromkeys(tried, self.turn())},
            imagined=tried,
            marked=[point for point in self.best_defences() if point not in tried],
            suggestions=delays,
            to_place=self.turn() if self.can_place() else None,
            pointer=self.pointer.shown(),
        )

    def message_text(self) -> str:
        if self._search.busy:
            return _("Trying every move…")
        if not self._verdicts:
            return _(_THREAT.not_found)
        standing = self.points(Defence.STANDS)
        delays = self.points(Defence.DELAYS)
        if len(standing) > threats.MANY:
            return _("The threat is a deep one. Most moves could not be refuted, so see what Analysis prefers.")
        sentences = []
        if not standing and not delays:
            sentences.append(_("There is no defence. Every move is proved to lose."))
            hardest = self.best_defences()
            if hardest:
                sentences.append(_("The hardest to refute: {points}.").format(points=_point_names(hardest)))
            return wording.sentences(*sentences)
        if standing:
            sentences.append(_("No win was found against {points}.").format(points=_point_names(standing)))
        if delays:
            text = _("A four at {points} is not refuted, but the threat remains after its block.")
            sentences.append(text.format(points=_point_names(delays)))
        if self.points(Defence.LOSES):
            sentences.append(_("Every other move is proved to lose: click one to see how."))
        return wording.sentences(*sentences)

    def status(self) -> str:
        defences = self.best_defences()
        if not defences:
            return ""
        progress = ""
        if self._tried in defences:
            number = defences.index(self._tried) + 1
            progress = _("{number} of {total}").format(number=number, total=len(defences))
        return wording.joined(progress, _("Enter shows the next defence"))

    def commands(self) -> Handlers:
        step = Handler(self._show_next_defence, bool(self.best_defences()))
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
        changed = super().poll()
        before = self._verdicts
        self._verdicts = self._arrived
        return changed or self._verdicts is not before

    def _show_next_defence(self) -> None:
        defences = self.best_defences()
        later = [point for point in defences if self._tried and point > self._tried]
        self._tried = later[0] if later else defences[0]
        self.app.play_effect("stone")

    def _work(self, should_stop: Stop) -> None:
        for verdicts in threats.defences(self._position, should_stop):
            self._arrived = {self._start.to_board(point): verdict for point, verdict in verdicts.items()}


def _point_names(points: list[Point]) -> str:
    names = _(", ").join(map(wording.point, points[:_MOST_NAMED]))
    return names + "…" if len(points) > _MOST_NAMED else names
