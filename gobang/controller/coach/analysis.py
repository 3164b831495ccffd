"""The switch Analysis of a replay: the best lines of play from the position at a record cursor."""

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

_SEARCH_SECONDS = (5, 15, 60, 300)  # The choices of how long each position is analysed.
_LONGEST_ENGINE_NAME = 20
_START_DELAY = 0.02  # A search waits this long, so that the position is painted first.
_POLL_INTERVAL = 0.04


class _Request(NamedTuple):
    """The position and settings of one search. When any of them changes, the search begins again."""

    position: Snapshot
    lines: int
    seconds: int
    program: Path | None  # The outside engine, or None for Gobang's own.


class Analysis:
    """A task that searches for the best moves in the cursor's position, and presents them.

    It runs only while it is turned on and its activity is in sight, and for a set time in each position.
    """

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
        self._arrived: tuple[_Request, Report] | None = None  # The latest report. The job's thread sets it.
        self._abandoned: _Request | None = None  # The request that the job gave up when the cursor moved.
        self._shown: tuple[_Request, Report] | None = None
        self._failure = ""
        self._pointed: tuple[Snapshot, int] | None = None  # The position and index of the line that is pointed at.

    # What is shown

    def lines(self) -> list[BestLine]:
        report = self._report()
        return report.lines if report else []

    def options(self) -> list[Option]:
        """Return a row for each best line: its first move, its evaluation and the moves that follow."""
        options = []
        for line in self.lines():
            first, *rest = map(self._cursor.shown_name, line.points)
            evaluation = "" if self._program else line_words.evaluation(line)
            options.append(Option(first, evaluation, " ".join(rest)))
        return options

    def subtitle(self) -> str:
        position = self._cursor.snapshot()
        report = self._report()
        if report and not report.lines:
            return line_words.why_no_moves(position)
        engine_name = shortened(clean_name(self._program.stem), _LONGEST_ENGINE_NAME) if self._program else ""
        is_working = self._job is not None or self._is_outdated()
        state = _("Thinking…") if is_working else self._failure
        depth = _("depth {depth}").format(depth=report.depth) if report and report.depth else ""
        return wording.joined(wording.to_move(position.turn), engine_name or depth, state)

    def status(self) -> str:
        warning = line_words.stone_count_warning(self._cursor.snapshot())
        return warning or _("Point at a line to see it, and click to play it")

    def on_board(self, scene: Scene) -> Scene:
        """Return the scene with the best moves marked, or with the moves of the line that is pointed at."""
        lines = self.lines()
        if self._pointed:
            position, index = self._pointed
            if position == self._cursor.snapshot() and index < len(lines):
                return self._with_line_played(scene, index)
        suggestions = {}
        for index, line in enumerate(lines):
            point = self._cursor.to_board(line.points[0])
            if self._program:
                suggestions[point] = Suggestion("!", "best")
            else:
                suggestions[point] = line_words.suggestion(line, is_best=index == 0)
        return scene._replace(suggestions=suggestions)

    def _with_line_played(self, scene: Scene, index: int) -> Scene:
        moves = {self._cursor.to_board(point): colour for colour, point in self.moves_of(index)}
        numbers = {point: number for number, point in enumerate(moves, 1)}
        stones = {**scene.stones, **moves}
        return Scene(scene.size, stones, numbers, scene.last, imagined=set(moves))

    def moves_of(self, index: int) -> Sequence[Move]:
        """Return the moves of the best line at `index`, in the record's points and not the turned board's."""
        turn = self._cursor.line.turn(self._cursor.ply)
        lines = self.lines()
        points = lines[index].points if index < len(lines) else ()
        return [Move(turn.other if ply % 2 else turn, point) for ply, point in enumerate(points)]

    # What the user does

    def commands(self) -> Handlers:
        settings = self._app.settings
        change = self._app.change_settings
        # Both settings go back to their lowest value after their highest.
        next_line_count = settings.analysis_lines % MOST_LINES + 1
        longer_times = (seconds for seconds in _SEARCH_SECONDS if seconds > settings.analysis_seconds)
        next_seconds = next(longer_times, _SEARCH_SECONDS[0])
        return {
            "analysis": Handler(self.toggle, not self._app.forbids_help, self.is_on),
            "more_lines": Handler(partial(change, analysis_lines=next_line_count), self.is_on),
            "more_time": Handler(partial(change, analysis_seconds=next_seconds), self.is_on),
            "other_engine": Handler(self._toggle_engine, self.is_on, self._program is not None),
        }

    def toggle(self) -> None:
        if self.is_on:
            self.is_on = False
        else:
            self.is_on = fair_play.allow_help(self._app, self._cursor.record)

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
        job = self._job
        before = self._shown
        is_done = job.done  # This is read before the report, so that the job's last report is not missed.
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
        self._job = None
        self._analyser = None
        self._request = None

    def _wanted(self) -> _Request | None:
        """Return the search that should be running now, or None if none should."""
        app = self._app
        is_watched = self.is_on and app.activity is self._owner and app.is_in_sight
        if not is_watched or app.forbids_help:
            return None
        settings = app.settings
        return _Request(self._cursor.snapshot(), settings.analysis_lines, settings.analysis_seconds, self._program)

    def _is_outdated(self) -> bool:
        """Return whether a search must be started, restarted or stopped."""
        was_abandoned = self._request is not None and self._request is self._abandoned
        return was_abandoned or self._request != self._wanted()

    def _report(self) -> Report | None:
        """Return the latest report, or None if there is none for the present position and settings."""
        if not self._shown:
            return None
        request, report = self._shown
        return report if request == self._wanted() else None

    def _begin(self, request: _Request | None) -> None:
        if not request:
            self.close()
            return
        self._request = request
        self._failure = ""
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
        """Run one search on the job's thread, and leave each report in `_arrived`."""
        # Imported late, because it loads the engine core.
        from gobang.engine.coach.analyser import Analyser, outside_report

        def should_stop() -> bool:
            """Return whether the search was cancelled or the cursor has moved.

            It reads the cursor without waiting for a poll, so that a PC with one core paints the next move undisturbed.
            """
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
