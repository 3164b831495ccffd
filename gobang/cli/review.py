"""`gobang review`: print the coach's review of a file's first game."""

from __future__ import annotations

from argparse import Namespace

from gobang.cli import output
from gobang.cli.reading import read_games
from gobang.controller.coach import verdicts
from gobang.controller.text import wording
from gobang.engine.coach.review import review
from gobang.i18n import _
from gobang.model.record import Line


def run(options: Namespace) -> None:
    line = Line(read_games(options)[0])
    if line.record.rule_is_assumed:
        text = _("The record names no rule, so {rule} is assumed. Name another with --rule.")
        output.note(text.format(rule=wording.rule(line.record.rule)))
    findings = []
    for finding in review(line, should_stop=lambda: False):
        findings.append(finding)
        output.progress(len(findings), len(line.moves))
    output.result(verdicts.as_json(findings) if options.json else verdicts.as_text(findings))
