"""`gobang analyse`: print the best moves in a position of a file's first game."""

from __future__ import annotations

import time
from argparse import Namespace

from gobang.cli import output
from gobang.cli.output import BAD_ARGUMENT, Failure
from gobang.cli.reading import note_an_assumed_rule, read_games
from gobang.controller.coach import line_words
from gobang.engine.coach.analyser import Analyser
from gobang.engine.coach.lines import Report
from gobang.i18n import _
from gobang.model.record import Line
from gobang.model.snapshot import Snapshot


def run(options: Namespace) -> None:
    line = Line(read_games(options)[0])
    ply = _chosen_ply(line, options)
    note_an_assumed_rule(line.record)
    position = Snapshot.of(line, ply)
    report = analyse(position, options.lines, options.ms / 1000)
    remark = line_words.odd_counts(position) if report.lines else options.json and line_words.why_none(position)
    if remark:
        output.note(remark)
    output.result(line_words.as_json(report) if options.json else line_words.as_text(position, report))


def _chosen_ply(line: Line, options: Namespace) -> int:
    """`--move` counts the stones, as `moves` does in the JSON. `--turn` counts the passes too, as the window does."""
    if options.move is not None:
        _check_number(options.move, len(line.moves))
        return line.ply_of_move(options.move)
    ply = len(line.turns) if options.turn is None else options.turn
    _check_number(ply, len(line.turns))
    return ply


def _check_number(number: int, total: int) -> None:
    if number > total:
        text = _("The game has no move {number}: it ends at move {total}.")
        raise Failure(text.format(number=number, total=total), BAD_ARGUMENT)


def analyse(position: Snapshot, lines: int, seconds: float) -> Report:
    """However short the time, the first depth is finished."""
    found: list[Report] = []
    reports = Analyser().reports(position, lines, lambda: bool(found) and time.monotonic() > deadline)
    deadline = time.monotonic() + seconds
    for report in reports:
        found[:] = [report]
    return found[-1]
