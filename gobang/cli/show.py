"""`gobang show`: print the games in a file."""

from __future__ import annotations

from argparse import Namespace

from gobang.cli import output
from gobang.cli.reading import read_games
from gobang.controller.text import report


def run(options: Namespace) -> None:
    games = read_games(options)
    output.result(report.as_json(games) if options.json else report.as_text(games))
