"""`gobang review`: print the coach's review of a file's first game."""

from __future__ import annotations

from argparse import Namespace

from gobang.cli import output
from gobang.cli.reading import note_an_assumed_rule, read_games
from gobang.controller.coach import verdicts
from gobang.controller.coach.summary import summary
from gobang.engine.coach.review import review
from gobang.model.board import Colour
from gobang.model.record import Line


def run(options: Namespace) -> None:
    line = Line(read_games(options)[0])
    note_an_assumed_rule(line.record)
    findings = {}
    for finding in review(line, should_stop=lambda: False):
        findings[finding.ply] = finding
        output.progress(sum(not each.is_open for each in findings.values()), len(line.turns))
    if options.json:
        output.result(verdicts.as_json(findings.values()))
    else:
        mistakes = verdicts.as_text(findings.values())
        advice = summary(line, findings, list(Colour))
        output.result("\n\n".join(filter(None, [mistakes, advice])))
