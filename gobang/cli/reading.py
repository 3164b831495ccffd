"""Reads the input file for `show`, `convert`, `review` and `analyse`."""

from __future__ import annotations

from argparse import Namespace

from gobang.cli import output
from gobang.controller.text import wording
from gobang.controller.text.messages import describe
from gobang.formats.collection import Collection
from gobang.i18n import _
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.persistence.records import read_collection


def read_games(options: Namespace) -> Collection:
    """Return the games of the file that the options name. Note on stderr what was left out or guessed."""
    rule = Rule(options.rule) if options.rule else None
    games = read_collection(options.file, options.encoding, rule=rule)
    for problem in games.problems:
        output.note(describe(problem))
    if games.encoding_is_guess:
        text = _("The text was read as {encoding}. If it looks wrong, name another with --encoding.")
        output.note(text.format(encoding=games.encoding))
    return games


def note_an_assumed_rule(record: Record) -> None:
    if record.rule_is_assumed:
        text = _("The record names no rule, so {rule} is assumed. Name another with --rule.")
        output.note(text.format(rule=wording.rule(record.rule)))
