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
    ply = len(line.moves) if options.move is None else options.move
    if ply > len(line.moves):
        text = _("The game has no move {number}: it ends at move {total}.")
        raise Failure(text.format(number=ply, total=len(line.moves)), BAD_ARGUMENT)
    note_an_assumed_rule(line.record)
    position = Snapshot.of(line, ply)
    report = analyse(position, options.lines, options.ms / 1000)
    remark = line_words.odd_counts(position) if report.lines else options.json and line_words.why_none(position)
    if remark:
        output.note(remark)
    output.result(line_words.as_json(report) if options.json else line_words.as_text(position, report))


def analyse(position: Snapshot, lines: int, seconds: float) -> Report:
    """However short the time, the first depth is finished."""
    found: list[Report] = []
    reports = Analyser().reports(position, lines, lambda: bool(found) and time.monotonic() > deadline)
    deadline = time.monotonic() + seconds
    for report in reports:
        found[:] = [report]
    return found[-1]
