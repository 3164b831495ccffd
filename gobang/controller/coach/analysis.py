"""The analysis of whichever position a record cursor stands at."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Callable, NamedTuple, Sequence

from gobang.art.scene import Scene, Suggestion
from gobang.controller.coach import fair_play, line_words
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Job
from gobang.controller.shell.display import Option
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.controller.text.messages import describe
from gobang.engine.coach.lines import BestLine, Report
from gobang.engine.players.errors import EngineFailed
from gobang.i18n import _
from gobang.model.board import Move
from gobang.model.snapshot import Snapshot
from gobang.model.text import clean_name, shortened
from gobang.persistence.settings import MOST_LINES

if TYPE_CHECKING:
    from gobang.engine.coach.analyser import Analyser

TIMES = (5, 15, 60, 300)  # seconds
_START_DELAY = 0.02  # The position is painted first.
_POLL_INTERVAL = 0.04


class _Request(NamedTuple):
    """All that a search depends on. When any of it changes, the search begins again."""

    position: Snapshot
    lines: int
    seconds: int
    program: Path | None  # an outside engine


class Analysis:
    """A background task. It runs only while it is on and in sight, and for a set time in each position."""

    def __init__(self, app: App, owner: Activity, cursor: RecordCursor) -> None:
        self.is_on = False
        self._app = app
        self._owner = owner
        self._cursor = cursor
        self._program: Path | None = None
        self._analyser: Analyser | None = None
        self._request: _Request | None = None
        self._job: Job[None] | None = None
        self._deadline = 0.0
        self._arrived: tuple[_Request, Report] | None = None  # set by the job
        self._abandoned: _Request | None = None  # set by the job
        self._shown: tuple[_Request, Report] | None = None
        self._failure = ""
        self._pointed: tuple[Snapshot, int] | None = None

    # What is shown

    def lines(self) -> list[BestLine]:
        report = self._report()
        return report.lines if report else []

    def options(self) -> list[Option]:
        options = []
        for line in self.lines():
            first, *rest = (wording.point(self._cursor.shown(point)) for point in line.points)
            options.append(Option(first, "" if self._program else line_words.worth(line), " ".join(rest)))
        return options

    def subtitle(self) -> str:
        position, report = self._cursor.snapshot(), self._report()
        if report and not report.lines:
            return line_words.why_none(position)
        source = shortened(clean_name(self._program.stem), 20) if self._program else ""
        is_working = self._job is not None or self._is_outdated()
        state = _("Thinking…") if is_working else self._failure
        depth = _("depth {depth}").format(depth=report.depth) if report and report.depth else ""
        return wording.joined(wording.to_move(position.turn), source or depth, state)

    def status(self) -> str:
        return line_words.odd_counts(self._cursor.snapshot()) or _("Point at a line to see it, and click to add it")

    def on_board(self, scene: Scene) -> Scene:
        """The best moves, or the line that is pointed at."""
        lines, cursor = self.lines(), self._cursor
        if self._pointed and self._pointed[0] == cursor.snapshot() and self._pointed[1] < len(lines):
            moves = {cursor.shown(point): colour for colour, point in self.moves_of(self._pointed[1])}
            numbers = {point: number for number, point in enumerate(moves, 1)}
            stones = {**scene.stones, **moves}
            return Scene(scene.size, stones, numbers, scene.last, imagined=set(moves))
        suggestions = {
            cursor.shown(line.points[0]): Suggestion("!", "best") if self._program else line_words.sign(line, not index)
            for index, line in enumerate(lines)
        }
        return scene._replace(suggestions=suggestions)

    def moves_of(self, index: int) -> Sequence[Move]:
        """In the record's own points."""
        turn, lines = self._cursor.line.turn(self._cursor.ply), self.lines()
        points = lines[index].points if index < len(lines) else ()
        return [Move(turn.other if ply % 2 else turn, point) for ply, point in enumerate(points)]

    # What the user does

    def commands(self) -> Handlers:
        settings, change = self._app.settings, self._app.change_settings
        longer = next((seconds for seconds in TIMES if seconds > settings.analysis_seconds), TIMES[0])
        return {
            "analysis": Handler(self.toggle, not self._app.forbids_help, self.is_on),
            "more_lines": Handler(partial(change, analysis_lines=settings.analysis_lines % MOST_LINES + 1), self.is_on),
            "more_time": Handler(partial(change, analysis_seconds=longer), self.is_on),
            "other_engine": Handler(self._toggle_engine, self.is_on, self._program is not None),
        }

    def toggle(self) -> None:
        self.is_on = not self.is_on and fair_play.allow_help(self._app, self._cursor.record)

    def go_on_from(self, other: Analysis) -> None:
        self.is_on, self._program = other.is_on, other._program

    def point_at(self, index: int | None) -> None:
        self._pointed = None if index is None else (self._cursor.snapshot(), index)

    # The task

    def wait_time(self) -> float | None:
        if self._is_outdated():
            return _START_DELAY
        return _POLL_INTERVAL if self._job else None

    def poll(self) -> bool:
        if self._is_outdated():
            self._begin(self._wanted())
            return False
        if not self._job:
            return False
        job, before = self._job, self._shown
        is_done = job.done
        self._shown = self._arrived
        if is_done:
            self._job = None
            self._take_failure(job)
        elif self._app.clock() > self._deadline and self._report():
            job.stop()
        return is_done or self._shown is not before

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._analyser = self._request = None

    def _wanted(self) -> _Request | None:
        app, settings = self._app, self._app.settings
        if not (self.is_on and app.activity is self._owner and app.is_in_sight) or app.forbids_help:
            return None
        return _Request(self._cursor.snapshot(), settings.analysis_lines, settings.analysis_seconds, self._program)

    def _is_outdated(self) -> bool:
        return self._request != self._wanted() or (self._request is not None and self._request is self._abandoned)

    def _report(self) -> Report | None:
        """Only that of the present position."""
        return self._shown[1] if self._shown and self._shown[0] == self._wanted() else None

    def _begin(self, request: _Request | None) -> None:
        if not request:
            self.close()
            return
        self._request, self._failure = request, ""
        self._deadline = self._app.clock() + request.seconds
        self._job = Job(partial(self._work, request, self._cursor.ply), after=self._job)

    def _take_failure(self, job: Job[None]) -> None:
        try:
            job.result()
        except EngineFailed as failure:
            self._failure = describe(failure)

    def _toggle_engine(self) -> None:
        self._program = None if self._program else self._app.desktop.choose_program()

    def _work(self, request: _Request, ply: int, is_cancelled: Callable[[], bool]) -> None:
        from gobang.engine.coach.analyser import Analyser, outside_report  # Late: it loads the engine core.

        def should_stop() -> bool:
            """It does not wait for a poll, so that a PC with one core paints the next move undisturbed."""
            if self._cursor.ply != ply:
                self._abandoned = request
            return is_cancelled() or self._abandoned is request

        if should_stop():
            return
        if request.program:
            seconds = self._app.settings.seconds
            self._arrived = request, outside_report(request.program, request.position, seconds, should_stop)
            return
        self._analyser = self._analyser or Analyser()
        for report in self._analyser.reports(request.position, request.lines, should_stop):
            self._arrived = request, report
