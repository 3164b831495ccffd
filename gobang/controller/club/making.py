"""Makes puzzles from positions. The coach solves them behind a progress screen that can cancel the search."""

from __future__ import annotations

from typing import Callable, Sequence, TypeVar

from gobang.controller.coach.fair_play import NO_HELP
from gobang.controller.learn.course import Course
from gobang.controller.learn.homework import add_to_homework
from gobang.controller.learn.marks import Marks
from gobang.controller.learn.puzzle_exercise import goal
from gobang.controller.players.chooser import ask_who_if_unknown
from gobang.controller.records.record_activity import cursor_in_front
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Cancelled
from gobang.controller.shell.waiting import run_with_progress
from gobang.controller.text import wording
from gobang.engine.coach import puzzles
from gobang.engine.coach.composer import compose
from gobang.engine.coach.puzzles import Puzzle, Remarks
from gobang.formats.source import Progress
from gobang.i18n import N_, _
from gobang.model.snapshot import Snapshot

Q = TypeVar("Q")
A = TypeVar("A")
NOTHING_FOUND = N_("The coach finds neither a forced win nor a single defence for {colour} here.")
_SOLVING_ONE = N_("The coach is looking for the solution…")
_SOLVING_MANY = N_("The coach is looking for the solutions: {percent}%")


def solve(app: App, positions: Sequence[Snapshot], done: Callable[[list[Puzzle | None]], None]) -> None:
    """Have the coach solve each position, and call `done` with a puzzle for each, or None where it found none."""
    ask_the_coach(app, compose, positions, done)


def ask_the_coach(
    app: App, search: Callable[[Q, Callable[[], bool]], A], questions: Sequence[Q], done: Callable[[list[A]], None]
) -> None:
    """Run a search for each of the questions, and call `done` with the answers.

    While the computer's help is forbidden, only say so in the status.
    """

    def work(progress: Progress) -> list[A]:
        found: list[A] = []

        def should_stop() -> bool:
            try:
                progress(len(found) / len(questions))
            except Cancelled:
                return True
            return False

        for question in questions:
            found.append(search(question, should_stop))
            progress(len(found) / len(questions))
        return found

    if app.forbids_help:
        app.brief_status = _(NO_HELP)
    else:
        run_with_progress(app, _SOLVING_MANY if len(questions) > 1 else _SOLVING_ONE, "", work, done)


def open_first_puzzle(app: App, positions: Sequence[Snapshot]) -> None:
    """Open the first of these positions of which the coach can make a puzzle, and keep it under From my games."""

    def open_or_go_on(found: list[Puzzle | None]) -> None:
        (puzzle,) = found
        if puzzle:
            app.store.own_puzzles.add(puzzles.to_text(puzzle))
            Course(app, app.activity, Marks(app), _("From this game"), [puzzle.id], lambda task: puzzle).begin()
            ask_who_if_unknown(app)
        elif positions[1:]:
            open_first_puzzle(app, positions[1:])
        else:
            app.brief_status = _(NOTHING_FOUND).format(colour=wording.colour(positions[0].turn))

    solve(app, positions[:1], open_or_go_on)


def make_puzzle(app: App) -> None:
    """Make a puzzle of the position in front, turned as the board shows it.

    The puzzle is added to the homework and to the user's own puzzles.
    """
    cursor = cursor_in_front(app)
    position = cursor.shown_snapshot(cursor.ply)
    labels = {cursor.to_board(point): text for point, text in cursor.line.labels(cursor.ply).items()}
    remarks = Remarks(labels, cursor.line.comment(cursor.ply))

    def keep(found: list[Puzzle | None]) -> None:
        (puzzle,) = found
        if not puzzle:
            app.brief_status = _(NOTHING_FOUND).format(colour=wording.colour(position.turn))
            return
        puzzle = puzzle._replace(remarks=remarks)
        app.store.own_puzzles.add(puzzles.to_text(puzzle))
        add_to_homework(app, puzzle, cursor.record.info.title)
        app.brief_status = wording.joined(goal(puzzle), app.brief_status)

    if position.is_over():
        app.brief_status = _("The game is over here. Step back to make a puzzle of an earlier position.")
    else:
        solve(app, [position], keep)
