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
    report = analyse(position, options.lines, seconds=options.ms / 1000)
    warning = ""
    if report.lines:
        warning = line_words.stone_count_warning(position)
    elif options.json:  # The text form gives this reason as its result.
        warning = line_words.why_no_moves(position)
    if warning:
        output.note(warning)
    output.result(line_words.as_json(report) if options.json else line_words.as_text(position, report))


def _chosen_ply(line: Line, options: Namespace) -> int:
    """Return the ply that `--move` or `--turn` names, or else the last ply of the line.

    `--move` counts only stones, as `moves` does in the JSON. `--turn` counts the passes too, as the window does.
    """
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
    """Search for `seconds`, and return the deepest report. The first depth is finished however short the time."""
    latest: Report | None = None

    def should_stop() -> bool:
        return latest is not None and time.monotonic() > deadline

    reports = Analyser().reports(position, lines, should_stop)
    deadline = time.monotonic() + seconds
    for report in reports:
        latest = report
    assert latest is not None
    return latest
